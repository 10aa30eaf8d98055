// Package opaconfig interprets OPA's own sections of the config: services, keys, bundles and discovery.
package opaconfig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/keys"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/config"
)

// Config is the OPA configuration in force: the file's, and under it what discovery added.
type Config struct {
	// Bundles are sorted by name.
	Bundles []Bundle
	// Discovery is nil unless the file has that section.
	Discovery *Discovery
	// Notices name what the configuration asks for and regohook does not do.
	Notices []string

	settings config.Config
	sections map[string]json.RawMessage
	services []service
	keys     map[string]*keys.Config
}

// Parse reads the file's own sections. It builds no client and opens no credential.
func Parse(settings config.Config) (Config, error) {
	parsed, err := parse(settings, settings.OPA.All())
	if err == nil && settings.Has("discovery") {
		parsed.Discovery, err = parsed.parseDiscovery()
	}
	if err == nil && parsed.Discovery == nil {
		err = parsed.checkBundleNames()
	}
	if err != nil {
		return Config{}, fmt.Errorf("config %s: %w", settings.Path, err)
	}
	return parsed, nil
}

func parse(settings config.Config, sections map[string]json.RawMessage) (Config, error) {
	c := Config{settings: settings, sections: sections}
	if c.has("bundle") {
		return c, errors.New("the `bundle` section is deprecated and cannot verify a signature: move it under `bundles`")
	}
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		if !c.has(name) {
			continue
		}
		if !slices.Contains(honouredSections(), name) {
			c.ignore(name, "it has no use in a hook")
		} else if err := checkVariables(name, sections[name]); err != nil {
			return c, err
		}
	}
	c.noteIdleKeys()
	for _, step := range []func() error{c.parseKeys, c.parseServices, c.parseBundles} {
		if err := step(); err != nil {
			return c, err
		}
	}
	return c, nil
}

func honouredSections() []string {
	return []string{"services", "keys", "bundles", "discovery", "decision_logs", "status", "labels"}
}

// noteIdleKeys names the keys that tune OPA's own log and status plugins, which regohook does not run.
func (c *Config) noteIdleKeys() {
	for _, path := range []string{
		"decision_logs.request_context", "decision_logs.nd_builtin_cache", "decision_logs.reporting.trigger",
		"decision_logs.reporting.buffer_type", "decision_logs.reporting.buffer_size_limit_bytes",
		"decision_logs.reporting.buffer_size_limit_events", "decision_logs.reporting.max_decisions_per_second",
		"status.trigger", "status.prometheus", "status.prometheus_config",
	} {
		keys := strings.Split(path, ".")
		value := c.sections[keys[0]]
		for _, key := range keys[1:] {
			var members map[string]json.RawMessage
			_ = json.Unmarshal(value, &members) // the uploader reports a misshapen section
			value = members[key]
		}
		if value != nil && string(value) != "false" {
			c.ignore(path, "regohook has its own log and reporter")
		}
	}
}

// Section returns a top-level section as JSON, or nil. Variables in labels are filled in.
func (c Config) Section(name string) json.RawMessage {
	if !c.has(name) {
		return nil
	}
	if name == "labels" {
		if labels, err := rewriteStrings(c.sections[name], nil, expandLeniently); err == nil {
			return labels
		}
	}
	return c.sections[name]
}

// AllBundles lists the discovery bundle, if any, and then the others.
func (c Config) AllBundles() []Bundle {
	if c.Discovery == nil {
		return c.Bundles
	}
	return append([]Bundle{c.Discovery.Bundle}, c.Bundles...)
}

func (c Config) has(section string) bool { return !config.IsEmpty(c.sections[section]) }

func (c *Config) ignore(path, why string) {
	c.Notices = append(c.Notices, fmt.Sprintf("%s in the OPA configuration is ignored: %s", path, why))
}

// checkBundleNames needs the final list of bundles. A misspelt name would leave a bundle unpinned.
func (c *Config) checkBundleNames() error {
	pins := c.settings.BundleRoots
	for _, name := range slices.Sorted(maps.Keys(pins)) {
		if slices.ContainsFunc(c.Bundles, func(each Bundle) bool { return each.Name == name }) {
			continue
		}
		if c.Discovery == nil {
			return fmt.Errorf("regohook.bundle_roots names %q, which is not under `bundles`", name)
		}
		c.Notices = append(c.Notices, fmt.Sprintf("regohook.bundle_roots names %q, which discovery does not give", name))
	}
	for _, each := range c.Bundles {
		if len(c.Bundles) > 1 && each.Roots == nil {
			c.Notices = append(c.Notices, fmt.Sprintf(
				"bundle %q may claim any path that the others leave free: pin it in regohook.bundle_roots", each.Name))
		}
	}
	return nil
}

// decodeStrictly refuses unknown keys, which OPA would drop: a misspelt `signing` must not pass.
func decodeStrictly(path string, text json.RawMessage, into any) error {
	decoder := util.NewJSONDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// The rest of the field's path would name embedded Go types.
		if key := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]; key != "" {
			path += ": " + key
		}
		return fmt.Errorf("%s cannot be of type %s: see OPA's configuration reference", path, wrong.Value)
	}
	if err != nil {
		return fmt.Errorf("%s: %s: correct or remove it", path, strings.Replace(err.Error(), "json: unknown field", "unknown key", 1))
	}
	return nil
}
