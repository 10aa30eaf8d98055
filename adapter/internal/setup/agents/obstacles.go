package agents

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
)

// Obstacle is a setting that keeps a registered hook from running. The zero value is none.
type Obstacle struct{ Cause, Fix string }

// Obstacle looks at the settings of this account, and of the project in the working directory.
func (f File) Obstacle() Obstacle {
	folder, _ := f.folder() // without a home there are no settings in it
	folder = f.machine.At(folder)
	managed, _ := FileOf(f.Name, claudecode.Managed, f.machine) // f exists, so this does
	switch {
	case f.Name == agent.Codex && f.Scope == claudecode.User:
		return f.codexObstacle(filepath.Join(folder, "config.toml"), f.machine.At(managed.Path))
	case f.Name == agent.Gemini:
		return f.geminiObstacle(f.machine.At(managed.Path), filepath.Join(".gemini", "settings.json"), filepath.Join(folder, "settings.json"))
	case f.Name == agent.Copilot && f.Scope == claudecode.User:
		for _, path := range []string{filepath.Join(folder, "settings.json"), ".github/copilot/settings.json", ".github/copilot/settings.local.json"} {
			if string(valueIn(path, "disableAllHooks")) == "true" {
				return remove("disableAllHooks", path)
			}
		}
	}
	return Obstacle{}
}

func remove(setting, path string) Obstacle {
	return Obstacle{setting + " in " + path + " turns it off", "remove that setting"}
}

func (f File) codexObstacle(usersPath, managedPath string) Obstacle {
	read := func(path string) codexSettings {
		text, _ := claudecode.ReadFile(path)
		settings, _ := parseCodex(text) // Codex does not start on a file that it cannot read
		return settings
	}
	users, managed := read(usersPath), read(managedPath)
	switch {
	case isOn(managed.ManagedHooksOnly):
		return Obstacle{"allow_managed_hooks_only in " + managedPath + " turns it off", "ask the administrator for a managed install"}
	case isOff(managed.hooksOn):
		return remove("features.hooks", managedPath)
	case managed.hooksOn == nil && isOff(users.hooksOn):
		return remove("features.hooks", usersPath)
	}
	text, _ := claudecode.ReadFile(f.machine.At(f.Path))
	if state := users.Hooks.State[f.Path+":pre_tool_use:"+f.place(text)]; state.TrustedHash == "" || isOff(state.Enabled) {
		return Obstacle{"Codex skips a hook until you trust it", "start Codex, and trust regohook under /hooks"}
	}
	return Obstacle{}
}

// geminiObstacle takes the settings files, the one of most authority first.
func (f File) geminiObstacle(paths ...string) Obstacle {
	const moved = "GEMINI_CLI_SYSTEM_SETTINGS_PATH"
	if path := os.Getenv(moved); f.Scope == claudecode.Managed && path != "" && path != f.Path {
		return Obstacle{moved + " makes Gemini CLI read another file", "unset that variable"}
	}
	decided := false
	for _, path := range paths {
		var disabled []string
		if _ = json.Unmarshal(valueIn(path, switchesKey, "disabled"), &disabled); slices.Contains(disabled, claudecode.Program) {
			return remove(switchesKey+".disabled", path)
		}
		enabled := string(valueIn(path, switchesKey, "enabled"))
		if enabled == "false" && !decided {
			return remove(switchesKey+".enabled", path)
		}
		decided = decided || enabled != ""
	}
	return Obstacle{}
}

// place is where regohook's handler stands in the file, as GROUP:HANDLER counted from 0.
func (f File) place(text []byte) string {
	d, err := f.parseDocument(text)
	if err != nil {
		return ""
	}
	var indexes []string
	for _, ours := range f.ours(d) {
		for depth := 3; depth < len(ours.path); depth += 2 {
			indexes = append(indexes, strconv.Itoa(slices.Index(d.Children(ours.path[depth-1]), ours.path[depth])))
		}
	}
	return strings.Join(indexes, ":")
}

// valueIn returns the JSON at the keys of a settings file, or nil.
func valueIn(path string, keys ...string) []byte {
	text, _ := claudecode.ReadFile(path)
	if d, err := jsontext.ParseWithComments(text); err == nil {
		if value, found := d.Find(d.Root(), keys...); found {
			return d.Raw(value)
		}
	}
	return nil
}
