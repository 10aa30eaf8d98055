package audit

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// masks are the system.log.mask and system.log.drop rules in force.
type masks struct {
	maskPath, dropPath []string
	masking, dropping  []*policy.Policy
	// unknown is true when a layer that may hold a mask did not load.
	unknown   bool
	loadError string
}

func masksOf(stack layers.Stack, sink config.DecisionLogs, failure error) masks {
	m := masks{maskPath: dataPath(sink.Mask), dropPath: dataPath(sink.Drop)}
	if err := cmp.Or(stack.LoadErr(), failure); err != nil {
		m.loadError = err.Error()
	}
	for _, layer := range stack.Compiled() {
		if layer.Defines(m.maskPath...) {
			m.masking = append(m.masking, layer)
		}
		if layer.Defines(m.dropPath...) {
			m.dropping = append(m.dropping, layer)
		}
	}
	m.unknown = stack.MayLack(m.maskPath[len(m.maskPath)-1])
	return m
}

func dataPath(path string) []string { return strings.Split(strings.Trim(path, "/"), "/") }

func (m masks) any() bool { return len(m.masking)+len(m.dropping) > 0 }

// apply shows the rules the whole event and masks the one that is logged, unless it is to be dropped.
// A drop rule that fails drops nothing.
func (m masks) apply(ctx context.Context, whole Event, event *Event) (dropped bool, err error) {
	text, err := json.Marshal(whole)
	if err != nil {
		return false, err
	}
	seen, err := ast.ValueFromReader(bytes.NewReader(text))
	if err != nil {
		return false, err
	}
	for _, layer := range m.dropping {
		if value, _ := layer.Value(ctx, seen, m.dropPath...); string(value) == "true" {
			return true, nil
		}
	}
	var rules []maskRule
	for _, layer := range m.masking {
		value, err := layer.Value(ctx, seen, m.maskPath...)
		if err == nil {
			rules, err = appendMaskRules(rules, value)
		}
		if err != nil {
			return false, fmt.Errorf("data.%s: %w", strings.Join(m.maskPath, "."), err)
		}
	}
	return false, event.mask(rules)
}

func (e *Event) mask(rules []maskRule) error {
	if len(rules) == 0 {
		return nil
	}
	var input, result any
	err := util.UnmarshalJSON(e.Input, &input)
	if err == nil {
		err = util.UnmarshalJSON(e.Result, &result)
	}
	if err != nil {
		return err
	}
	parts := map[string]any{"input": input, "result": result}
	for _, rule := range rules {
		switch {
		case !rule.apply(parts):
		case rule.upsert:
			e.Masked = append(e.Masked, rule.pointer())
		default:
			e.Erased = append(e.Erased, rule.pointer())
		}
	}
	e.Custom.follow(parts)
	for name, into := range map[string]*json.RawMessage{"input": &e.Input, "result": &e.Result} {
		if *into = nil; parts[name] != nil {
			if *into, err = json.Marshal(parts[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

// follow takes the fields that are copies of the input from what the masks left of it.
func (c *Custom) follow(parts map[string]any) {
	input, _ := parts["input"].(map[string]any)
	known, _ := input["facts"].(map[string]any)
	text := func(object map[string]any, key string) string {
		value, _ := object[key].(string)
		return name(value)
	}
	c.User, c.Host, c.Session = text(known, "user"), text(known, "host"), text(input, "session_id")
	c.AgentID, c.AgentType = text(input, "agent_id"), text(input, "agent_type")
	c.Tool, c.ToolUse = text(input, "tool_name"), text(input, "tool_use_id")
}
