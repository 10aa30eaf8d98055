package history

import (
	"encoding/json"
	"hash/maphash"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/records"
)

// Collected lists the files of events and status reports that paths stand for.
func Collected(paths []string) (records.Files, error) {
	return records.List(paths, ".jsonl", ".ndjson", ".json", ".log", ".gz")
}

// ReadFiles is Read for what a log server has collected. An event that was delivered twice counts once.
// Status reports go to hear, which may be nil. Other JSON, such as another OPA's decisions, is passed over.
func (r *Reader) ReadFiles(files records.Files, visit func(Entry), hear func(audit.Status)) error {
	emit := r.Filter.only(visit)
	defer r.passes.Flush(emit)
	// Hashes take a fraction of the memory that a million ids would.
	seen, seed := map[uint64]struct{}{}, maphash.MakeSeed()
	files.Progress = r.Progress
	return files.Each(func(record records.Record) bool {
		entry, err := r.skim(record.Text)
		switch {
		case entry.DecisionID == "" && entry.Labels["regohook"] != "":
			var status audit.Status
			if json.Unmarshal(record.Text, &status) != nil {
				r.Damaged++
			} else if r.Sequences.expect(status); hear != nil {
				hear(status)
			}
		case err != nil || entry.Custom.Version > audit.FormatVersion:
			r.Damaged++
		case entry.Check() == nil:
			id := maphash.String(seed, entry.DecisionID)
			if _, repeated := seen[id]; !repeated {
				seen[id] = struct{}{}
				r.take(entry, emit)
			}
		}
		return true
	})
}
