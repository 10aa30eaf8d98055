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

// PackSource reads the embedded pack, with the config's settings at data.claude.settings.
func PackSource(settings config.Document) (policy.Source, error) {
	source, err := policy.ReadFS(packName, rego.Pack())
	if source.Formatted = true; err != nil || settings == nil {
		return source, err
	}
	var value any
	if err := util.UnmarshalJSON(settings, &value); err != nil {
		return source, fmt.Errorf("regohook.settings: %w", err)
	}
	claude, ok := source.Data["claude"].(map[string]any)
	if !ok {
		claude = map[string]any{}
	}
	claude["settings"] = value
	source.Data = map[string]any{"claude": claude}
	return source, nil
}
