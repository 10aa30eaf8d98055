package decision

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/hook"
)

func respond(event string, form Form, value string) (string, error) {
	decided, err := Decode(hook.Lookup(event), json.RawMessage(value), form)
	return hook.Lookup(event).Respond(decided.Answer()).Stdout, err
}

func TestDecodeMapsToTheClientsShape(t *testing.T) {
	tool := func(members string) string {
		return `{"hookSpecificOutput":{"hookEventName":"PreToolUse",` + members + `}}`
	}
	for _, test := range []struct{ event, value, want string }{
		{"PreToolUse", `{}`, ``},
		{"PreToolUse", `{"deny":[],"ask":[]}`, ``},
		{"PreToolUse", `{"shadow":["x"]}`, ``},
		{"PreToolUse", `{"allow":["a"],"ask":["b"]}`, tool(`"permissionDecision":"ask","permissionDecisionReason":"b"`)},
		{"PreToolUse", `{"ask":["a"],"defer":["b"]}`, tool(`"permissionDecision":"defer","permissionDecisionReason":"b"`)},
		{
			"PreToolUse", `{"defer":["a"],"deny":["z",{"msg":"y"},{"id":"i","reason":"x","more":1},"z"]}`,
			tool(`"permissionDecision":"deny","permissionDecisionReason":"[i] x\ny\nz"`),
		},
		{"PreToolUse", `{"permissionDecision":"allow","deny":["no"]}`, tool(`"permissionDecision":"deny","permissionDecisionReason":"no"`)},
		{"PreToolUse", `{"deny":[""]}`, tool(`"permissionDecision":"deny","permissionDecisionReason":"Denied by policy."`)},
		{"PreToolUse", tool(`"permissionDecision":"allow"`), tool(`"permissionDecision":"allow"`)},
		{"PreToolUse", `{"updatedInput":{"n":9007199254740993}}`, tool(`"updatedInput":{"n":9007199254740993}`)},
		{"PreToolUse", `{"warn":["w"],"systemMessage":"m"}`, `{"systemMessage":"m\nw"}`},
		{
			"PreToolUse", `{"deny":["no"],"context":["use rg"]}`,
			`{"hookSpecificOutput":{"additionalContext":"use rg","hookEventName":"PreToolUse",` +
				`"permissionDecision":"deny","permissionDecisionReason":"no\nuse rg"}}`,
		},
		{"Stop", `{"decision":"block","reason":"r"}`, `{"decision":"block","reason":"r"}`},
		{
			"PermissionRequest", `{"hookSpecificOutput":{"decision":{"behavior":"deny","message":"m"}}}`,
			`{"hookSpecificOutput":{"decision":{"behavior":"deny","message":"m"},"hookEventName":"PermissionRequest"}}`,
		},
		{"Later", `{"novel":1}`, `{"hookSpecificOutput":{"hookEventName":"Later","novel":1}}`},
	} {
		if got, err := respond(test.event, Rule, test.value); err != nil || got != test.want {
			t.Errorf("%s %s\n got %s, %v\nwant %s", test.event, test.value, got, err, test.want)
		}
	}
}

