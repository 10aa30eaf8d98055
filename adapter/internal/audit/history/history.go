// Package history reads past decisions from the log: it finds, filters and summarises them.
package history

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/spool"
)

const followInterval = 200 * time.Millisecond

// Entry is an event with the line that it was read from.
type Entry struct {
	audit.Event

	Line []byte
}

// Reader goes through a log in the order in which it was written, which no clock can upset.
type Reader struct {
	Dir    spool.Dir
	Filter Filter
	// EveryPass keeps both of a managed hook's passes over one call.
	EveryPass bool
	// Damaged counts the lines that could not be read.
	Damaged int

	places spool.Places
	passes Passes[Entry]
}

// Read visits the entries that match and have not been visited yet.
func (r *Reader) Read(visit func(Entry)) error {
	if r.places == nil {
		r.places = spool.Places{}
	}
	emit := func(entry Entry) {
		if r.Filter.matches(entry.Event) {
			visit(entry)
		}
	}
	defer r.passes.Flush(emit)
	for line, err := range r.Dir.Lines(r.places) {
		if err != nil {
			return fmt.Errorf("read the decision log: %w", err)
		}
		r.places.Pass(line)
		switch event, err := audit.Parse(line.Text); {
		case len(line.Text) == 0:
		case err != nil:
			r.Damaged++
		case r.EveryPass:
			emit(Entry{event, line.Text})
		default:
			r.passes.Add(PassOf(event), Entry{event, line.Text}, emit)
		}
	}
	return nil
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

// Subject is the part of a call that says most about it: its command, path, URL or prompt.
func Subject(input json.RawMessage) string {
	var call struct {
		ToolInput json.RawMessage `json:"tool_input"`
		Prompt    string          `json:"prompt"`
		FilePath  string          `json:"file_path"`
	}
	var arguments struct {
		Command, URL, Pattern, Query, Description, Skill, Path string

		FilePath     string `json:"file_path"`
		NotebookPath string `json:"notebook_path"`
	}
	// Whatever has another shape stays empty.
	_ = json.Unmarshal(input, &call)
	_ = json.Unmarshal(call.ToolInput, &arguments)
	return cmp.Or(arguments.Command, arguments.FilePath, arguments.NotebookPath, arguments.URL, arguments.Pattern, arguments.Query,
		arguments.Path, arguments.Skill, arguments.Description, string(call.ToolInput), call.Prompt, call.FilePath)
}
