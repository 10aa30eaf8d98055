package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

const sectionName = "regohook"

// topLevelKeys are the keys of an OPA configuration, and ours.
func topLevelKeys() []string {
	return []string{
		sectionName, "services", "keys", "bundles", "bundle", "discovery", "decision_logs", "status", "labels",
		"persistence_directory", "plugins", "caching", "nd_builtin_cache", "default_decision",
		"default_authorization_decision", "distributed_tracing", "metrics_export", "server", "storage",
	}
}

// Parse reads the text of a config file that stands at the absolute path.
func Parse(path string, text []byte) (Config, error) {
	config := Default()
	config.Path = path
	root, err := onlyDocument(text)
	if err != nil || root == nil {
		return config, err
	}
	if err := checkKeys(root, "", topLevelKeys()); err != nil {
		return config, err
	}

	var file struct {
		Section  yaml.Node   `yaml:"regohook"`
		StateDir string      `yaml:"persistence_directory"`
		OPA      OPASections `yaml:",inline"`
	}
	if err := root.Decode(&file); err != nil {
		return config, err
	}
	if !file.Section.IsZero() {
		if err := checkShape(&file.Section, sectionName, reflect.TypeFor[Section]()); err != nil {
			return config, err
		}
		if err := file.Section.Decode(&config.Section); err != nil {
			return config, err
		}
	}

	if config.OPA = file.OPA; config.Log.On() {
		UseFirstService(config.OPA, "decision_logs")
	}
	UseFirstService(config.OPA, "status")
	if file.StateDir != "" {
		if config.StateDir, err = config.resolveStateDir(file.StateDir); err != nil {
			return config, err
		}
	}
	for i, path := range config.Policy {
		if startsAtHome(path) && !exists(config.Resolve(path)) {
			return config, fmt.Errorf("regohook.policy has %s, with which HOME could pick the policy: write the path out", path)
		}
		config.Policy[i] = config.Resolve(path)
	}
	err = errors.Join(config.validate(), config.finishBundles(), config.finishAudit(), config.finishService())
	return config, err
}

// onlyDocument returns the file's mapping, or nil for a file that holds nothing.
func onlyDocument(text []byte) (*yaml.Node, error) {
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, fmt.Errorf("%w: look for a tab, a non-breaking space, a Markdown fence, or `: ` outside quotes", err)
		case document.Content[0].Tag == nullTag:
		case root != nil:
			return nil, fmt.Errorf("line %d: a second YAML document would be ignored: remove the --- and merge the two", document.Line)
		default:
			root = document.Content[0]
		}
	}
}

func (s Section) validate() error {
	if err := oneOf("mode", string(s.Mode), string(Enforce), string(Shadow)); err != nil {
		return err
	}
	if err := oneOf("on_error", string(s.OnError), string(hook.FailDeny), string(hook.FailAsk), string(hook.FailPass)); err != nil {
		return err
	}
	if time.Duration(s.Timeout) <= 0 {
		return errors.New("regohook.timeout must be more than zero, such as 5s")
	}
	if slices.Contains(s.Policy, "") {
		return errors.New("regohook.policy has an empty entry: give a path or remove it")
	}
	for _, name := range s.AllowBuiltins {
		if err := oneOf("allow_builtins", name, RestrictedBuiltins()...); err != nil {
			return err
		}
	}
	if s.Settings != nil && s.Settings[0] != '{' {
		return errors.New("regohook.settings must be a mapping of names to values")
	}
	return nil
}

// RestrictedBuiltins lists the built-ins that reach the network or the environment.
// They are off unless allow_builtins names them.
func RestrictedBuiltins() []string {
	return []string{"http.send", "net.lookup_ip_addr", "opa.runtime", "json.match_schema", "json.verify_schema"}
}

func oneOf(key, value string, known ...string) error {
	if slices.Contains(known, value) {
		return nil
	}
	return fmt.Errorf("regohook.%s is %q: %s", key, value, suggest.Hint(value, known))
}
