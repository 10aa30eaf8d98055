package judge

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// scripted is a layer that answers from a function.
type scripted func(context.Context, policy.Query) (decision.Decision, error)

func (scripted) Name() string { return "scripted" }

func (scripted) Covers(event hook.Event) bool { return event.Name == hook.PreToolUse }

func (s scripted) Evaluate(ctx context.Context, query policy.Query) (decision.Decision, error) {
	return s(ctx, query)
}

func says(document string) scripted {
	return func(_ context.Context, query policy.Query) (decision.Decision, error) {
		return decision.Decode(query.Event, json.RawMessage(document), decision.Rule)
	}
}

var (
	allows   = says(`{"allow":["fine"]}`)
	asks     = says(`{"ask":["sure?"]}`)
	defers   = says(`{"defer":["later"]}`)
	denies   = says(`{"deny":["no"]}`)
	rewrites = says(`{"updatedInput":{"command":"dropdb shop"}}`)
	fails    = scripted(func(context.Context, policy.Query) (decision.Decision, error) {
		return decision.Decision{}, errors.New("it broke")
	})
	panics       = scripted(func(context.Context, policy.Query) (decision.Decision, error) { panic("out of range") })
	deniesDropDB = scripted(func(ctx context.Context, query policy.Query) (decision.Decision, error) {
		if strings.Contains(query.Input.String(), `"programs": ["dropdb"]`) {
			return denies(ctx, query)
		}
		return decision.Decision{}, nil
	})
)

func bash(command string) Call {
	return Call{Payload: hook.BashCall(command, "/home/dev/project"), Env: new(input.Env)}
}

func decide(t *testing.T, judge Judge, call Call) Outcome {
	t.Helper()
	described, err := call.Describe(t.Context(), call.Payload)
	if err != nil {
		return judge.Refuse(call, described, err)
	}
	return judge.Decide(t.Context(), call, described)
}

func with(call Call, change func(*Call)) Call {
	change(&call)
	return call
}

func TestVerdicts(t *testing.T) {
	ls := bash("ls")
	headless := with(ls, func(c *Call) { c.Headless = true })
	subagent := with(headless, func(c *Call) { c.Payload = c.Payload.With("agent_id", []byte(`"a1"`)) })
	uncovered := with(ls, func(c *Call) { c.Payload = c.Payload.With("hook_event_name", []byte(`"ConfigChange"`)) })
	for name, test := range map[string]struct {
		layers     []Layer
		repository Layer
		onError    hook.OnError
		call       Call
		want       hook.Verdict
		failed     bool
	}{
		"no opinion is silence":                {layers: []Layer{says(`{}`)}, call: ls},
		"the strictest wins":                   {layers: []Layer{allows, denies, asks}, call: ls, want: hook.Deny},
		"no layers":                            {call: ls, want: hook.Deny, failed: true},
		"an error":                             {layers: []Layer{allows, fails}, call: ls, want: hook.Deny, failed: true},
		"a panic":                              {layers: []Layer{panics}, call: ls, want: hook.Deny, failed: true},
		"a broken event":                       {layers: []Layer{allows}, call: with(ls, func(c *Call) { c.Err = errors.New("cut") }), want: hook.Deny, failed: true},
		"on_error asks":                        {layers: []Layer{fails}, onError: hook.FailAsk, call: ls, want: hook.Ask, failed: true},
		"on_error never softens a rule":        {layers: []Layer{fails, denies}, onError: hook.FailPass, call: ls, want: hook.Deny, failed: true},
		"an error voids an allow":              {layers: []Layer{fails, allows}, onError: hook.FailPass, call: ls, failed: true},
		"a dropped rewrite asks":               {layers: []Layer{fails, rewrites}, onError: hook.FailPass, call: ls, want: hook.Ask, failed: true},
		"an error on an event with no rules":   {layers: []Layer{fails}, call: uncovered, failed: true},
		"an allow needs complete facts":        {layers: []Layer{allows}, call: bash("$X")},
		"a rewrite is judged":                  {layers: []Layer{rewrites, deniesDropDB}, call: ls, want: hook.Deny},
		"a headless client can defer":          {layers: []Layer{defers}, call: headless, want: hook.Defer},
		"any other is asked":                   {layers: []Layer{defers}, call: ls, want: hook.Ask},
		"and so is a subagent":                 {layers: []Layer{defers}, call: subagent, want: hook.Ask},
		"a halt stops the call too":            {layers: []Layer{says(`{"continue":false}`)}, call: ls, want: hook.Deny},
		"the repository can tighten":           {layers: []Layer{allows}, repository: denies, call: ls, want: hook.Deny},
		"the repository cannot allow":          {layers: []Layer{says(`{}`)}, repository: allows, call: ls},
		"the repository cannot outrank an ask": {layers: []Layer{asks}, repository: defers, call: headless, want: hook.Ask},
	} {
		judge := Judge{Layers: test.layers, OnError: test.onError, Repository: func(string) Layer { return test.repository }}
		if got := decide(t, judge, test.call); got.Answer.Verdict != test.want || (got.Err != nil) != test.failed {
			t.Errorf("%s: got %q, %v", name, got.Answer.Verdict, got.Err)
		}
	}
}

func TestShadowModeKeepsTheVerdictBack(t *testing.T) {
	got := decide(t, Judge{Layers: []Layer{denies}, Mode: config.Shadow}, bash("ls"))
	if got.Answer.Verdict != hook.Deny || got.Response() != (hook.Response{}) {
		t.Errorf("got %+v and %+v", got.Answer, got.Response())
	}
}

func TestARewriteIsJudgedInTheCallsSession(t *testing.T) {
	deniesMarkedDropDB := scripted(func(ctx context.Context, query policy.Query) (decision.Decision, error) {
		if strings.Contains(query.Input.String(), `"customer data": 1`) {
			return deniesDropDB(ctx, query)
		}
		return decision.Decision{}, nil
	})
	call := bash("ls")
	described, err := call.Describe(t.Context(), call.Payload)
	described.Facts.Session.Marks["customer data"] = 1
	got := Judge{Layers: []Layer{rewrites, deniesMarkedDropDB}}.Decide(t.Context(), call, described)
	if err != nil || got.Err != nil || got.Answer.Verdict != hook.Deny {
		t.Errorf("got %q, %v, %v", got.Answer.Verdict, err, got.Err)
	}
}
