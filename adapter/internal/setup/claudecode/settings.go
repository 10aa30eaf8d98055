// Package claudecode reads and edits Claude Code's settings, and knows which of them are in force.
package claudecode

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

const maxSettingsBytes = 8 << 20

// Scope says whom a settings file applies to.
type Scope string

// The scopes.
const (
	User    Scope = "user"
	Project Scope = "project"
	Local   Scope = "local"
	Managed Scope = "managed"
)

// Scopes lists the scopes, each overriding those before it.
func Scopes() []Scope { return []Scope{User, Project, Local, Managed} }

// Path is the file of the scope that regohook is registered in, as the machine names it.
// The project is the working directory, as it is for Claude Code.
func (s Scope) Path(on platform.Platform) (string, error) {
	switch dir := os.Getenv("CLAUDE_CONFIG_DIR"); {
	case s == Managed:
		return on.Join(on.ClientDir, dropInDir, "50-regohook.json"), nil
	case s == Project:
		return filepath.Abs(filepath.Join(".claude", "settings.json"))
	case s == Local:
		return filepath.Abs(filepath.Join(".claude", "settings.local.json"))
	case dir != "":
		return filepath.Abs(filepath.Join(dir, "settings.json"))
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("find the user's settings: %w", err)
	}
	return filepath.Abs(filepath.Join(home, ".claude", "settings.json"))
}

// Settings are the settings that bear on hooks.
type Settings struct {
	Hooks map[string][]Group
	// DisableAllHooks and ManagedHooksOnly are nil where the settings do not say.
	DisableAllHooks, ManagedHooksOnly *bool
	MinimumVersion                    string
	// Env holds what the env block sets. Each value is as it is written, without its quotes.
	Env  map[string]string
	Deny []string

	// plugins are turned on by the value true, and off by any other.
	plugins       map[string]json.RawMessage
	empty, merges bool
}

// Source is one settings file, profile or registry value.
type Source struct {
	Settings

	Scope Scope
	// Name is the path, or the registry key.
	Name string
	// Plugin is the id of the plugin that the file belongs to, if any. Scope is then where it is enabled.
	Plugin string
	// Err says why the source could not be read.
	Err error
	// OverriddenBy names the managed source that Claude Code uses in place of this one.
	OverriddenBy string
}

// Handler returns regohook's handler for the event, and its group.
func (s Settings) Handler(event string) (Handler, Group, bool) {
	for _, group := range s.Hooks[event] {
		if at := slices.IndexFunc(group.Hooks, Handler.Ours); at >= 0 {
			return group.Hooks[at], group, true
		}
	}
	return Handler{}, Group{}, false
}

// Events lists the known events for which regohook is registered.
func (s Settings) Events() []string {
	var names []string
	for _, event := range hook.Events() {
		if _, _, registered := s.Handler(event.Name); registered {
			names = append(names, event.Name)
		}
	}
	return names
}

// ReadFile returns the text of a settings file, or nil if there is none.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > maxSettingsBytes:
		return nil, fmt.Errorf("over the limit of %d MiB", maxSettingsBytes>>20)
	}
	return os.ReadFile(path)
}

// Parse reads the text of a settings file. A part of the wrong type is an error, and the rest is still read.
func Parse(text []byte) (Settings, error) {
	d, err := jsontext.Parse(text)
	if err != nil {
		return Settings{}, err
	}
	settings := Settings{empty: len(d.Children(d.Root())) == 0}
	var behaviour string
	// Key by key, because a struct would also match "disableallhooks", which Claude Code ignores.
	err = errors.Join(
		decode(d, &settings.Hooks, hooksKey), decode(d, &settings.DisableAllHooks, "disableAllHooks"),
		decode(d, &settings.ManagedHooksOnly, "allowManagedHooksOnly"), decode(d, &settings.MinimumVersion, "requiredMinimumVersion"),
		decode(d, &settings.Deny, "permissions", "deny"), decode(d, &behaviour, "managedSourcesBehavior"),
		decode(d, &settings.plugins, "enabledPlugins"),
	)
	settings.merges = behaviour == "merge"
	if env, found := d.Find(d.Root(), "env"); found {
		settings.Env = map[string]string{}
		for _, variable := range d.Children(env) {
			settings.Env[variable.Key] = strings.Trim(string(d.Raw(variable)), `"`)
		}
	}
	return settings, err
}

func decode[T any](d *jsontext.Document, into *T, keys ...string) error {
	at, found := d.Find(d.Root(), keys...)
	if !found {
		return nil
	}
	var wrong *json.UnmarshalTypeError
	if errors.As(json.Unmarshal(d.Raw(at), into), &wrong) {
		return fmt.Errorf("line %d: %q has a value of the wrong type (%s)", d.Line(at, int(wrong.Offset)), at.Key, wrong.Value)
	}
	return nil
}
