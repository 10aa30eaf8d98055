package history

import (
	"cmp"
	"slices"

	"github.com/regohook/regohook/adapter/internal/audit"
)

// Sequences finds missing events by their numbers. The zero value is ready to use.
type Sequences struct{ logs map[logID]*sequence }

// logID names one account's log on one machine. Each log numbers its own events.
type logID struct{ machine, log string }

type sequence struct {
	seen []int
	// delivered is the highest number that a status report says has been uploaded.
	delivered int
}

func (s *Sequences) of(machine, log string) *sequence {
	if s.logs == nil {
		s.logs = map[logID]*sequence{}
	}
	id := logID{machine, cmp.Or(log, machine)}
	if s.logs[id] == nil {
		s.logs[id] = &sequence{}
	}
	return s.logs[id]
}

func (s *Sequences) add(event audit.Event) {
	if event.Custom.Sequence > 0 {
		log := s.of(event.Labels["id"], event.Custom.Log)
		log.seen = append(log.seen, event.Custom.Sequence)
	}
}

func (s *Sequences) expect(status audit.Status) {
	metrics := status.Metrics.Regohook
	log := s.of(status.Labels["id"], metrics.Log)
	log.delivered = max(log.delivered, metrics.Delivered)
}

// Missing counts, by machine id, the events that should follow the first one seen and do not.
// What came before that one was perhaps never asked for.
func (s *Sequences) Missing() Counts {
	missing := Counts{}
	for id, log := range s.logs {
		slices.Sort(log.seen)
		if log.seen = slices.Compact(log.seen); len(log.seen) > 0 {
			missing[id.machine] += max(log.seen[len(log.seen)-1], log.delivered) - log.seen[0] + 1 - len(log.seen)
		}
	}
	return missing
}
