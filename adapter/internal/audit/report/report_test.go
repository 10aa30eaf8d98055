package report

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/audit/records"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
)

func day(number int) time.Time { return time.Date(2027, 3, number, 9, 0, 0, 0, time.UTC) }

func encoded(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

// event is a call by the user, on the machine of the same name. Findings are written level:id[:reason],
// and the first gives the verdict.
func event(user string, sequence, on int, revision string, findings ...string) audit.Event {
	verdict, result := audit.NoVerdict, audit.Result{}
	for i, finding := range findings {
		parts := strings.SplitN(finding+":", ":", 3)
		result.Findings = append(result.Findings, decision.Finding{Level: decision.Level(parts[0]), ID: parts[1], Reason: strings.TrimSuffix(parts[2], ":")})
		if i == 0 && stops(parts[0]) {
			verdict = parts[0]
		}
	}
	return audit.Event{
		DecisionID: fmt.Sprint(user, sequence), Timestamp: day(on).Add(time.Duration(sequence) * time.Second),
		Labels: map[string]string{"id": user, "regohook": "1"}, Bundles: map[string]audit.Bundle{"org": {Revision: revision}},
		Custom: audit.Custom{Version: 1, Sequence: sequence, Event: "PreToolUse", Tool: "Bash", Verdict: verdict, Enforced: verdict, User: user, Host: user},
		Input:  encoded(map[string]any{"tool_input": map[string]string{"command": "by " + user}}), Result: encoded(result),
	}
}

func heartbeat(machine string, on int, revision string, serial int64, delivered int) audit.Status {
	status := audit.Status{
		Labels:  map[string]string{"id": machine, "host": machine, "regohook": "1"},
		Bundles: map[string]audit.BundleStatus{"org": {ActiveRevision: revision}},
	}
	status.Metrics.Regohook = audit.StatusMetrics{Time: day(on), Serials: map[string]int64{"org": serial}, Delivered: delivered}
	return status
}

func reportOn(t *testing.T, filter history.Filter, all ...any) Report {
	t.Helper()
	var lines strings.Builder
	for _, record := range all {
		fmt.Fprintf(&lines, "%s\n", encoded(record))
	}
	tally := NewTally(Options{Filter: filter, SilentAfter: 72 * time.Hour, Now: day(31)})
	var reader history.Reader
	if err := reader.ReadFiles(records.Files{Names: []string{records.Stdin}, Stdin: strings.NewReader(lines.String())}, tally.Add, tally.Hear); err != nil {
		t.Fatal(err)
	}
	return tally.Report(&reader)
}

func week() []any {
	shadowed, learnt, approve := event("cy", 1, 9, "r1", "deny:rm"), event("ana", 4, 10, "r2", "waived:push:INC-7"), event("ana", 6, 10, "r2")
	shadowed.Custom.Enforced = audit.NoVerdict
	learnt.Custom.Endings = []judge.Ending{{Decision: "ana1", Rules: []string{"push"}, How: judge.Approved}, {Decision: "ana2", Rules: []string{"push"}, How: judge.Refused}}
	approve.Custom.Event, approve.Custom.Endings = audit.ApproveEvent, []judge.Ending{{Decision: "ana3", Rules: []string{"rm"}, How: judge.Lifted}}
	return []any{
		event("ana", 1, 1, "r1", "ask:push"), event("ana", 2, 9, "r2", "ask:push", "ask:push"), event("ana", 3, 9, "r2", "deny:rm", "ask:push"),
		learnt, learnt, event("ana", 5, 10, "r2", "shadow:new", "warn:sudo"), approve,
		event("bo", 7, 2, "r1"), event("bo", 9, 2, "r1", "deny:"), heartbeat("bo", 3, "r1", 0, 11),
		shadowed, heartbeat("di", 5, "r2", 0, 0), heartbeat("di", 10, "r2", 0, 0),
		map[string]any{"decision_id": "another OPA's", "labels": map[string]string{"id": "envoy"}}, "damaged",
	}
}

func states(r Report) string {
	var machines []string
	for _, m := range r.Machines {
		state := m.Host
		for _, trouble := range m.troubles() {
			state += "," + string(trouble.Text)
		}
		if m.Idle {
			state += ",idle"
		}
		machines = append(machines, state)
	}
	return strings.Join(machines, "; ")
}

func TestFigures(t *testing.T) {
	r := reportOn(t, history.Filter{}, week()...)
	counts := Counts{Decisions: 8, Denied: 2, Asked: 2, Shadowed: 2, Warned: 1, Waived: 1, Approved: 1, Refused: 1, Lifted: 1}
	if want := (Totals{Counts: counts, Users: 3, Machines: 4, Silent: 1, Outdated: 2, Missing: 3, Damaged: 1}); r.Totals != want {
		t.Errorf("totals: %+v", r.Totals)
	}
	var sum Counts
	for _, period := range r.Timeline.Periods {
		sum.include(period.Counts)
	}
	if sum != counts || r.Timeline.Step != "day" || len(r.Timeline.Periods) != 10 || r.Timeline.Periods[8].Denied != 1 {
		t.Errorf("timeline: %+v", r.Timeline)
	}
	for _, figure := range [][2]string{
		{fmt.Sprintln(r.Rules[0].ID, r.Rules[0].Asked, r.Rules[0].ApprovalRate, r.Rules[0].Waived), "push 2 0.5 1"},
		{fmt.Sprintln(r.Rules[1].ID, r.Rules[2].ID, r.Rules[2].Lifted, r.Rules[2].Shadowed), "(no id) rm 1 1"},
		{fmt.Sprintln(r.Users[0].Name, r.Users[0].TopRule, r.Users[0].Decisions), "ana push 5"},
		{fmt.Sprintln(r.Shadow[0].Rule, r.Shadow[0].OnTrial, r.Shadow[1].Rule, r.Shadow[1].WouldDeny, r.Shadow[1].Example), "new 1 rm 1 by cy"},
		{fmt.Sprintln(r.Waivers[0].Rule, r.Waivers[0].Reason, r.Waivers[0].Users), "push INC-7 [ana]"},
		{fmt.Sprintln(len(r.Stops), r.Stops[0].DecisionID, r.Stops[0].Ending, r.Stops[2].Ending, r.Stops[3].Ending), "4 ana3 lifted  approved"},
		{states(r), "bo,silent,old revision,3 events missing; cy,old revision; ana; di,idle"},
	} {
		if strings.TrimSpace(figure[0]) != figure[1] {
			t.Errorf("got %q, want %q", figure[0], figure[1])
		}
	}
}

func TestTheOrderOfRecordsDoesNotMatter(t *testing.T) {
	all, random := week(), rand.New(rand.NewPCG(1, 2))
	want := string(encoded(reportOn(t, history.Filter{}, all...)))
	for range 20 {
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if got := string(encoded(reportOn(t, history.Filter{}, all...))); got != want {
			t.Fatalf("\n got %s\nwant %s", got, want)
		}
	}
}

func TestAFilterHidesNoSilentMachineAndLosesNoEvent(t *testing.T) {
	if r := reportOn(t, history.Filter{Since: day(8)}, week()...); r.Totals.Decisions != 5 || r.Totals.Silent != 1 {
		t.Errorf("since: %+v", r.Totals)
	}
	if r := reportOn(t, history.Filter{Users: []string{"ANA"}}, week()...); states(r) != "ana" {
		t.Errorf("one user: %s", states(r))
	}
	if r := reportOn(t, history.Filter{Hosts: []string{"bo"}}, week()...); r.Totals.Machines != 1 || r.Totals.Silent != 1 {
		t.Errorf("one host: %s", states(r))
	}
}

func TestWhichRevisionIsCurrent(t *testing.T) {
	for name, all := range map[string][]any{
		"the highest serial":   {heartbeat("a", 1, "new", 9, 0), heartbeat("b", 2, "old", 8, 0), heartbeat("c", 2, "old", 8, 0)},
		"where a machine went": {event("a", 1, 1, "old"), event("a", 2, 2, "new"), event("b", 1, 3, "old"), event("c", 1, 3, "old")},
		"after a rollback":     {event("a", 1, 1, "new"), event("a", 2, 3, "old"), event("a", 3, 4, "new"), event("b", 1, 1, "new"), event("b", 2, 2, "old")},
		"else the commonest":   {event("a", 1, 1, "new"), event("b", 1, 1, "new"), event("c", 1, 3, "old")},
	} {
		if r := reportOn(t, history.Filter{}, all...); !maps.Equal(r.Revisions, map[string]string{"org": "new"}) {
			t.Errorf("%s: got %v", name, r.Revisions)
		}
	}
}

func TestAWrongClockSpoilsNoOtherMachine(t *testing.T) {
	ahead := event("bo", 1, 1, "r1")
	ahead.Timestamp = ahead.Timestamp.AddDate(170, 0, 0)
	if r := reportOn(t, history.Filter{}, event("ana", 1, 1, "r1"), ahead); r.Totals.Silent != 0 || len(r.Timeline.Periods) > 200 {
		t.Errorf("%s, in %d periods", states(r), len(r.Timeline.Periods))
	}
}

func TestLoggedTextStaysText(t *testing.T) {
	const markup = "\"'><x-injected>\u202e"
	var all []any
	for i, level := range []string{"deny", "waived", "shadow"} {
		one := event(markup, i+1, 1, markup, level+":"+markup+":"+markup)
		one.DecisionID, one.Custom.Tool, one.Custom.Mode, one.Labels["regohook"] = "<x-inj>"+level, markup, markup, markup
		one.Custom.Endings = []judge.Ending{{Decision: "<x-inj>deny", Rules: []string{markup}, How: markup}}
		all = append(all, one)
	}
	status := heartbeat(markup, 1, markup, 1, 1)
	status.DecisionLogs = &audit.Failure{Message: markup}
	r := reportOn(t, history.Filter{}, slices.Concat(all, []any{status})...)
	r.Selection = markup
	var page strings.Builder
	if err := r.WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	if text := page.String(); strings.Contains(text, "<x-inj") || strings.Contains(text, "\u202e") || !strings.Contains(text, "&lt;x-injected&gt;") {
		t.Error(text)
	}
}
