package input

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// addConfigChange states the changed file, and what it now says about hooks.
func (b *builder) addConfigChange(name string) {
	if name == "" || b.addFile(facts.Write, name) != nil {
		return
	}
	// Maps, because a struct would also match "disableallhooks", which Claude Code ignores.
	var file, env map[string]json.RawMessage
	text := b.readText(b.toolPath(name))
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		if text != "" && strings.HasSuffix(name, ".json") { // a skill's change names its Markdown
			b.addGap(facts.GapSyntax, "the settings are not a JSON object: "+err.Error())
		}
		return
	}
	var hooks map[string][]struct {
		Hooks []struct {
			Command string   `json:"command"`
			Args    []string `json:"args"`
			URL     string   `json:"url"`
		} `json:"hooks"`
	}
	// A part of the wrong type configures nothing, and must not hide the others.
	_ = json.Unmarshal(file["hooks"], &hooks)
	_ = json.Unmarshal(file["env"], &env)

	settings := &b.facts.ClaudeSettings
	settings.Read = true
	settings.DisableAllHooks = string(file["disableAllHooks"]) == "true"
	settings.Env = append(settings.Env, slices.Sorted(maps.Keys(env))...)
	for event, groups := range hooks {
		for _, group := range groups {
			for _, handler := range group.Hooks {
				words := append([]string{handler.Command + handler.URL}, handler.Args...)
				settings.Hooks[event] = append(settings.Hooks[event], strings.Join(words, " "))
			}
		}
	}
}
