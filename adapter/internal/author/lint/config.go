package lint

import (
	"context"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/layers"
	"github.com/regohook/regohook/adapter/internal/policy"
)

// Config checks a config file and its settings. With a file that does not load, it returns the defaults.
func Config(ctx context.Context, path string, now time.Time) (config.Config, []Finding) {
	loaded, err := config.Load(path)
	if err != nil {
		return loaded, fromError(err, path, codeConfig, "correct the config")
	}
	if loaded.Settings == nil {
		return loaded, nil
	}
	place := []string{"regohook", "settings"}
	var findings []Finding
	if !loaded.Builtin && (len(loaded.Policy) > 0 || loaded.HasBundles() || loaded.Remote != nil) {
		line, _ := lineOf(path, place)
		findings = append(findings, inFile(path, line, codeConfig, "these settings are for the embedded pack, which another policy replaces here",
			"set `builtin: true`, or move them to the policy's claude/settings/data.yaml"))
	}

	source, err := layers.PackSource(loaded.Settings)
	var pack *policy.Policy
	if err == nil {
		pack, err = policy.Compile(source, policy.Options{})
	}
	if err != nil {
		return loaded, fromError(err, path, codeSettings, "correct the settings")
	}
	for _, found := range settingsProblems(ctx, pack, now) {
		line, _ := lineOf(path, slices.Concat(place, found.keys))
		findings = append(findings, inFile(path, line, codeSettings, found.message, found.fix))
	}
	return loaded, sorted(findings)
}
