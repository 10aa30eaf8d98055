package layers

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// settings is the JSON object at data.claude.settings. Only Rego interprets it.
type settings map[string]any

func settingsPath() []string { return []string{"claude", "settings"} }

func parseSettings(document []byte) (parsed settings, err error) {
	if document == nil {
		return nil, nil
	}
	if err := util.UnmarshalJSON(document, &parsed); err != nil {
		return nil, fmt.Errorf("regohook.settings: %w", err)
	}
	return parsed, nil
}

// with lays settings of a higher rank over these. Lists add up, but for the allowed_ ones, which would widen.
func (s settings) with(over settings) settings {
	if len(s) == 0 {
		return over
	}
	merged := maps.Clone(s)
	for key, value := range over {
		merged[key] = value
		switch upper := value.(type) {
		case []any:
			if lower, ok := s[key].([]any); ok && !strings.HasPrefix(key, "allowed_") {
				merged[key] = slices.Concat(upper, lower)
			}
		case map[string]any:
			if lower, ok := s[key].(map[string]any); ok {
				merged[key] = levelsOver(lower, upper)
			}
		}
	}
	return merged
}

// levelsOver merges two maps of levels. A group in the upper one outranks its ids in the lower.
func levelsOver(lower, upper map[string]any) map[string]any {
	merged := maps.Clone(upper)
	for id, level := range lower {
		if group, _, _ := strings.Cut(id, "."); upper[group] == nil && upper[id] == nil {
			merged[id] = level
		}
	}
	return merged
}

// data puts the settings in their place. alone tells the pack that no other policy reads them.
func (s settings) data(alone bool) map[string]any {
	if s == nil {
		return nil
	}
	readers := "several"
	if alone {
		readers = "pack"
	}
	known := map[string]any{"known": map[string]any{"readers": readers}}
	return map[string]any{"claude": map[string]any{"settings": map[string]any(s), "lib": map[string]any{"settings": known}}}
}

// withConfigSettings lays the config's settings over those of a policy path.
func withConfigSettings(source policy.Source, document []byte) (policy.Source, error) {
	over, err := parseSettings(document)
	if over == nil {
		return source, err
	}
	claude, _ := source.Data["claude"].(map[string]any)
	under, _ := claude["settings"].(map[string]any)
	// WithData merges objects, which would bring back the levels that were outranked.
	source = source.WithData(map[string]any{"claude": map[string]any{"settings": nil}})
	return source.WithData(settings(under).with(over).data(false)), nil
}
