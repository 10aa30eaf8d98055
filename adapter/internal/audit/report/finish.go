package report

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit/history"
)

// Report gives the figures, with what the reader of the events found to be lost.
func (t *Tally) Report(reader *history.Reader) Report {
	t.keepLatestStops()
	r := Report{
		First: t.first, Last: t.last, SilentAfter: int(t.options.SilentAfter.Seconds()), Timeline: timelineOf(t.hours),
		Totals: Totals{Counts: t.totals, Users: len(t.users), Damaged: reader.Damaged}, Stops: append([]Stop{}, t.stops...),
	}
	for i := range r.Stops {
		r.Stops[i].Ending = t.endings[r.Stops[i].DecisionID]
	}
	r.Rules = ranked(t.rules, cmp.Compare, func(id string, rule *Rule) int {
		rule.ID, rule.Users, rule.ApprovalRate = id, len(rule.users), rule.approvalRate()
		return rule.stopped()
	})
	r.Users = ranked(t.users, cmp.Compare, func(name string, user *User) int {
		user.Name, user.TopRule = name, cmp.Or(user.rules.Ranked()...)
		return user.stopped()
	})
	r.Agents = ranked(t.agents, cmp.Compare, func(name string, agent *Agent) int {
		agent.Name = name
		return agent.stopped()
	})
	r.Shadow = ranked(t.shadow, cmp.Compare, func(id string, shadow *Shadow) int {
		shadow.Rule, shadow.Users = id, len(shadow.users)
		return shadow.WouldDeny + shadow.WouldAsk + shadow.OnTrial
	})
	r.Waivers = ranked(t.waivers, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }, func(key [2]string, waiver *Waiver) int {
		waiver.Rule, waiver.Reason, waiver.Users = key[0], key[1], waiver.users.Ranked()
		return waiver.Count
	})
	t.describeFleet(&r, reader.Sequences.Missing())
	return r
}

func (c Counts) stopped() int { return c.Denied + c.Asked }

// approvalRate stays within 1 although an ending may belong to a stop from before the first event.
func (c Counts) approvalRate() float64 {
	approved := c.Approved + c.Lifted
	return float64(approved) / float64(max(c.stopped(), approved, 1))
}

// ranked completes each value of a map, and lists them by the weight that complete returns, heaviest first.
func ranked[K comparable, V any](table map[K]*V, order func(a, b K) int, complete func(K, *V) int) []*V {
	values, weights := []*V{}, map[*V]int{}
	for _, key := range slices.SortedFunc(maps.Keys(table), order) {
		values, weights[table[key]] = append(values, table[key]), complete(key, table[key])
	}
	slices.SortStableFunc(values, func(a, b *V) int { return cmp.Compare(weights[b], weights[a]) })
	return values
}

// timelineOf takes the shortest step that gives few enough periods to draw. They begin at midnight UTC,
// and a week on Monday.
func timelineOf(hours map[int64]*Counts) Timeline {
	const day, mostPeriods = 24 * time.Hour, 100
	timeline := Timeline{Step: "hour", Periods: []Period{}}
	starts := slices.Sorted(maps.Keys(hours))
	if len(starts) == 0 {
		return timeline
	}
	span, step := starts[len(starts)-1]-starts[0], time.Hour
	for i, longer := range []time.Duration{day, 7 * day, 30 * day, 365 * day} {
		if span/int64(step.Seconds()) >= mostPeriods {
			step, timeline.Step = longer, []string{"day", "week", "30 days", "year"}[i]
		}
	}
	next := time.Unix(starts[0], 0).UTC().Truncate(step)
	for _, start := range starts {
		for ; next.Unix() <= start; next = next.Add(step) {
			timeline.Periods = append(timeline.Periods, Period{Start: next})
		}
		timeline.Periods[len(timeline.Periods)-1].include(*hours[start])
	}
	return timeline
}

func (c *Counts) include(o Counts) {
	*c = Counts{
		c.Decisions + o.Decisions, c.Denied + o.Denied, c.Asked + o.Asked, c.Shadowed + o.Shadowed, c.Warned + o.Warned,
		c.Waived + o.Waived, c.Errors + o.Errors, c.Approved + o.Approved, c.Refused + o.Refused, c.Lifted + o.Lifted,
	}
}