func TestDecodeRefusesWhatCouldFailOpen(t *testing.T) {
	for _, test := range []struct {
		event       string
		form        Form
		value, want string
	}{
		{"PreToolUse", Rule, `true`, "is a boolean, and must be an object"},
		{"PreToolUse", Rule, `null`, "is null"},
		{"PreToolUse", Rule, `"deny"`, "is a string"},
		{"PreToolUse", Rule, `{"denny":["x"]}`, `did you mean "deny"`},
		{"PreToolUse", Rule, `{"permission_decision":"deny"}`, `did you mean "permissionDecision"`},
		{"PreToolUse", Rule, `{"verdict":"deny"}`, `unknown key "verdict"`},
		{"PreToolUse", Package, `{"hookSpecificOutput":{"verdict":"deny"}}`, `unknown key "verdict"`},
		{"PreToolUse", Package, `{"allow":true}`, "skips the user's prompt"},
		{"PreToolUse", Package, `{"deny":false}`, "deny contains"},
		{"PreToolUse", Package, `{"deny":"no"}`, "must be a set"},
		{"PreToolUse", Package, `{"deny":{"no":true}}`, "must be a set"},
		{"PreToolUse", Package, `{"deny":[1]}`, "an entry is a number"},
		{"PreToolUse", Package, `{"deny":[{"id":"x"}]}`, `no "reason"`},
		{"PreToolUse", Package, `{"deny":[{"reason":null}]}`, "reason is null"},
		{"PreToolUse", Rule, `{"permissionDecision":"DENY"}`, `did you mean "deny"`},
		{"PreToolUse", Rule, `{"permissionDecision":"block"}`, "use one of deny, defer, ask, allow"},
		{"PreToolUse", Rule, `{"permissionDecision":""}`, "cannot carry"},
		{"PreToolUse", Rule, `{"permissionDecision":"deny","additionalContext":null}`, "additionalContext is null"},
		{"PreToolUse", Rule, `{"updatedInput":[]}`, "must be an object"},
		{"PreToolUse", Rule, `{"continue":"false"}`, "must be a boolean"},
		{"PreToolUse", Rule, `{"hookEventName":"Stop"}`, "hookEventName"},
		{"PreToolUse", Rule, `{"deny":[],"hookSpecificOutput":{"deny":[]}}`, "keep one"},
		{"PreToolUse", Unseen, `{"denied":["x"],"ask":[]}`, `did you mean "deny"`},
		{"PreToolUse", Unseen, `{"violations":["x"]}`, "no key is known"},
		{"Stop", Rule, `{"ask":["x"]}`, "cannot carry"},
		{"SessionStart", Rule, `{"watchPaths":[1]}`, "has an item that is a number"},
		{"Elicitation", Rule, `{"action":"refuse"}`, "accept, decline, cancel"},
		{"Later", Rule, `{"deny":["x"]}`, "cannot carry"},
	} {
		if _, err := respond(test.event, test.form, test.value); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s %s: got %v, want an error with %q", test.event, test.value, err, test.want)
		}
	}
}

func TestMergeFields(t *testing.T) {
	field := func(name, value string) Decision {
		return Decision{Fields: map[string]json.RawMessage{name: json.RawMessage(value)}}
	}
	for _, test := range []struct{ name, first, second, want string }{
		{"continue", `true`, `false`, `false`},
		{"continue", `false`, `true`, `false`},
		{"watchPaths", `["a"]`, `["b"]`, `["a","b"]`},
		{"watchPaths", `[]`, `["b"]`, `["b"]`},
		{"updatedInput", `{"a":1}`, `{"a":1}`, `{"a":1}`},
		{"updatedInput", `{"a":1}`, `{"a":2}`, ``},
	} {
		merged, err := field(test.name, test.first).Merge(field(test.name, test.second))
		if got := string(merged.Fields[test.name]); (err != nil) != (test.want == "") || err == nil && got != test.want {
			t.Errorf("%+v: got %s, %v", test, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(uint8(0), `{"deny":["x",{"id":"a","msg":"b"}],"context":["c"],"continue":false}`)
	f.Add(uint8(2), `{"hookSpecificOutput":{"decision":{"behavior":"allow","updatedPermissions":[{}]}}}`)
	f.Add(uint8(31), `{"action":"cancel","content":{}}`)
	f.Fuzz(func(t *testing.T, which uint8, value string) {
		event := hook.Events()[int(which)%len(hook.Events())]
		stdout, err := respond(event.Name, Form(which%3), value)
		if err != nil || stdout == "" || event.Name == hook.WorktreeCreate {
			return
		}
		var top, specific map[string]json.RawMessage
		if err := json.Unmarshal([]byte(stdout), &top); err != nil {
			t.Fatalf("%s: %v", stdout, err)
		}
		_ = json.Unmarshal(top[wrapper], &specific)
		for _, members := range []map[string]json.RawMessage{top, specific} {
			for name, member := range members {
				if string(member) == "null" {
					t.Fatalf("%s is null in %s", name, stdout)
				}
			}
		}
	})
}
