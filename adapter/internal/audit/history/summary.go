package history

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
)

// Summary counts decisions.
type Summary struct {
	Decisions int       `json:"decisions"`
	First     time.Time `json:"first,omitzero"`
	Last      time.Time `json:"last,omitzero"`
	Errors    int       `json:"errors"`
	// Shadowed counts the verdicts that shadow mode kept from the agent.
	Shadowed int       `json:"not_enforced"`
	Verdicts Counts    `json:"verdicts"`
	Rules    Counts    `json:"rules"`
	Tools    Counts    `json:"tools"`
	Agents   Counts    `json:"agents"`
	Latency  Latencies `json:"latency_ms"`
}

// NewSummary is the summary of nothing.
func NewSummary() *Summary {
	return &Summary{Verdicts: Counts{}, Rules: Counts{}, Tools: Counts{}, Agents: Counts{}}
}

// Add counts one decision.
func (s *Summary) Add(event audit.Event) {
	if s.Decisions++; s.Decisions == 1 || event.Timestamp.Before(s.First) {
		s.First = event.Timestamp
	}
	if s.Decisions == 1 || event.Timestamp.After(s.Last) {
		s.Last = event.Timestamp
	}
	custom := event.Custom
	if custom.Failed {
		s.Errors++
	}
	if custom.Enforced != custom.Verdict {
		s.Shadowed++
	}
	s.Verdicts[custom.Verdict]++
	s.Tools[Kind(custom)]++
	s.Agents[custom.AgentName()]++
	for _, id := range custom.Rules {
		s.Rules[id]++
	}
	s.Latency = append(s.Latency, event.Metrics.Decision)
}

// Counts maps a name to how often it came up.
type Counts map[string]int

// Sum adds up the counts.
func (c Counts) Sum() (sum int) {
	for _, count := range c {
		sum += count
	}
	return sum
}

// Ranked lists the names, commonest first.
func (c Counts) Ranked() []string {
	var names []string
	for name := range c {
		names = append(names, name)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(c[b], c[a]), cmp.Compare(a, b)) })
	return names
}

// Latencies are the times that decisions took.
type Latencies []time.Duration

// Percentile is the nearest-rank percentile, in milliseconds.
func (l Latencies) Percentile(percent int) float64 {
	if len(l) == 0 {
		return 0
	}
	slices.Sort(l)
	rank := int(math.Ceil(float64(percent*len(l)) / 100))
	return float64(l[max(rank, 1)-1].Microseconds()) / 1000
}

// MarshalJSON gives the usual percentiles.
func (l Latencies) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]float64{"p50": l.Percentile(50), "p90": l.Percentile(90), "p99": l.Percentile(99), "max": l.Percentile(100)})
}
