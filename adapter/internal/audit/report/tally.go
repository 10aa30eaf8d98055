package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
)

const (
	// maxStops is how many of the latest stops are listed, and maxText how many bytes of a call or a reason.
	maxStops = 200
	maxText  = 300
	// maxWaivers bounds the reasons that are told apart, since a reason may quote the call.
	maxWaivers = 1000

	unnamedRule = "(no id)"
	errorRule   = "(error)"
	unnamedUser = "(unknown)"
)

type names = history.Counts

// Tally gathers the figures from events and status reports in any order.
type Tally struct {
	options Options
	totals  Counts
	first   time.Time
	last    time.Time

	hours   map[int64]*Counts
	rules   map[string]*Rule
	users   map[string]*User
	agents  map[string]*Agent
	shadow  map[string]*Shadow
	waivers map[[2]string]*Waiver
	stops   []Stop
	// endings maps a decision's id to how it ended.
	endings map[string]string
	fleet
}

// Options shape a report.
type Options struct {
	// Filter selects what is counted. A machine that was last seen before its Since is still listed.
	Filter      history.Filter
	SilentAfter time.Duration
	Now         time.Time
}

// NewTally has seen nothing.
func NewTally(options Options) *Tally {
	return &Tally{
		options: options, hours: map[int64]*Counts{}, rules: map[string]*Rule{}, users: map[string]*User{}, shadow: map[string]*Shadow{},
		agents: map[string]*Agent{}, waivers: map[[2]string]*Waiver{}, endings: map[string]string{}, fleet: fleet{machines: map[string]*machine{}},
	}
}

// at returns a map's value, which it makes if need be.
func at[K comparable, V any](table map[K]*V, key K) *V {
	if table[key] == nil {
		table[key] = new(V)
	}
	return table[key]
}

func note(counts *names, name string) {
	if *counts == nil {
		*counts = names{}
	}
	(*counts)[name]++
}

// Add counts one event.
func (t *Tally) Add(entry history.Entry) {
	t.advance(entry.Timestamp)
	atAnyTime := t.options.Filter
	if atAnyTime.Since = (time.Time{}); !atAnyTime.Matches(entry) {
		return
	}
	counted := !entry.Timestamp.Before(t.options.Filter.Since)
	if t.see(entry, counted); !counted {
		return
	}
	name := cmp.Or(entry.Custom.User, unnamedUser)
	user := at(t.users, name)
	counters := []*Counts{&t.totals, &user.Counts, at(t.hours, entry.Timestamp.Truncate(time.Hour).Unix())}
	count := func(add func(*Counts)) {
		for _, counter := range counters {
			add(counter)
		}
	}
	if t.first.IsZero() || entry.Timestamp.Before(t.first) {
		t.first = entry.Timestamp
	}
	t.last = later(t.last, entry.Timestamp)

	for _, ending := range entry.Custom.Endings {
		t.addEnding(ending, count)
	}
	if entry.Custom.Event == audit.ApproveEvent {
		return
	}
	// From here on, since an approval comes from a person and names no agent.
	counters = append(counters, &at(t.agents, entry.Custom.AgentName()).Counts)
	count(func(c *Counts) { c.Decisions++ })
	if entry.Custom.Failed {
		count(func(c *Counts) { c.Errors++ })
	}
	fired := rulesOf(entry)
	for effect, ids := range fired {
		if len(ids) > 0 {
			count(effect.add)
		}
		for _, id := range ids {
			rule := at(t.rules, id)
			if effect.add(&rule.Counts); effect == denied || effect == asked {
				note(&rule.users, name)
				note(&user.rules, id)
			}
		}
	}
	for _, id := range distinct(slices.Concat(slices.Collect(maps.Values(fired))...)) {
		t.rules[id].Decisions++
	}
	t.addShadow(entry, name, fired[shadowed])
	t.addWaivers(entry, name)
	t.addStop(entry, slices.Concat(fired[denied], fired[asked]))
}

func (t *Tally) addEnding(ending judge.Ending, count func(func(*Counts))) {
	// A call that was refused at the prompt may be lifted later, and then it was approved after all.
	known := t.endings[ending.Decision]
	if known == ending.How || known != "" && known != judge.Refused && ending.How != judge.Refused {
		return
	}
	if known == "" || known == judge.Refused {
		t.endings[ending.Decision] = ending.How
	}
	add := func(c *Counts) {
		if counter := map[string]*int{judge.Approved: &c.Approved, judge.Refused: &c.Refused, judge.Lifted: &c.Lifted}[ending.How]; counter != nil {
			*counter++
		}
	}
	count(add)
	if len(ending.Rules) == 0 {
		ending.Rules = []string{unnamedRule}
	}
	for _, id := range ending.Rules {
		add(&at(t.rules, id).Counts)
	}
}

func (t *Tally) addShadow(entry history.Entry, user string, ids []string) {
	for _, id := range ids {
		shadow := at(t.shadow, id)
		switch {
		case slices.Contains(idsAt(entry, decision.Shadow), id):
			shadow.OnTrial++
		case entry.Custom.Verdict == string(hook.Deny):
			shadow.WouldDeny++
		default:
			shadow.WouldAsk++
		}
		if note(&shadow.users, user); !entry.Timestamp.Before(shadow.last) {
			shadow.last, shadow.Example = entry.Timestamp, short(entry.Subject)
		}
	}
}

func (t *Tally) addWaivers(entry history.Entry, user string) {
	var used [][2]string
	for _, finding := range entry.Findings {
		if finding.Level != decision.Waived {
			continue
		}
		key := [2]string{cmp.Or(finding.ID, unnamedRule), short(finding.Reason)}
		if t.waivers[key] == nil && len(t.waivers) >= maxWaivers {
			key[1] = "(other reasons)"
		}
		if !slices.Contains(used, key) {
			waiver := at(t.waivers, key)
			used, waiver.Count, waiver.Last = append(used, key), waiver.Count+1, later(waiver.Last, entry.Timestamp)
			note(&waiver.users, user)
		}
	}
}

func (t *Tally) addStop(entry history.Entry, ids []string) {
	if len(ids) == 0 {
		return
	}
	custom := entry.Custom
	t.stops = append(t.stops, Stop{
		DecisionID: entry.DecisionID, Time: entry.Timestamp, User: custom.User, Host: custom.Host, Agent: custom.AgentName(),
		Verdict: custom.Verdict, Rules: ids, Tool: history.Kind(custom), Call: short(entry.Subject),
	})
	if len(t.stops) >= 2*maxStops {
		t.keepLatestStops()
	}
}

func (t *Tally) keepLatestStops() {
	slices.SortStableFunc(t.stops, func(a, b Stop) int { return b.Time.Compare(a.Time) })
	t.stops = t.stops[:min(len(t.stops), maxStops)]
}

func short(text string) string {
	if len(text) > maxText {
		return strings.ToValidUTF8(text[:maxText], "") + "..."
	}
	return text
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
