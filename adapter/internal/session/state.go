// Package session keeps what is remembered between the calls of a session, and the calls that
// wait for `regohook approve`.
package session

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/regohook/regohook/adapter/internal/hook"
)

const formatVersion = 1

// The bounds that keep a state small. Past the first two a call is refused, since a mark that was
// dropped could lift a rule. Past the others the oldest entry goes.
const (
	maxMarks     = 1000
	maxMarkBytes = 256
	maxApproved  = 500
	maxRecent    = 64
)

// State is one session's memory. The zero value is a session in which nothing has happened.
type State struct {
	Version int `json:"version"`
	// Started and Seen are the times of the first call and of a recent one, in seconds since 1970.
	Started int64 `json:"started"`
	Seen    int64 `json:"seen"`
	// Lost is true when the session had begun before this state did.
	Lost     bool           `json:"lost,omitempty"`
	Marks    map[string]int `json:"marks,omitempty"`
	Approved []string       `json:"approved,omitempty"`
	// Recent is what the latest calls added to Marks, so that a second pass can take the place of the first.
	Recent []Counted `json:"recent,omitempty"`
	Asks   []Ask     `json:"asks,omitempty"`
}

// Counted is the marks that one call added.
type Counted struct {
	Call  string   `json:"call"`
	Marks []string `json:"marks"`
}

// Ask is a question to a person, whose answer is not yet known.
type Ask struct {
	Decision string   `json:"decision"`
	ToolUse  string   `json:"tool_use"`
	AgentID  string   `json:"agent_id,omitempty"`
	Time     int64    `json:"time"`
	Rules    []string `json:"rules,omitempty"`
	// Approvals are the keys that a yes adds to State.Approved.
	Approvals []string `json:"approvals,omitempty"`
}

// CallOf names the call that an event is about, the same in both passes of a managed hook. It is
// empty for an event without an id. The command counts too, since some gateways repeat ids.
func CallOf(payload hook.Payload) string {
	if payload.Text("tool_use_id") == "" {
		return ""
	}
	if payload.Sender != nil { // whose calls may share an id
		return digest(payload.EventName(), payload.Text("tool_use_id"), ActOf(payload))
	}
	var arguments hook.Payload
	_ = json.Unmarshal(payload.Fields["tool_input"], &arguments.Fields) // any other shape has no command
	return digest(payload.EventName(), payload.Text("tool_use_id"), payload.Text("tool_name"), arguments.Text("command"))
}

func digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:16])
}

// MarksBefore returns the marks without those of the call's own earlier pass.
func (s State) MarksBefore(call string) map[string]int {
	marks := map[string]int{}
	maps.Copy(marks, s.Marks)
	for _, counted := range s.Recent {
		if counted.Call != call {
			continue
		}
		for _, name := range counted.Marks {
			if marks[name]--; marks[name] <= 0 {
				delete(marks, name)
			}
		}
	}
	return marks
}

// HasCounted reports whether an earlier pass of the call added marks.
func (s State) HasCounted(call string) bool {
	return slices.ContainsFunc(s.Recent, func(counted Counted) bool { return counted.Call == call })
}

// Count adds one to each of the names, in place of what an earlier pass of the call added.
func (s *State) Count(call string, names []string) error {
	marks := s.MarksBefore(call)
	for _, name := range names {
		if marks[name]++; len(name) > maxMarkBytes || len(marks) > maxMarks {
			return fmt.Errorf("remember: a session holds at most %d marks of %d bytes each: use fewer or shorter names", maxMarks, maxMarkBytes)
		}
	}
	s.Marks = marks
	s.Recent = slices.DeleteFunc(s.Recent, func(counted Counted) bool { return counted.Call == call })
	if call != "" && len(names) > 0 {
		s.Recent = latest(append(s.Recent, Counted{call, names}), maxRecent)
	}
	return nil
}

// Await notes an ask.
func (s *State) Await(ask Ask) { s.Asks = latest(append(s.Asks, ask), maxRecent) }

// End forgets the ask about a tool use, keeps its keys if it was approved, and returns it.
func (s *State) End(toolUse string, approved bool) (Ask, bool) {
	at := slices.IndexFunc(s.Asks, func(ask Ask) bool { return ask.ToolUse == toolUse })
	if at < 0 {
		return Ask{}, false
	}
	ask := s.Asks[at]
	s.Asks = slices.Concat(s.Asks[:at], s.Asks[at+1:])
	for _, key := range ask.Approvals {
		if approved && !slices.Contains(s.Approved, key) {
			s.Approved = latest(append(s.Approved, key), maxApproved)
		}
	}
	return ask, true
}

func latest[T any](items []T, count int) []T { return items[max(0, len(items)-count):] }
