package report

import (
	"cmp"
	"maps"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
)

// fleet is what is known of each machine, by its id.
type fleet struct {
	machines map[string]*machine
	// asOf is the time of the newest record, selected or not.
	asOf time.Time
}

type machine struct {
	Machine

	// selected is true once a record of it has passed the filters.
	selected  bool
	firstSeen time.Time
	// sightings says when it was seen with each revision of each bundle.
	sightings map[revision]*sighting
	// statuses holds the last report about each of its logs.
	statuses map[string]audit.Status
}

func (f *fleet) meet(labels map[string]string, host string, when time.Time) *machine {
	m := at(f.machines, cmp.Or(labels["id"], host))
	if m.sightings == nil {
		m.sightings, m.statuses, m.firstSeen = map[revision]*sighting{}, map[string]audit.Status{}, when
	}
	if when.Before(m.firstSeen) {
		m.firstSeen = when
	}
	if m.Host = cmp.Or(m.Host, host); !when.Before(m.LastSeen) {
		m.LastSeen, m.Host, m.Version = when, cmp.Or(host, m.Host), labels["regohook"]
	}
	return m
}

func (f *fleet) see(entry history.Entry, counted bool) {
	m := f.meet(entry.Labels, entry.Custom.Host, entry.Timestamp)
	if m.selected = true; counted && entry.Custom.Event != audit.ApproveEvent {
		m.Decisions++
	}
	if m.Mode == "" || !entry.Timestamp.Before(m.LastDecision) {
		m.Mode, m.LastDecision = string(entry.Custom.Mode), later(m.LastDecision, entry.Timestamp)
	}
	for name, bundle := range entry.Bundles {
		at(m.sightings, revision{name, bundle.Revision}).note(entry.Timestamp)
	}
}

// advance passes over a time to come: a clock that is ahead must not make every other machine look silent.
func (t *Tally) advance(when time.Time) {
	if until := t.options.Filter.Until; !when.After(t.options.Now) && (until.IsZero() || when.Before(until)) {
		t.asOf = later(t.asOf, when)
	}
}

// Hear takes in one status report.
func (t *Tally) Hear(status audit.Status) {
	filter, metrics, when := t.options.Filter, status.Metrics.Regohook, timeOf(status)
	t.advance(when)
	if !filter.HasHost(status.Labels["host"]) || !filter.Until.IsZero() && !when.Before(filter.Until) {
		return
	}
	m := t.meet(status.Labels, status.Labels["host"], when)
	// A report is about the whole machine, so only an event can show that a user or an agent is on it.
	m.selected = m.selected || len(filter.Users)+len(filter.Agents) == 0
	m.LastDecision = later(m.LastDecision, metrics.LastDecision)
	if earlier, known := m.statuses[metrics.Log]; !known || !when.Before(timeOf(earlier)) {
		m.statuses[metrics.Log] = status
	}
	for name, bundle := range status.Bundles {
		if bundle.ActiveRevision != "" {
			seen := at(m.sightings, revision{name, bundle.ActiveRevision})
			seen.note(when)
			seen.serial, seen.activated = max(seen.serial, metrics.Serials[name]), later(seen.activated, bundle.Activated)
		}
	}
}

// timeOf is when a report was made. For one that does not say, it is the last time that it names.
func timeOf(status audit.Status) time.Time {
	metrics := status.Metrics.Regohook
	if !metrics.Time.IsZero() {
		return metrics.Time
	}
	when := later(metrics.LastDecision, metrics.LastUpload)
	for _, bundle := range status.Bundles {
		when = later(when, bundle.Requested)
	}
	return when
}

func (t *Tally) describeFleet(r *Report, missing history.Counts) {
	maps.DeleteFunc(t.machines, func(_ string, m *machine) bool { return !m.selected })
	r.AsOf, r.Revisions, r.Machines = t.asOf, t.currentRevisions(), []*Machine{}
	quietSince := r.AsOf.Add(-t.options.SilentAfter)
	byHost := func(a, b string) int {
		return cmp.Or(cmp.Compare(t.machines[a].Host, t.machines[b].Host), cmp.Compare(a, b))
	}
	for _, m := range ranked(t.machines, byHost, func(id string, m *machine) int {
		m.ID, m.Missing, m.Silent = id, missing[id], m.LastSeen.Before(quietSince)
		m.Idle = !m.Silent && m.LastDecision.Before(quietSince) && (!m.LastDecision.IsZero() || m.firstSeen.Before(quietSince))
		m.readStatuses()
		for name, revision := range m.Revisions {
			m.Outdated = m.Outdated || revision != r.Revisions[name]
		}
		return len(m.troubles())
	}) {
		r.Machines = append(r.Machines, &m.Machine)
		r.Totals.Machines, r.Totals.Missing = r.Totals.Machines+1, r.Totals.Missing+m.Missing
		if m.Silent {
			r.Totals.Silent++
		}
		if m.Outdated {
			r.Totals.Outdated++
		}
	}
}

func (m *machine) readStatuses() {
	m.Errors = []string{}
	var last audit.Status
	for _, status := range m.statuses {
		m.Waiting, m.Dropped = m.Waiting+status.Metrics.Regohook.Waiting, m.Dropped+status.Metrics.Regohook.Dropped
		if status.DecisionLogs != nil && status.DecisionLogs.Message != "" {
			m.Errors = append(m.Errors, short("upload: "+status.DecisionLogs.Message))
		}
		if !timeOf(status).Before(timeOf(last)) {
			last = status
		}
	}
	// Every account reports the same bundles.
	for name, bundle := range last.Bundles {
		if bundle.Message != "" {
			m.Errors = append(m.Errors, short(name+": "+bundle.Message))
		}
	}
	m.Errors = distinct(m.Errors)
}
