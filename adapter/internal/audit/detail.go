package audit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// omitter puts a size in the place of what log.detail keeps out of the log.
type omitter struct {
	detail config.Detail
	// omitted is true once anything has been left out.
	omitted bool
	// private holds the JSON values that were left out, which a reason may quote.
	private []json.RawMessage
}

// detailOf is the least detail at which a member of a payload, or of a policy's output, is logged.
// One that is not known here counts as private.
func detailOf(member string) config.Detail {
	switch member {
	case "source", "model", "mode", "trigger", "action", "event", "via", "effort", "context_window", "mcp_server",
		"invoked_by", "load_reason", "cache_ttl", "pricing":
		return config.DetailMetadata
	case "tool_input", "tool_calls", "cwd", "directory", "globs", "url", "name", "reason", "permission_suggestions",
		hook.UpdatedInput, "updatedPermissions", "watchPaths", "worktreePath", "stopReason":
		return config.DetailCalls
	}
	switch member[strings.LastIndexByte(member, '_')+1:] {
	case "id", "name", "type", "mode", "model", "source":
		return config.DetailMetadata
	case "path", "cwd":
		return config.DetailCalls
	}
	return config.DetailFull
}

// isContent is true for the parameters in which tools take a file's text or a prompt.
func isContent(parameter string) bool {
	switch strings.ToLower(strings.ReplaceAll(parameter, "_", "")) {
	case "content", "contents", "filetext", "patch", "diff", "oldstring", "newstring", "oldstr", "newstr", "oldtext", "newtext",
		"newsource", "prompt", "plan":
		return true
	}
	return false
}

// members returns a payload, or a policy's output, as it is logged.
func (o *omitter) members(whole map[string]json.RawMessage) map[string]json.RawMessage {
	if o.detail == config.DetailFull {
		return whole
	}
	kept := maps.Clone(whole)
	for name, value := range whole {
		switch {
		case !o.detail.Includes(detailOf(name)):
			kept[name] = o.value(value)
		case name == "tool_input" || name == hook.UpdatedInput:
			kept[name] = o.parameters(value)
		case name == "tool_calls":
			kept[name] = o.batch(value)
		}
	}
	return kept
}

func (o *omitter) batch(value json.RawMessage) json.RawMessage {
	var calls []map[string]json.RawMessage
	if json.Unmarshal(value, &calls) != nil {
		return o.value(value)
	}
	for i, call := range calls {
		delete(call, "tool_calls") // no call has any, and nesting them must not multiply the work
		calls[i] = o.members(call)
	}
	kept, _ := json.Marshal(calls) // it was read from JSON
	return kept
}

func (o *omitter) parameters(value json.RawMessage) json.RawMessage {
	return replaceStrings(value, func(text jsonString) string {
		if text.isKey || !isContent(text.label) {
			return text.value
		}
		o.private = append(o.private, value[text.start:text.end])
		return o.text(text.value)
	})
}

// value keeps what has no text: a number, a switch, or something empty.
func (o *omitter) value(value json.RawMessage) json.RawMessage {
	if len(value) <= len(`""`) || !slices.Contains([]byte(`"[{`), value[0]) {
		return value
	}
	o.private = append(o.private, value)
	var text string
	if json.Unmarshal(value, &text) != nil {
		text = string(value)
	}
	return []byte(`"` + o.text(text) + `"`)
}

func (o *omitter) text(text string) string {
	if text == "" {
		return ""
	}
	o.omitted = true
	return fmt.Sprintf("[%d bytes]", len(text))
}

// result returns what the layers said as it is logged. It comes after the input, whose private texts it must not repeat.
func (o *omitter) result(whole Result) Result {
	kept := whole
	kept.Fields, kept.Findings = o.members(whole.Fields), slices.Clone(whole.Findings)
	kept.Reason, kept.Error = o.prose(whole.Reason), o.prose(whole.Error)
	if o.detail == config.DetailMetadata {
		kept.Remember = nil // a mark may be named after a path
	}
	for i := range kept.Findings {
		finding := &kept.Findings[i]
		if finding.Reason = o.prose(finding.Reason); o.detail == config.DetailMetadata {
			finding.Approval = ""
		}
	}
	return kept
}

// prose takes out of a reason each private text that it quotes whole. A reason usually quotes
// the command or the path too, so no reason is metadata.
func (o *omitter) prose(reason string) string {
	// shortest keeps a text such as "yes" from matching by chance.
	const shortest = 8
	if reason == "" || o.detail == config.DetailMetadata {
		return o.text(reason)
	}
	for _, value := range o.private {
		eachString(value, func(text jsonString) {
			if !text.isKey && len(text.value) >= shortest && strings.Contains(reason, text.value) {
				reason = strings.ReplaceAll(reason, text.value, o.text(text.value))
			}
		})
	}
	return reason
}
