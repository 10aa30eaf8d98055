package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

func (r Report) ruleTable() table {
	made := table{
		ID: "rules", Title: "Rules", Empty: "No rule stopped a call or warned of one.",
		Note:     "Which interrupt most. A rule that people nearly always approve anyway is worth narrowing.",
		Headings: []string{"Rule", "Stops", "Denied", "Asked", "Approved anyway", "Approved", "Refused", "Warned", "Waived", "Users"},
	}
	for _, rule := range r.Rules {
		if rule.Counts == (Counts{Decisions: rule.Shadowed, Shadowed: rule.Shadowed}) {
			continue // it has only a row under Shadow
		}
		made.Rows = append(made.Rows, []cell{
			text("id", rule.ID), stopsBar(rule.Counts, r.Rules[0].stopped()), number(rule.Denied), number(rule.Asked), rate(rule.Counts),
			number(rule.Approved + rule.Lifted), number(rule.Refused), number(rule.Warned), number(rule.Waived), number(rule.Users),
		})
	}
	return made
}

func (r Report) userTable() table {
	made := table{
		ID: "users", Title: "Users", Note: "Whose calls were stopped.", Empty: "No decisions.",
		Headings: []string{"User", "Stops", "Denied", "Asked", "Approved anyway", "Would be stopped", "Decisions", "Stopped most by"},
	}
	for _, user := range r.Users {
		made.Rows = append(made.Rows, []cell{
			text("name", user.Name), stopsBar(user.Counts, r.Users[0].stopped()), number(user.Denied), number(user.Asked), rate(user.Counts),
			number(user.Shadowed), number(user.Decisions), text("id", user.TopRule),
		})
	}
	return made
}

// tables has one of agents only where Claude Code is not the only one.
func (r Report) tables() []table {
	all := []table{r.ruleTable(), r.userTable()}
	if slices.ContainsFunc(r.Agents, func(agent *Agent) bool { return agent.Name != facts.DefaultAgent }) {
		all = append(all, r.agentTable())
	}
	return append(all, r.shadowTable(), r.waiverTable(), r.machineTable(), r.stopTable())
}

func (r Report) agentTable() table {
	made := table{
		ID: "agents", Title: "Agents", Note: "Which coding agent made the calls.",
		Headings: []string{"Agent", "Stops", "Denied", "Asked", "Would be stopped", "Errors", "Decisions"},
	}
	for _, agent := range r.Agents {
		made.Rows = append(made.Rows, []cell{
			text("name", agent.Name), stopsBar(agent.Counts, r.Agents[0].stopped()), number(agent.Denied), number(agent.Asked),
			number(agent.Shadowed), number(agent.Errors), number(agent.Decisions),
		})
	}
	return made
}

func (r Report) shadowTable() table {
	made := table{
		ID: "shadow", Title: "Shadow", Empty: "Nothing went ahead because of shadow mode.",
		Note:     "What enforcing would have stopped: on machines in shadow mode, and by rules on trial at the level shadow.",
		Headings: []string{"Rule", "Calls", "Would deny", "Would ask", "On trial", "Users", "Latest example"},
	}
	most := 0
	for _, s := range r.Shadow {
		calls := s.WouldDeny + s.WouldAsk + s.OnTrial
		most = max(most, calls)
		made.Rows = append(made.Rows, []cell{
			text("id", s.Rule), bar(calls, partOf("shadowed", calls, most)), number(s.WouldDeny), number(s.WouldAsk), number(s.OnTrial),
			number(s.Users), text("call", s.Example),
		})
	}
	return made
}

func (r Report) waiverTable() table {
	made := table{
		ID: "waivers", Title: "Waivers", Note: "Findings that an exception or an earlier approval lifted.", Empty: "No waiver was used.",
		Headings: []string{"Rule", "Uses", "Reason", "Users", "Last used"},
	}
	for _, w := range r.Waivers {
		made.Rows = append(made.Rows, []cell{
			text("id", w.Rule), bar(w.Count, partOf("waived", w.Count, r.Waivers[0].Count)), text("prose", w.Reason), list("prose", w.Users), moment(w.Last),
		})
	}
	return made
}

