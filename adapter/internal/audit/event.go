// Package audit turns each decision into an event in OPA's decision-log format, safe to keep,
// and appends it to the local log.
package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// FormatVersion is the value of custom.version.
const FormatVersion = 1

// NoVerdict is how the log spells no opinion.
const NoVerdict = "none"

// Event is one line of the log. It decodes into OPA's logs.EventV1.
type Event struct {
	DecisionID  string            `json:"decision_id"`
	Timestamp   time.Time         `json:"timestamp"`
	Path        string            `json:"path"`
	Labels      map[string]string `json:"labels"`
	Bundles     map[string]Bundle `json:"bundles,omitempty"`
	RequestedBy string            `json:"requested_by,omitempty"`
	Custom      Custom            `json:"custom"`
	Metrics     Metrics           `json:"metrics"`
	// Erased and Masked list the paths that were removed and replaced.
	Erased []string `json:"erased,omitempty"`
	Masked []string `json:"masked,omitempty"`
	// Input and Result stay JSON, since a mask may give them any shape.
	Input  json.RawMessage `json:"input,omitempty"`
	Result json.RawMessage `json:"result,omitempty"`
}

// Bundle is a bundle that was in force.
type Bundle struct {
	Revision string `json:"revision,omitempty"`
}

// Metrics holds the time from the start of the call to its verdict.
type Metrics struct {
	Decision time.Duration `json:"timer_regohook_decision_ns"`
}

// Custom is what regohook adds to OPA's format.
type Custom struct {
	Version int `json:"version"`
	// Sequence counts the events of one log from 1, so that a missing one shows. Log is that log's id,
	// where a machine has several; otherwise it is labels.id.
	Sequence int    `json:"sequence,omitempty"`
	Log      string `json:"log,omitempty"`
	Event    string `json:"event"`
	// Verdict is what was decided, and Enforced what the agent was told: none in shadow mode.
	Verdict  string      `json:"verdict"`
	Enforced string      `json:"enforced"`
	Mode     config.Mode `json:"mode"`
	// Failed is true when an error took part in the verdict.
	Failed bool     `json:"failed,omitempty"`
	Rules  []string `json:"rules"`
	// UID is the account that ran the hook, as the system and not the caller gives it.
	UID       string `json:"uid,omitempty"`
	User      string `json:"user,omitempty"`
	Host      string `json:"host,omitempty"`
	Agent     string `json:"agent,omitempty"`
	Session   string `json:"session_id,omitempty"`
	AgentID   string `json:"agent_id,omitempty"`
	AgentType string `json:"agent_type,omitempty"`
	Tool      string `json:"tool,omitempty"`
	ToolUse   string `json:"tool_use_id,omitempty"`
	// Endings say how earlier decisions that asked or denied have ended.
	Endings []judge.Ending `json:"endings,omitempty"`
	// Redacted and Shortened say that the input lost a secret, or a large value.
	Redacted  bool `json:"redacted,omitempty"`
	Shortened bool `json:"shortened,omitempty"`
	// Detail is the config's log.detail. Omitted says that some text was logged by size only.
	Detail  config.Detail `json:"detail,omitempty"`
	Omitted bool          `json:"omitted,omitempty"`
	// Withheld says why the input and the result are missing, when no mask asked for that.
	Withheld string `json:"withheld,omitempty"`
}

// AgentName is Agent, also for an event from before there were others.
func (c Custom) AgentName() string { return cmp.Or(c.Agent, facts.DefaultAgent) }

// Result is what the layers said. The error stands here because masks reach it here,
// and because EventV1 cannot decode its own error field.
type Result struct {
	Verdict  string                     `json:"verdict"`
	Reason   string                     `json:"reason,omitempty"`
	Findings []decision.Finding         `json:"findings,omitempty"`
	Fields   map[string]json.RawMessage `json:"fields,omitempty"`
	// Remember lists the marks that the session gained.
	Remember []string `json:"remember,omitempty"`
	Error    string   `json:"error,omitempty"`
}

// Parse reads one line of the log.
func Parse(line []byte) (Event, error) {
	var event Event
	if err := json.Unmarshal(line, &event); err != nil {
		return Event{}, err
	}
	return event, event.Check()
}

// line is the event as the log keeps it. Input and Result are compact already, and most of its length.
func (e Event) line() ([]byte, error) {
	input, result := e.Input, e.Result
	e.Input, e.Result = nil, nil
	text, err := json.Marshal(e)
	if err != nil {
		return nil, err
	}
	text = slices.Concat(text[:len(text)-1], member("input", input), member("result", result), []byte("}\n"))
	if !utf8.Valid(text) {
		text = bytes.ToValidUTF8(text, []byte("\ufffd"))
	}
	return text, nil
}

func member(name string, value json.RawMessage) []byte {
	if len(value) == 0 {
		return nil
	}
	return append([]byte(`,"`+name+`":`), value...)
}

// numbered sets Custom.Sequence in a line. It runs while the log is locked, and so encodes nothing.
func numbered(line []byte, number int) []byte {
	at := bytes.Index(line, []byte(`"custom":{"version":`)) + len(`"custom":{`)
	return slices.Concat(line[:at], []byte(`"sequence":`+strconv.Itoa(number)+","), line[at:])
}

// Check fails for JSON that is not an event that this program can read.
func (e Event) Check() error {
	switch {
	case e.DecisionID == "" || e.Custom.Version < 1:
		return errors.New("not a regohook decision")
	case e.Custom.Version > FormatVersion:
		return fmt.Errorf("the decision is in format %d: read it with a newer regohook", e.Custom.Version)
	}
	return nil
}

// Altered reports whether the logged input may differ from the one that was judged.
func (e Event) Altered() bool {
	return e.Custom.Redacted || e.Custom.Omitted || e.Custom.Shortened || len(e.Erased)+len(e.Masked) > 0
}

// Outcome rebuilds the decision from as much as the event holds.
func (e Event) Outcome() judge.Outcome {
	// A mask may have removed or reshaped any part, and what still fits is worth having.
	var described input.Input
	if json.Unmarshal(e.Input, &described) != nil {
		described.Facts.Complete = false
	}
	delete(described.Payload.Fields, "facts")
	var result Result
	_ = json.Unmarshal(e.Result, &result)

	outcome := judge.Outcome{
		ID: e.DecisionID, Time: e.Timestamp, Duration: e.Metrics.Decision, Event: hook.Lookup(e.Custom.Event),
		Input: described, Mode: e.Custom.Mode, Decision: decision.Decision{Findings: result.Findings, Fields: result.Fields},
		Answer: hook.Answer{Reason: result.Reason, Fields: result.Fields, Failed: e.Custom.Failed},
	}
	if e.Custom.Verdict != NoVerdict {
		outcome.Answer.Verdict = hook.Verdict(e.Custom.Verdict)
	}
	if e.Custom.Failed {
		outcome.Err = errors.New(cmp.Or(result.Error, "the log does not hold the error's text"))
	}
	return outcome
}
