package cli

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/facts"
)

// entryLine lists one decision. Among collected events it also says whose it was.
func entryLine(out display.Screen, entry history.Entry, withWho bool) string {
	const kindWidth, whoWidth = 8, 20
	columns := []string{entry.Timestamp.Local().Format(time.DateTime), out.Paint(display.Faint, shortID(entry.DecisionID))}
	if withWho {
		columns = append(columns, display.Pad(brief(entry.Custom.User+"@"+entry.Custom.Host), whoWidth))
	}
	columns = append(columns, out.Paint(display.StyleOf(entry.Level()), display.Pad(brief(entry.Level()), len("allow"))),
		display.Pad(brief(history.Kind(entry.Custom)), kindWidth), brief(entry.Subject))
	if notes := notesOn(entry); len(notes) > 0 {
		columns = append(columns, out.Paint(display.Faint, "["+display.Safe(strings.Join(notes, ", "))+"]"))
	}
	return strings.Join(columns, "  ")
}

func notesOn(entry history.Entry) []string {
	custom := entry.Custom
	notes := slices.Clone(custom.Rules)
	if name := custom.AgentName(); name != facts.DefaultAgent {
		notes = append(notes, "from "+name)
	}
	if custom.Failed {
		notes = append(notes, "error")
	}
	if custom.Enforced != custom.Verdict {
		notes = append(notes, "not enforced")
	}
	for _, ending := range custom.Endings {
		notes = append(notes, shortID(ending.Decision)+" was "+ending.How)
	}
	return notes
}

func shortID(id string) string {
	const length = 8
	return brief(id[:min(length, len(id))])
}

// jsonLine puts an event on one line, since a log server may have indented it.
func jsonLine(event []byte) string {
	var line bytes.Buffer
	if !bytes.ContainsAny(event, "\r\n") || json.Compact(&line, event) != nil {
		return display.SafeJSON(string(event))
	}
	return display.SafeJSON(line.String())
}