func (r Report) machineTable() table {
	made := table{
		ID: "machines", Title: "Machines", Empty: "No machine has reported.",
		Note: fmt.Sprintf("%s silent, %s on an old revision, %s missing. Silent means no event or heartbeat in the %s before %s, the time of the newest record.",
			figure(r.Totals.Silent), figure(r.Totals.Outdated), plural(r.Totals.Missing, "event"), span(time.Duration(r.SilentAfter)*time.Second), stamp(r.AsOf)),
		Headings: []string{"Host", "State", "Revision", "Mode", "Version", "Last seen", "Last decision", "Decisions", "Waiting"},
	}
	if r.Totals.Damaged > 0 {
		made.Note += " " + plural(r.Totals.Damaged, "line") + " could not be read."
	}
	for _, m := range r.Machines {
		state := cell{Class: "state", Order: strconv.Itoa(len(m.troubles())), Badges: m.troubles(), Text: escaped(strings.Join(m.Errors, "; "))}
		if m.Idle {
			state.Badges = append(state.Badges, badge{"plain", "heartbeats only"})
		} else if len(state.Badges) == 0 {
			state.Badges = []badge{{"good", "ok"}}
		}
		var revisions []string
		for _, bundle := range slices.Sorted(maps.Keys(m.Revisions)) {
			revisions = append(revisions, bundle+" "+m.Revisions[bundle])
		}
		made.Rows = append(made.Rows, []cell{
			text("name", cmp.Or(m.Host, m.ID)), state, list("id", revisions), text("word", m.Mode), text("word", m.Version),
			moment(m.LastSeen), moment(m.LastDecision), number(m.Decisions), number(m.Waiting),
		})
	}
	return made
}

// troubles lists why somebody should look at a machine.
func (m *Machine) troubles() (found []badge) {
	add := func(holds bool, tone, text string) {
		if holds {
			found = append(found, badge{tone, escaped(text)})
		}
	}
	add(m.Silent, "denied", "silent")
	add(m.Outdated, "asked", "old revision")
	add(m.Missing > 0, "denied", plural(m.Missing, "event")+" missing")
	add(m.Dropped > 0, "asked", figure(m.Dropped)+" dropped")
	add(len(m.Errors) > 0, "asked", "failing")
	return found
}

func span(length time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case length%day == 0:
		return plural(int(length/day), "day")
	case length%time.Hour == 0:
		return plural(int(length/time.Hour), "hour")
	}
	return length.String()
}

func (r Report) stopTable() table {
	made := table{
		ID: "stops", Title: "Latest stops", Empty: "Nothing was stopped.",
		Note:     fmt.Sprintf("%s of %s. regohook log lists them all.", figure(len(r.Stops)), figure(r.Totals.stopped())),
		Headings: []string{"Time", "User", "Host", "Verdict", "Rule", "Call", "Decision"},
	}
	for _, stop := range r.Stops {
		verdict := cell{Class: "word", Badges: []badge{{"asked", escaped(stop.Verdict)}}}
		if stop.Verdict == string(hook.Deny) {
			verdict.Badges[0].Tone = "denied"
		}
		if stop.Ending != "" {
			verdict.Badges = append(verdict.Badges, badge{"plain", escaped(stop.Ending)})
		}
		const idLength = 8
		call := text("call", stop.Call)
		if stop.Tool != "Bash" {
			call.Badges = []badge{{"plain", escaped(stop.Tool)}}
		}
		if stop.Agent != facts.DefaultAgent {
			call.Badges = append(call.Badges, badge{"plain", escaped(stop.Agent)})
		}
		made.Rows = append(made.Rows, []cell{
			moment(stop.Time), text("name", stop.User), text("word", stop.Host), verdict, list("id", stop.Rules), call,
			text("id", stop.DecisionID[:min(len(stop.DecisionID), idLength)]),
		})
	}
	return made
}
