// Package replay judges past calls under a candidate policy, and reports what changes.
package replay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"sync/atomic"

	"github.com/regohook/regohook/adapter"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/input"
)

// Records go to the workers in batches, and only a few batches are in memory at once.
const (
	batchRecords = 64
	batchBytes   = 1 << 20
)

// Replay is one run.
type Replay struct {
	Candidate *adapter.Engine
	// Baseline, when set, gives the verdicts to compare with. Otherwise a log gives its own,
	// and any other call had none.
	Baseline *adapter.Engine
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
	records []record
	size    int
	done    chan []judged
}

// Run reads files, folders and Stdin.
func (r Replay) Run(ctx context.Context, paths []string) (*Report, error) {
	files, size, err := listFiles(paths)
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
	go func() {
		defer close(ordered)
		defer close(work)
		err = r.readAll(ctx, files, &read, func(next batch) { ordered <- next; work <- next })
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
			r.Progress(report.Calls, read.Load(), size)
		}
	}
	passes.Flush(report.add)
	report.finish()
	return report, errors.Join(err, ctx.Err())
}

func (r Replay) readAll(ctx context.Context, files []string, read *atomic.Int64, send func(batch)) error {
	var next batch
	flush := func() {
		next.done = make(chan []judged, 1)
		send(next)
		next = batch{}
	}
	defer flush()
	for _, file := range files {
		err := r.readFile(file, read, func(one record) bool {
			next.records, next.size = append(next.records, one), next.size+len(one.text)
			if len(next.records) >= batchRecords || next.size >= batchBytes {
				flush()
			}
			return ctx.Err() == nil
		})
		if err != nil {
			return fmt.Errorf("read %s: %w", file, err)
		}
	}
	return nil
}

func (r Replay) readFile(name string, read *atomic.Int64, emit func(record) bool) error {
	content := r.Stdin
	if name != Stdin {
		file, err := os.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil // the log was rotated since it was listed
		} else if err != nil {
			return err
		}
		defer file.Close()
		content = file
	}
	return readRecords(name, io.TeeReader(content, byteCounter{read}), emit)
}

type byteCounter struct{ total *atomic.Int64 }

func (c byteCounter) Write(data []byte) (int, error) {
	c.total.Add(int64(len(data)))
	return len(data), nil
}

func (r Replay) judgeAll(ctx context.Context, records []record, candidate, baseline player) []judged {
	var results []judged
	for _, source := range records {
		calls, err := callsIn(source, r.Env)
		if err != nil {
			results = append(results, judged{place: source.place(), skipped: err})
			continue
		}
		for _, one := range calls {
			before := stanceOfLog(one.logged)
			if r.Baseline != nil {
				before = stanceOf(baseline.judge(ctx, one.Call))
			}
			results = append(results, compare(source, one, before, stanceOf(candidate.judge(ctx, one.Call))))
		}
	}
	return results
}
