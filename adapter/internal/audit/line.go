package audit

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/regohook/regohook/adapter/internal/input"
)

// line writes the event as encoding/json would, which a test holds it to. In a new process,
// that package's first look at these types takes a quarter of the time that logging may.
func (e Event) line() []byte {
	const envelopeBytes = 1024
	w := append(make(lineWriter, 0, envelopeBytes+len(e.Input)+len(e.Result)), '{')
	w.text("decision_id", e.DecisionID)
	w.text("timestamp", e.Timestamp.Format(time.RFC3339Nano))
	w.text("path", e.Path)
	w.object("labels", func() {
		for _, name := range slices.Sorted(maps.Keys(e.Labels)) {
			w.text(name, e.Labels[name])
		}
	})
	if len(e.Bundles) > 0 {
		w.object("bundles", func() {
			for _, name := range slices.Sorted(maps.Keys(e.Bundles)) {
				w.object(name, func() { w.optional("revision", e.Bundles[name].Revision) })
			}
		})
	}
	w.optional("requested_by", e.RequestedBy)
	w.object("custom", func() { e.Custom.write(&w) })
	w.object("metrics", func() { w.raw("timer_regohook_decision_ns", strconv.FormatInt(int64(e.Metrics.Decision), 10)) })
	if len(e.Erased) > 0 {
		w.list("erased", e.Erased)
	}
	if len(e.Masked) > 0 {
		w.list("masked", e.Masked)
	}
	w.document("input", e.Input)
	w.document("result", e.Result)
	if !utf8.Valid(w) {
		w = bytes.ToValidUTF8(w, []byte("\ufffd"))
	}
	return append(w, "}\n"...)
}

func (c Custom) write(w *lineWriter) {
	w.raw("version", strconv.Itoa(c.Version))
	w.text("event", c.Event)
	w.text("verdict", c.Verdict)
	w.text("enforced", c.Enforced)
	w.text("mode", string(c.Mode))
	w.flag("failed", c.Failed)
	w.list("rules", c.Rules)
	w.optional("uid", c.UID)
	w.optional("user", c.User)
	w.optional("host", c.Host)
	w.optional("session_id", c.Session)
	w.optional("agent_id", c.AgentID)
	w.optional("agent_type", c.AgentType)
	w.optional("tool", c.Tool)
	w.optional("tool_use_id", c.ToolUse)
	w.flag("redacted", c.Redacted)
	w.flag("shortened", c.Shortened)
	w.optional("withheld", c.Withheld)
}

type lineWriter []byte

func (w *lineWriter) key(name string) {
	if (*w)[len(*w)-1] != '{' {
		*w = append(*w, ',')
	}
	*w = append(input.AppendString(*w, name), ':')
}

func (w *lineWriter) raw(key, value string) {
	w.key(key)
	*w = append(*w, value...)
}

func (w *lineWriter) text(key, value string) {
	w.key(key)
	*w = input.AppendString(*w, value)
}

func (w *lineWriter) optional(key, value string) {
	if value != "" {
		w.text(key, value)
	}
}

func (w *lineWriter) flag(key string, set bool) {
	if set {
		w.raw(key, "true")
	}
}

func (w *lineWriter) document(key string, compact []byte) {
	if compact != nil {
		w.key(key)
		*w = append(*w, compact...)
	}
}

func (w *lineWriter) object(key string, members func()) {
	w.raw(key, "{")
	members()
	*w = append(*w, '}')
}

func (w *lineWriter) list(key string, items []string) {
	w.raw(key, "[")
	for i, item := range items {
		if i > 0 {
			*w = append(*w, ',')
		}
		*w = input.AppendString(*w, item)
	}
	*w = append(*w, ']')
}
