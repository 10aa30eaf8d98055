package hook

import (
	"slices"
	"strings"
)

// Verdict is what a policy says of a call. The empty verdict is no opinion.
type Verdict string

// The verdicts.
const (
	Deny  Verdict = "deny"
	Defer Verdict = "defer"
	Ask   Verdict = "ask"
	Allow Verdict = "allow"
)

// Verdicts lists the verdicts, strictest first.
func Verdicts() []Verdict { return []Verdict{Deny, Defer, Ask, Allow} }

// Blocking is the shape in which an event takes a verdict.
type Blocking int

// The shapes.
const (
	CannotBlock          Blocking = iota
	ByPermissionDecision          // hookSpecificOutput.permissionDecision
	ByBehavior                    // hookSpecificOutput.decision.behavior
	ByDecisionBlock               // top-level "decision": "block"
	ByExitStatus                  // exit 2 with the reason on stderr, and "block" for http hooks
	ByAction                      // hookSpecificOutput.action
)

// Failure is what an error does to an event.
type Failure int

// The failure modes.
const (
	Notify          Failure = iota // tell the user, and block nothing
	Refuse                         // the event is a gate
	RefuseIfCovered                // refuse where the policy has an entry point for it
)

// Type is the JSON type of an output field.
type Type string

// The types, worded for error messages.
const (
	String  Type = "a string"
	Boolean Type = "a boolean"
	Object  Type = "an object"
	Strings Type = "a list of strings"
	Objects Type = "a list of objects"
	Value   Type = "any value but null"
)

// Field is an output that passes from the policy to Claude Code as it is.
type Field struct {
	Name string
	Type Type
}

// Event is one row of the event table.
type Event struct {
	Name string
	// Input names the fields that the event adds to the common ones.
	Input    []string
	Verdicts []Verdict
	Blocking Blocking
	// Context is true when the event carries additionalContext.
	Context bool
	// Outputs are the event's other fields in hookSpecificOutput.
	Outputs []Field
	Failure Failure

	unknown bool
}

// Known is false for an event that is newer than this program.
func (e Event) Known() bool { return !e.unknown }

// Package is the event's segment in data.claude.<package>.decision.
func (e Event) Package() string { return strings.ToLower(e.Name) }

// EntryPoint is the Rego path that decides the event.
func (e Event) EntryPoint() string { return "data.claude." + e.Package() + ".decision" }

// Fallback is the event whose entry point serves when the policy has none for this one.
func (e Event) Fallback() (Event, bool) {
	return Lookup(PreToolUse), e.Name == PreSkillShellCommand
}

// Carries reports whether the event can take the verdict.
func (e Event) Carries(verdict Verdict) bool { return slices.Contains(e.Verdicts, verdict) }

// Fields lists every output that passes through: the top-level ones, then the event's own.
func (e Event) Fields() []Field { return append(topLevelFields(), e.Outputs...) }

func topLevelFields() []Field {
	return []Field{{"continue", Boolean}, {"stopReason", String}, {"suppressOutput", Boolean}, {"terminalSequence", String}}
}

// Lookup finds an event by name. One that is not in the table takes direct fields as they come.
func Lookup(name string) Event {
	for _, event := range Events() {
		if event.Name == name {
			return event
		}
	}
	return Event{Name: name, Context: true, unknown: true}
}
