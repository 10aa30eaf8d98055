package history

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/valyala/fastjson"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Entry is an event as it is listed and counted: without its Input and Result, which Line still holds.
type Entry struct {
	audit.Event

	// Subject is what Subject gives for the input.
	Subject  string
	Findings []decision.Finding
	Line     []byte
}

// skimmer reads entries. Most of an event is its input, which encoding/json would take
// several times as long to pass over.
type skimmer struct {
	parser fastjson.Parser
	rest   []byte
}

// skim fails only for text that is not JSON of the right shape: the entry's Check tells whether it is an event.
func (s *skimmer) skim(line []byte) (Entry, error) {
	value, err := s.parser.ParseBytes(line)
	if err != nil {
		return Entry{}, err
	}
	entry := Entry{Subject: subjectOf(value.Get("input")), Line: line}
	if findings := value.Get("result", "findings"); findings != nil {
		_ = json.Unmarshal(findings.MarshalTo(nil), &entry.Findings) // a mask may have given them any shape
	}
	value.Del("input")
	value.Del("result")
	s.rest = value.MarshalTo(s.rest[:0])
	return entry, json.Unmarshal(s.rest, &entry.Event)
}

// Level is the verdict or, without one, what else a rule said: warn, shadow or waived.
func (e Entry) Level() string {
	for _, level := range []decision.Level{decision.Warn, decision.Shadow, decision.Waived} {
		if e.Custom.Verdict == audit.NoVerdict && e.has(level) {
			return string(level)
		}
	}
	return e.Custom.Verdict
}

func (e Entry) has(level decision.Level) bool {
	return slices.ContainsFunc(e.Findings, func(finding decision.Finding) bool { return finding.Level == level })
}

// Kind says what an event was about: the tool for a call, and otherwise the event, with any tool.
func Kind(custom audit.Custom) string {
	if custom.Event == hook.PreToolUse {
		return cmp.Or(custom.Tool, custom.Event)
	}
	return strings.TrimSpace(custom.Event + " " + custom.Tool)
}

// Subject is the part of a call that says most about it: its command, path, URL or prompt.
func Subject(input json.RawMessage) string {
	value, _ := fastjson.ParseBytes(input) // what a mask removed has no subject
	return subjectOf(value)
}

func subjectOf(input *fastjson.Value) string {
	arguments := input.Get("tool_input")
	for _, name := range [...]string{"command", "file_path", "notebook_path", "url", "pattern", "query", "path", "skill", "description"} {
		if text := arguments.GetStringBytes(name); len(text) > 0 {
			return string(text)
		}
	}
	if arguments != nil {
		return cmp.Or(string(arguments.GetStringBytes()), string(arguments.MarshalTo(nil)))
	}
	return cmp.Or(string(input.GetStringBytes("prompt")), string(input.GetStringBytes("file_path")))
}
