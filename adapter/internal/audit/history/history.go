// Package history reads past decisions, from this machine's log or from collected files: it finds,
// filters and summarises them.
package history

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/spool"
)

const followInterval = 200 * time.Millisecond

// Reader goes through a log in the order in which it was written, which no clock can upset.
type Reader struct {
	Dir    spool.Dir
	Filter Filter
	// EveryPass keeps both of a managed hook's passes over one call.
	EveryPass bool
	// Progress, when set, sees the bytes that are read.
	Progress func([]byte)

	// Damaged counts the lines that could not be read.
	Damaged int
	// Sequences has the number of every event that was read from the start, whether or not it matched.
	Sequences Sequences

	skimmer
	places spool.Places
	passes Passes[Entry]
}

// Read visits the entries that match and have not been visited yet.
func (r *Reader) Read(visit func(Entry)) error {
	if r.places == nil {
		r.places = spool.Places{}
	}
	emit := r.Filter.only(visit)
	defer r.passes.Flush(emit)
	for line, err := range r.Dir.Lines(r.places) {
		if err != nil {
			return fmt.Errorf("read the decision log: %w", err)
		}
		if r.places.Pass(line); r.Progress != nil {
			r.Progress(line.Text)
		}
		if entry, ok := r.parse(line.Text); ok {
			r.take(entry, emit)
		}
	}
	return nil
}

func (r *Reader) parse(line []byte) (Entry, bool) {
	entry, err := r.skim(line)
	ok := err == nil && entry.Check() == nil
	if !ok && len(line) > 0 {
		r.Damaged++
	}
	return entry, ok
}

func (r *Reader) take(entry Entry, emit func(Entry)) {
	if r.Sequences.add(entry.Event); r.EveryPass {
		emit(entry)
	} else {
		r.passes.Add(PassOf(entry.Custom, entry.Subject), entry, emit)
	}
}

// Last returns the last entries that match, oldest first. It reads from the end, and no further
// than it must. A later Read goes on with what is written after them.
func (r *Reader) Last(count int) ([]Entry, error) {
	r.places = spool.Places{}
	var last []Entry
	var later laterPasses
	for line, err := range r.Dir.Tail(r.places) {
		if err != nil {
			return nil, fmt.Errorf("read the decision log: %w", err)
		}
		if len(last) == count {
			break
		}
		entry, ok := r.parse(line.Text)
		if ok && (r.EveryPass || !later.supersede(PassOf(entry.Custom, entry.Subject))) && r.Filter.Matches(entry) {
			last = append(last, entry)
		}
	}
	r.passes.flushed = later
	slices.Reverse(last)
	return last, nil
}

// Follow visits entries as they are written, until ctx ends.
func (r *Reader) Follow(ctx context.Context, visit func(Entry)) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(followInterval):
		}
		if err := r.Read(visit); err != nil {
			return err
		}
	}
}

// Find returns the newest event whose id begins with the prefix, which may be empty.
func Find(dir spool.Dir, prefix string) (event audit.Event, found bool, err error) {
	opening := []byte(`{"decision_id":"` + strings.ToLower(prefix))
	for line, err := range dir.Backward() {
		if err != nil {
			return event, false, fmt.Errorf("read the decision log: %w", err)
		}
		if !bytes.HasPrefix(line.Text, opening) {
			continue
		}
		if event, err := audit.Parse(line.Text); err == nil {
			return event, true, nil
		}
	}
	return event, false, nil
}
