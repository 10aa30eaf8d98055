package lint

import (
	"context"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// Config checks a config file and its settings. With a file that does not load, it returns the defaults.
func Config(ctx context.Context, path string, now time.Time) (config.Config, []Finding) {
	loaded, err := config.Load(path)
	if err != nil {
		return loaded, fromError(err, path, codeConfig, "correct the config")
	}
	findings := opaSections(loaded, path)
	if loaded.Settings == nil {
		return loaded, sorted(findings)
	}
	place := []string{"regohook", "settings"}
	if !loaded.Builtin && (len(loaded.Policy) > 0 || loaded.HasBundles() || loaded.Remote != nil) {
		line, _ := lineOf(path, place)
		findings = append(findings, inFile(path, line, codeConfig, "these settings are for the embedded pack, which another policy replaces here",
			"set `builtin: true`, or move them to the policy's claude/settings/data.yaml").warning())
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

// opaSections checks what sync and the hook would otherwise be the first to refuse.
func opaSections(loaded config.Config, path string) []Finding {
	parsed, err := opaconfig.Parse(loaded)
	if err == nil && loaded.Remote != nil && parsed.Discovery == nil {
		err = parsed.CheckService(loaded.Remote.Service)
	}
	findings := fromError(err, path, codeConfig, "correct the config")
	for _, notice := range parsed.Notices {
		findings = append(findings, inFile(path, 1, codeConfig, notice, "remove it, unless OPA reads this file too").warning())
	}
	return findings
}
