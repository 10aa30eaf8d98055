package decision

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// Form says how the entry point is written, which decides what an unknown key means.
type Form int

const (
	// Rule is an object that a rule built: every key must be known.
	Rule Form = iota
	// Package has had its rule names checked, so other keys are helpers.
	Package
	// Unseen comes from a remote OPA: other keys are helpers unless they look like typos.
	Unseen
)

type object = map[string]json.RawMessage

// Decode reads the value of an entry point, as compact JSON, and refuses whatever the contract does not allow.
func Decode(event hook.Event, value json.RawMessage, form Form) (Decision, error) {
	var members object
	if err := as(value, hook.Object, &members); err != nil {
		return Decision{}, fmt.Errorf(`%s %w, such as {"deny": ["the reason"]}`, event.EntryPoint(), err)
	}
	decision, err := decodeMembers(event, members, form)
	if err != nil {
		return Decision{}, fmt.Errorf("%s: %w", event.EntryPoint(), err)
	}
	return decision, nil
}

func decodeMembers(event hook.Event, members object, form Form) (Decision, error) {
	if err := dropHelpers(event, members, form); err != nil {
		return Decision{}, err
	}
	if err := unwrap(event, members, wrapper); err != nil {
		return Decision{}, err
	}
	if event.Blocking == hook.ByBehavior {
		if err := unwrap(event, members, "decision"); err != nil {
			return Decision{}, err
		}
	}

	r := reader{event: event, members: members}
	for _, key := range SetKeys(event) {
		r.set(key)
	}
	remember := r.marks()
	r.directVerdict()
	r.directText("additionalContext", Context)
	r.directText("systemMessage", Warn)
	if name := r.text("hookEventName"); name != "" && name != event.Name {
		r.fail(fmt.Errorf("hookEventName is %q: make it %q, or leave it out", name, event.Name))
	}
	r.passThrough()
	return Decision{Findings: r.findings, Remember: remember, Fields: members}, r.err
}

// dropHelpers removes the keys that are not the event's, or fails on the first that is no helper.
func dropHelpers(event hook.Event, members object, form Form) error {
	keys, hadMembers := Keys(event), len(members) > 0
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if slices.Contains(keys, name) {
			continue
		}
		if !event.Known() && form == Rule && !slices.Contains(hook.Verdicts(), hook.Verdict(name)) {
			continue // nothing is known of a new event's fields
		}
		if form != Package {
			if err := CheckHelper(event, name); err != nil {
				return err
			}
		}
		if form == Rule {
			return fmt.Errorf("unknown key %q: %s", name, suggest.Hint(name, keys))
		}
		delete(members, name)
	}
	if form == Unseen && hadMembers && len(members) == 0 {
		return fmt.Errorf("no key is known: %s", suggest.Hint("", keys))
	}
	return nil
}

// unwrap lifts the members of a nested object, as Claude Code's own shapes have them, to the top.
func unwrap(event hook.Event, members object, key string) error {
	value, ok := members[key]
	if !ok {
		return nil
	}
	delete(members, key)
	var inner object
	if err := as(value, hook.Object, &inner); err != nil {
		return fmt.Errorf("%s %w", key, err)
	}
	if err := dropHelpers(event, inner, Rule); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	for _, name := range slices.Sorted(maps.Keys(inner)) {
		if _, twice := members[name]; twice || name == key || name == wrapper {
			return fmt.Errorf("%s is given both inside and outside %s: keep one", name, key)
		}
		members[name] = inner[name]
	}
	return nil
}

// reader turns members into findings, removing each as it goes, and keeps the first error.
type reader struct {
	event    hook.Event
	members  object
	findings []Finding
	err      error
}

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

func (r *reader) take(key string) (json.RawMessage, bool) {
	value, ok := r.members[key]
	delete(r.members, key)
	return value, ok
}

func (r *reader) text(key string) string {
	var text string
	if value, ok := r.take(key); ok {
		if err := as(value, hook.String, &text); err != nil {
			r.fail(fmt.Errorf("%s %w", key, err))
		}
	}
	return text
}

func (r *reader) directText(key string, level Level) {
	if text := r.text(key); text != "" {
		r.findings = append(r.findings, Finding{Level: level, Reason: text})
	}
}

