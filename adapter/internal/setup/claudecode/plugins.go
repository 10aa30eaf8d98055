package claudecode

import (
	"bytes"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"

	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// pluginRoot is what Claude Code replaces, in a plugin's handlers, with the plugin's folder.
const pluginRoot = "${CLAUDE_PLUGIN_ROOT}"

// Plugins returns the files that register regohook in the plugins that these settings enable.
func (s Sources) Plugins(machine platform.Machine) Sources {
	settings, err := User.Path(machine.Platform)
	if err != nil {
		return nil
	}
	var installed struct {
		Plugins map[string][]struct{ InstallPath string }
	}
	readJSON(machine.At(filepath.Join(filepath.Dir(settings), "plugins", "installed_plugins.json")), &installed)

	var found Sources
	for _, id := range slices.Sorted(maps.Keys(installed.Plugins)) {
		if scope, enabled := s.enables(id); enabled && len(installed.Plugins[id]) > 0 {
			found = append(found, readPlugin(machine, installed.Plugins[id][0].InstallPath, Source{Scope: scope, Plugin: id})...)
		}
	}
	return found
}

// enables goes by the source of most authority that names the plugin.
func (s Sources) enables(plugin string) (Scope, bool) {
	for _, source := range slices.Backward(s) {
		if value, named := source.plugins[plugin]; named && source.OverriddenBy == "" {
			return source.Scope, string(value) == "true"
		}
	}
	return "", false
}

// readPlugin looks in the usual file, in the manifest, and in a file that the manifest names.
func readPlugin(machine platform.Machine, dir string, source Source) Sources {
	names := []string{filepath.Join("hooks", "hooks.json"), filepath.Join(".claude-plugin", "plugin.json")}
	var manifest struct{ Hooks string }
	if readJSON(machine.At(filepath.Join(dir, names[1])), &manifest); manifest.Hooks != "" && filepath.Clean(manifest.Hooks) != names[0] {
		names = append(names, manifest.Hooks)
	}
	var found Sources
	for _, name := range names {
		source.Name = machine.At(filepath.Join(dir, name))
		text, _ := ReadFile(source.Name)
		settings, _ := Parse(bytes.ReplaceAll(text, []byte(pluginRoot), bytes.Trim(jsontext.Encode(dir), `"`)))
		if source.Hooks = settings.Hooks; len(source.Events()) > 0 {
			found = append(found, source)
		}
	}
	return found
}

// readJSON fills in what it can: a plugin that cannot be read registers nothing.
func readJSON[T any](path string, into *T) {
	text, _ := ReadFile(path)
	_ = json.Unmarshal(text, into)
}
