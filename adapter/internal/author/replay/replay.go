// Package replay judges past calls under a candidate policy, and reports what changes.
package replay

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/audit/records"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/pipeline"
)

// Records go to the workers in batches, and only a few batches are in memory at once.
const (
	batchRecords = 64
	batchBytes   = 1 << 20
)

// Replay is one run.
type Replay struct {
	Candidate *pipeline.Engine
	// Baseline, when set, gives the verdicts to compare with. Otherwise a log gives its own,
	// and any other call had none.
	Baseline *pipeline.Engine
	// Env is the machine on which a payload or a transcript's call is taken to be made.
	Env input.Env
	// Examples is how many are kept for each change.
	Examples int
	Stdin    io.Reader
	// Progress, when set, hears how many calls have been judged, and how many bytes of how many were read.
	Progress func(calls int, read, size int64)
}

// batch is records on their way to a worker, and back in the order in which they were read.
type batch struct {
	records []records.Record
	size    int
	done    chan []judged
}

// Run reads files, folders and Stdin.
func (r Replay) Run(ctx context.Context, paths []string) (*Report, error) {
	files, err := listFiles(paths)
	if err != nil {
		return nil, err
	}
	workers, candidate, baseline := runtime.GOMAXPROCS(0), newPlayer(r.Candidate), newPlayer(r.Baseline)
	if candidate.sessions != nil || baseline.sessions != nil {
		workers = 1
	}
	work, ordered := make(chan batch), make(chan batch, 2*workers)
	for range workers {
		go func() {
			for next := range work {
				next.done <- r.judgeAll(ctx, next.records, candidate, baseline)
			}
		}()
	}
	var read atomic.Int64
	files.Stdin, files.Progress = r.Stdin, func(bytes []byte) { read.Add(int64(len(bytes))) }
	go func() {
		defer close(ordered)
		defer close(work)
		err = readAll(ctx, files, func(next batch) { ordered <- next; work <- next })
	}()

	report := newReport(r.Examples)
	var passes history.Passes[judged]
	seen := map[toolUse]bool{}
	for next := range ordered {
		for _, result := range <-next.done {
			if !seen[result.use] {
				seen[result.use] = result.use != toolUse{}
				passes.Add(result.pass, result, report.add)
			}
		}
		if r.Progress != nil {
			r.Progress(report.Calls, read.Load(), files.Size)
		}
	}
	passes.Flush(report.add)
	report.finish()
	return report, errors.Join(err, ctx.Err())
}

// listFiles takes a folder's .json files only where it has no other: beside logs and transcripts they are something else.
func listFiles(paths []string) (all records.Files, err error) {
	for _, path := range paths {
		files, err := records.List([]string{path}, ".jsonl", ".ndjson", ".gz")
		if err == nil && len(files.Names) == 0 {
			files, err = records.List([]string{path}, ".json")
		}
		if err != nil {
			return all, err
		}
		all.Names, all.Size = append(all.Names, files.Names...), all.Size+files.Size
	}
	return all, nil
}

func readAll(ctx context.Context, files records.Files, send func(batch)) error {
	var next batch
	flush := func() {
		next.done = make(chan []judged, 1)
		send(next)
		next = batch{}
	}
	defer flush()
	return files.Each(func(one records.Record) bool {
		next.records, next.size = append(next.records, one), next.size+len(one.Text)
		if len(next.records) >= batchRecords || next.size >= batchBytes {
			flush()
		}
		return ctx.Err() == nil
	})
}

func (r Replay) judgeAll(ctx context.Context, sources []records.Record, candidate, baseline player) []judged {
	var results []judged
	for _, source := range sources {
		calls, err := callsIn(source, r.Env)
		if err != nil {
			results = append(results, judged{place: source.Place(), skipped: err})
			continue
		}
		for _, one := range calls {
			before := stanceOfLog(one.logged)
			if r.Baseline != nil {
				before = stanceOf(baseline.judge(ctx, one.Call))
			}
			outcome := candidate.judge(ctx, one.Call)
			result := compare(source, one, before, stanceOf(outcome))
			if r.Baseline == nil && r.lacksEvidence(one, before, outcome) {
				result.place, result.skipped = source.Place(), errOmitted
			}
			results = append(results, result)
		}
	}
	return results
}

// lacksEvidence is true when a rule that is still in the candidate fired then and does not now,
// perhaps only because the log omits what it read. That is no sign that the policy has loosened.
func (r Replay) lacksEvidence(one call, before stance, now judge.Outcome) bool {
	if one.logged == nil || !one.logged.Custom.Omitted || stanceOf(now).rank() >= before.rank() || one.logged.Custom.Failed {
		return false
	}
	return slices.ContainsFunc(before.rules, func(id string) bool {
		mentions := func(layer *policy.Policy) bool { return layer.Source().Mentions(id) }
		return id == unnamed || !slices.Contains(now.Decision.RuleIDs(), id) && slices.ContainsFunc(r.Candidate.Stack().Compiled(), mentions)
	})
}
