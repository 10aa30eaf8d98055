package layers

import (
	"fmt"

	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/rego"
)

// packName is the embedded pack's name as a layer.
const packName = "builtin"

// PackSource reads the whole embedded pack, with the config's settings at data.claude.settings.
func PackSource(settings config.Document) (policy.Source, error) {
	source, err := policy.ReadFS(packName, rego.Pack())
	if err != nil {
		return source, err
	}
	more, err := settingsData(settings)
	return source.WithData(more), err
}

// loadPack compiles the whole pack or, for one call, opens it to be read as far as the call reaches.
func loadPack(settings config.Document, use Use, options policy.Options) (loaded, error) {
	if use != OneCall {
		source, err := PackSource(settings)
		return compile(source, err, options)
	}
	more, err := settingsData(settings)
	if err != nil {
		return loaded{}, err
	}
	opened, err := policy.Open(packName, policy.Tree(packName, rego.Pack(), more), options)
	if err != nil {
		return loaded{}, err
	}
	return loaded{evaluator: opened}, nil
}

func settingsData(settings config.Document) (map[string]any, error) {
	if settings == nil {
		return nil, nil
	}
	var value any
	if err := util.UnmarshalJSON(settings, &value); err != nil {
		return nil, fmt.Errorf("regohook.settings: %w", err)
	}
	return map[string]any{"claude": map[string]any{"settings": value}}, nil
}
