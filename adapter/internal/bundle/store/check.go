package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/engine/keyfile"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// trials is how often a slow call is tried, since the machine may only have been busy.
const trials = 3

func policyOptions(settings config.Config, effective opaconfig.Config, printTo io.Writer) policy.Options {
	options := policy.OptionsFrom(settings, printTo)
	options.DecisionLogs, options.BesidePack = effective.Section("decision_logs"), settings.Builtin
	return options
}

func verifiedOf(members []member) []*Verified {
	var set []*Verified
	for _, each := range members {
		set = append(set, each.verified)
	}
	return set
}

func merge(set []*Verified) (policy.Source, error) {
	var sources []policy.Source
	for _, each := range set {
		sources = append(sources, each.Source)
	}
	return policy.Merge(LayerName, sources...)
}

// compile fails unless the bundles compile together, under the built-ins allowed, and have a sound
// entry point. No bundles give no policy.
func compile(options policy.Options, set []*Verified) (*policy.Policy, error) {
	if len(set) == 0 {
		return nil, nil
	}
	source, err := merge(set)
	if err != nil {
		return nil, err
	}
	compiled, err := policy.Compile(source, options)
	if err != nil {
		return nil, err
	}
	return compiled, errors.Join(compiled.CheckCoverage(), compiled.CheckVerdicts(), checkPrograms(compiled))
}

func checkPrograms(compiled *policy.Policy) error {
	entries, err := compiled.Value(context.Background(), ast.NewObject(), "claude", "programs")
	if err == nil {
		_, err = programs.Extend(entries)
	}
	if err != nil {
		return fmt.Errorf("data.claude.programs: %w", err)
	}
	return nil
}

// Admit fails unless the bundles compile together, and a hook would have their answer to each of a
// few ordinary calls within half of its timeout. A slower policy would lock every machine.
func Admit(options policy.Options, timeout time.Duration, set ...*Verified) error {
	compiled, err := compile(options, set)
	if err != nil {
		return err
	}
	content, err := compiled.Prepare(nil)
	if err != nil {
		return err
	}
	file, err := keyfile.Open(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return err
	}
	options.AllowNet = []string{} // a rule that posts a message must not do so for a made-up call
	for name, call := range ordinaryCalls(compiled) {
		answers := false
		for trial := 0; trial < trials && !answers; trial++ {
			answers = answersWithin(timeout/2, policy.Prepared(file.Get), options, call)
		}
		if !answers {
			return fmt.Errorf("it is too slow: it has no answer to %s within %s, half of regohook.timeout. "+
				"Look data up by key instead of going through it, and keep rules behind cheap conditions", name, timeout/2)
		}
	}
	return nil
}

// answersWithin counts an error as an answer: a made-up call may lack what a rule needs.
func answersWithin(limit time.Duration, shelf policy.Shelf, options policy.Options, call hook.Payload) bool {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	_, _ = deadline.Await(ctx, func() (any, error) {
		described, _ := input.Build(call, input.Env{Home: "/home/user"})
		value, err := policy.InputValue(described.Payload, described.Facts)
		if err != nil {
			return nil, err
		}
		opened, err := policy.Open(LayerName, shelf, options)
		if err != nil {
			return nil, err
		}
		return opened.Evaluate(ctx, policy.Query{Event: call.Event(), Input: value})
	})
	return ctx.Err() == nil
}

// ordinaryCalls are everyday tool calls, and a bare one for each other event that the policy serves.
func ordinaryCalls(compiled *policy.Policy) map[string]hook.Payload {
	const project = "/home/user/project"
	listing := hook.BashCall("ls", project)
	calls := map[string]hook.Payload{
		"a shell command": hook.BashCall("git status && npm test && curl https://example.com > page.html", project),
		"a Read":          hook.ToolCall("Read", json.RawMessage(`{"file_path": "main.go"}`), project),
		"a Write":         hook.ToolCall("Write", json.RawMessage(`{"file_path": "main.go", "content": "package main"}`), project),
	}
	for _, event := range hook.Events() {
		if compiled.Covers(event) {
			calls["a "+event.Name+" event"] = listing.With("hook_event_name", fmt.Appendf(nil, "%q", event.Name))
		}
	}
	return calls
}
