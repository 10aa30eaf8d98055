package replay

import (
	"cmp"
	"slices"

	"github.com/regohook/regohook/adapter/internal/audit/history"
)

// Report is what a replay found. Its size depends on the rules, not on the number of calls.
type Report struct {
	Calls   int `json:"calls"`
	Changed int `json:"changed"`
	// Altered counts the calls whose logged input was redacted, shortened or masked,
	// and Uncertain those of them that changed, perhaps for that reason alone.
	Altered   int `json:"altered"`
	Uncertain int `json:"uncertain"`
	// Verdicts counts what the candidate said.
	Verdicts history.Counts `json:"verdicts"`
	Changes  []*Change      `json:"changes"`
	Skipped  []*Skipped     `json:"skipped"`

	examples int
	changes  map[[3]string]*Change
}

// Change is the calls that one rule moves from one verdict to another.
type Change struct {
	Rule      string    `json:"rule"`
	From      string    `json:"from"`
	To        string    `json:"to"`
	Count     int       `json:"count"`
	Uncertain int       `json:"uncertain"`
	Examples  []Example `json:"examples"`
}

// Example is one call that changed.
type Example struct {
	// Source is the file and the line, or the number of the value in a file that is not JSON Lines.
	Source     string `json:"source"`
	DecisionID string `json:"decision_id,omitempty"`
	Tool       string `json:"tool"`
	Call       string `json:"call"`
	Reason     string `json:"reason"`
	Uncertain  bool   `json:"uncertain"`
}

// Skipped is the records that could not be judged for one reason.
type Skipped struct {
	Reason string `json:"reason"`
	Count  int    `json:"count"`
	First  string `json:"first"`
}

func newReport(examples int) *Report {
	return &Report{
		Verdicts: history.Counts{}, Changes: []*Change{}, Skipped: []*Skipped{},
		examples: examples, changes: map[[3]string]*Change{},
	}
}

func (r *Report) add(result judged) {
	if result.skipped != nil {
		r.skip(result)
		return
	}
	r.Calls++
	r.Verdicts[result.to]++
	uncertain := 0
	if result.altered {
		r.Altered, uncertain = r.Altered+1, 1
	}
	if result.from == result.to {
		return
	}
	r.Changed, r.Uncertain = r.Changed+1, r.Uncertain+uncertain
	for _, rule := range result.rules {
		key := [3]string{rule, result.from, result.to}
		change := r.changes[key]
		if change == nil {
			change = &Change{Rule: rule, From: result.from, To: result.to, Examples: []Example{}}
			r.changes[key], r.Changes = change, append(r.Changes, change)
		}
		change.Count, change.Uncertain = change.Count+1, change.Uncertain+uncertain
		if len(change.Examples) < r.examples && !slices.ContainsFunc(change.Examples, func(e Example) bool { return e.Call == result.example.Call }) {
			change.Examples = append(change.Examples, result.example)
		}
	}
}

func (r *Report) skip(result judged) {
	at := slices.IndexFunc(r.Skipped, func(s *Skipped) bool { return s.Reason == result.skipped.Error() })
	if at < 0 {
		at, r.Skipped = len(r.Skipped), append(r.Skipped, &Skipped{Reason: result.skipped.Error(), First: result.place})
	}
	r.Skipped[at].Count++
}

func (r *Report) finish() {
	slices.SortStableFunc(r.Changes, func(a, b *Change) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Rule, b.Rule)) })
}
