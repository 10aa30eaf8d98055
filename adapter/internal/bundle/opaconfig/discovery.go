package opaconfig

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// Discovery is the bundle that gives the rest of the configuration. Only the file's own keys verify it.
type Discovery struct {
	Bundle

	decision string
}

func (c *Config) parseDiscovery() (*Discovery, error) {
	var given struct {
		source

		Decision string `json:"decision"`
		Name     string `json:"name"`
		Prefix   string `json:"prefix"`
	}
	if err := decodeStrictly("discovery", c.sections["discovery"], &given); err != nil {
		return nil, err
	}
	if given.Resource == "" && given.Name == "" {
		return nil, errors.New("discovery needs a resource")
	}
	given.Resource = cmp.Or(given.Resource, strings.Trim(cmp.Or(given.Prefix, "bundles"), "/")+"/"+strings.Trim(given.Name, "/"))
	parsed, err := c.newBundle("discovery", "discovery", given.source)
	if err != nil {
		return nil, fmt.Errorf("discovery: %w", err)
	}
	return &Discovery{Bundle: parsed, decision: cmp.Or(given.Decision, given.Name)}, nil
}

// Discover adds the configuration that a verified discovery bundle yields. The file wins every
// conflict, and its own services and keys stay exactly as they are.
func (c Config) Discover(ctx context.Context, source policy.Source) (Config, error) {
	// Every hook evaluates it, so one that takes longer than a decision may is of no use.
	ctx, cancel := context.WithTimeout(ctx, time.Duration(c.settings.Timeout))
	defer cancel()
	text, err := c.evaluate(ctx, source)
	if err != nil {
		return c, err
	}
	var sections map[string]json.RawMessage
	if err := decodeStrictly("the discovered configuration", text, &sections); err != nil {
		return c, err
	}
	if _, found := sections["regohook"]; found {
		return c, errors.New("the discovered configuration has a regohook section, which only the config file can set: remove it")
	}
	discovered, err := parse(c.settings, c.over(sections))
	if err == nil {
		discovered.Discovery = c.Discovery
		err = discovered.checkBundleNames()
	}
	if err != nil {
		return c, fmt.Errorf("the discovered configuration: %w", err)
	}
	if len(discovered.Bundles) == 0 && !c.settings.Builtin && len(c.settings.Policy) == 0 && c.settings.Remote == nil {
		return c, errors.New("the discovered configuration names no bundle, and the config has no other policy: check discovery.decision")
	}
	if sections["discovery"] != nil {
		discovered.ignore("the discovered `discovery`", "only the config file can set it")
	}
	for _, notice := range c.Notices {
		if !slices.Contains(discovered.Notices, notice) {
			discovered.Notices = append(discovered.Notices, notice)
		}
	}
	return discovered, nil
}

func (c Config) over(discovered map[string]json.RawMessage) map[string]json.RawMessage {
	const wholeEntries, everyLevel = 1, 8
	merged := maps.Clone(discovered)
	if merged == nil {
		merged = map[string]json.RawMessage{}
	}
	for name, text := range c.sections {
		switch name {
		case "discovery":
			merged[name] = text
		case "services":
			merged[name] = overlay(servicesByName(merged[name]), servicesByName(text), wholeEntries)
		case "keys":
			merged[name] = overlay(merged[name], text, wholeEntries)
		default:
			merged[name] = overlay(merged[name], text, everyLevel)
		}
	}
	if c.settings.Log.On() {
		config.UseFirstService(merged, "decision_logs")
	}
	config.UseFirstService(merged, "status")
	return merged
}

// overlay merges two objects to a depth. Below it, and for any other value, the upper one wins.
func overlay(lower, upper json.RawMessage, depth int) json.RawMessage {
	var below, above map[string]json.RawMessage
	if depth == 0 || json.Unmarshal(lower, &below) != nil || json.Unmarshal(upper, &above) != nil || below == nil {
		return upper
	}
	for key, value := range above {
		below[key] = overlay(below[key], value, depth-1)
	}
	merged, _ := json.Marshal(below) // each part was decoded from JSON
	return merged
}

func servicesByName(section json.RawMessage) json.RawMessage {
	var list []json.RawMessage
	if json.Unmarshal(section, &list) != nil {
		return section
	}
	byName := map[string]json.RawMessage{}
	for _, text := range list {
		var entry struct{ Name string }
		_ = json.Unmarshal(text, &entry) // parseServices reports a misshapen entry
		byName[entry.Name] = text
	}
	section, _ = json.Marshal(byName)
	return section
}

// evaluate gives the policy an opa.runtime() with the file's labels but no environment.
func (c Config) evaluate(ctx context.Context, source policy.Source) (json.RawMessage, error) {
	runtime, err := ast.InterfaceToValue(map[string]any{
		"version": version.Version, "config": map[string]json.RawMessage{"labels": c.sections["labels"]},
	})
	if err != nil {
		return nil, err
	}
	path := strings.FieldsFunc(c.Discovery.decision, func(char rune) bool { return char == '/' || char == '.' })
	value, err := source.Value(ctx, runtime, path...)
	if err == nil && value == nil {
		err = fmt.Errorf("data.%s is undefined: check discovery.decision", strings.Join(path, "."))
	}
	return value, err
}