func (r *reader) set(key string) {
	value, ok := r.take(key)
	if !ok {
		return
	}
	var entries []json.RawMessage
	if value[0] != '[' || json.Unmarshal(value, &entries) != nil {
		r.fail(notASet(key, value))
		return
	}
	for _, entry := range entries {
		finding, err := decodeFinding(entry)
		if err != nil {
			r.fail(fmt.Errorf("%s: %w", key, err))
		}
		if finding.Level != Waived || key != string(Shadow) {
			finding.Level = Level(key)
		}
		r.findings = append(r.findings, finding)
	}
}

func (r *reader) marks() (marks []string) {
	if value, ok := r.take(RememberKey); ok {
		if err := cmp.Or(checkType(value, hook.Strings), json.Unmarshal(value, &marks)); err != nil {
			r.fail(fmt.Errorf("%s %w: write `%[1]s contains \"a name\" if { ... }`", RememberKey, err))
		}
	}
	return marks
}

func notASet(key string, value json.RawMessage) error {
	fix := fmt.Sprintf("write `%s contains \"the reason\" if { ... }`", key)
	if key == string(hook.Allow) && typeName(value) == string(hook.Boolean) {
		fix = "in Claude Code an allow skips the user's prompt, so leave it out for no objection, or " + fix
	}
	return fmt.Errorf("%s is %s, and must be a set: %s", key, typeName(value), fix)
}

func decodeFinding(entry json.RawMessage) (Finding, error) {
	var finding Finding
	if as(entry, hook.String, &finding.Reason) == nil {
		return finding, nil
	}
	inner := reader{}
	if as(entry, hook.Object, &inner.members) != nil {
		return finding, fmt.Errorf(`an entry is %s, and must be a string or {"id": ..., "reason": ...}`, typeName(entry))
	}
	if inner.members["reason"] == nil && inner.members["msg"] == nil {
		return finding, errors.New(`an entry has no "reason": add one`)
	}
	finding.ID, finding.Reason = inner.text("id"), cmp.Or(inner.text("reason"), inner.text("msg"))
	finding.Repeat = string(inner.members["repeat"]) == "true"
	if string(inner.members["waived"]) == "true" {
		finding.Level = Waived
	}
	finding.Approval = inner.text("approval_key")
	finding.Settled = string(inner.members["settled"]) == "true"
	if inner.members["subject"] != nil || inner.members["approval"] != nil {
		finding.Entry = string(entry)
	}
	return finding, inner.err
}

// directVerdict reads a verdict that is given in Claude Code's own words.
func (r *reader) directVerdict() {
	verdictKey, reasonKey := directKeys(r.event)
	if verdictKey == "" {
		return
	}
	_, given := r.members[verdictKey]
	word, reason := r.text(verdictKey), r.text(reasonKey)
	if !given {
		return
	}
	verdict, words := hook.Verdict(word), SetKeys(r.event)[:len(r.event.Verdicts)]
	if verdictKey == "decision" {
		verdict, words = hook.Deny, []string{"block"}
	}
	if !slices.Contains(words, word) {
		r.fail(fmt.Errorf("%s is %q, which the %s event cannot carry: %s", verdictKey, word, r.event.Name, suggest.Hint(word, words)))
	}
	r.findings = append(r.findings, Finding{Level: Level(verdict), Reason: reason})
}

// passThrough checks the members that are left, which go to Claude Code as they are.
func (r *reader) passThrough() {
	for _, name := range slices.Sorted(maps.Keys(r.members)) {
		want := hook.Value
		for _, field := range r.event.Fields() {
			if field.Name == name {
				want = field.Type
			}
		}
		if err := checkType(r.members[name], want); err != nil {
			r.fail(fmt.Errorf("%s %w", name, err))
		}
	}
	if action, ok := r.members["action"]; ok && r.event.Blocking == hook.ByAction {
		switch string(action) {
		case `"accept"`:
		case `"decline"`, `"cancel"`:
			r.findings = append(r.findings, Finding{Level: Level(hook.Deny)})
		default:
			r.fail(fmt.Errorf("action is %s: use one of accept, decline, cancel", action))
		}
	}
}
