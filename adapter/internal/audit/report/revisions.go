package report

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

type revision struct{ bundle, name string }

// sighting is when a machine, or any machine, was seen with a revision.
type sighting struct {
	first, last time.Time
	// activated is when it was last taken up, where that is known, and serial is 0 where it is not.
	activated time.Time
	serial    int64
	// machines counts those that have it now.
	machines int
}

func (s *sighting) note(when time.Time) {
	if s.first.IsZero() || when.Before(s.first) {
		s.first = when
	}
	s.last = later(s.last, when)
}

// newerThan goes by the best evidence there is, since a revision's name says nothing of its age.
func (s *sighting) newerThan(other *sighting) bool {
	bySerial := 0
	if s.serial > 0 && other.serial > 0 {
		bySerial = cmp.Compare(s.serial, other.serial)
	}
	return cmp.Or(bySerial, s.activated.Compare(other.activated), cmp.Compare(s.machines, other.machines), s.first.Compare(other.first)) >= 0
}

// currentRevisions sets the revisions that each machine has now, and returns the newest of them for each bundle.
func (f *fleet) currentRevisions() map[string]string {
	inUse := map[revision]*sighting{}
	for _, m := range f.machines {
		m.Revisions = latest(m.sightings, func(a, b *sighting) bool { return !a.last.Before(b.last) })
		for bundle, name := range m.Revisions {
			own, all := m.sightings[revision{bundle, name}], at(inUse, revision{bundle, name})
			all.note(own.first)
			all.machines, all.serial, all.activated = all.machines+1, max(all.serial, own.serial), later(all.activated, own.activated)
			for earlier, seen := range m.sightings {
				if earlier.bundle == bundle && earlier.name != name {
					all.activated = later(all.activated, later(own.first, seen.last)) // the machine moved to it
				}
			}
		}
	}
	return latest(inUse, (*sighting).newerThan)
}

// latest picks one revision of each bundle.
func latest(sightings map[revision]*sighting, newer func(a, b *sighting) bool) map[string]string {
	picked := map[string]string{}
	for _, one := range slices.SortedFunc(maps.Keys(sightings), func(a, b revision) int { return cmp.Compare(a.name, b.name) }) {
		if best, found := picked[one.bundle]; !found || newer(sightings[one], sightings[revision{one.bundle, best}]) {
			picked[one.bundle] = one.name
		}
	}
	return picked
}
