package lint

import (
	"context"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/decide/review"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// Config checks a config file and its settings, which may also name the rules of the policies in beside.
// With a file that does not load, it returns the defaults.
func Config(ctx context.Context, path string, beside []string, now time.Time) (config.Config, []Finding) {
	loaded, err := config.Load(path)
	if err != nil {
		return loaded, fromError(err, path, codeConfig, "correct the config")
	}
	findings := slices.Concat(opaSections(loaded, path), misreadings(path, []byte(loaded.Text)), configPrograms(loaded, path))
	var others []policy.Source
	for _, each := range slices.Concat(loaded.Policy, beside) {
		other, _ := policy.ReadPath(each) // its own check reports a fault
		others = append(others, other)
	}
	if loaded.Builtin && slices.ContainsFunc(others, review.HoldsPack) {
		line, _ := lineOf(path, []string{"regohook", "builtin"})
		findings = append(findings, inFile(path, line, codeConfig, "the policy has a copy of the pack, so every default rule is judged twice",
			"remove `builtin: true`, or start the policy with `regohook init --minimal`").warning())
	}
	if loaded.Settings == nil {
		return loaded, sorted(findings)
	}
	place := []string{"regohook", "settings"}
	if !loaded.Builtin && len(loaded.Policy) == 0 && (loaded.HasBundles() || loaded.Remote != nil) {
		line, _ := lineOf(path, place)
		findings = append(findings, inFile(path, line, codeConfig, "these settings govern the embedded pack and `policy` paths, and neither is in force here",
			"set `builtin: true`, or move them to the bundle's claude/settings/data.yaml").warning())
	}

	source, err := layers.PackSource(loaded.Settings)
	var pack *policy.Policy
	if err == nil {
		pack, err = policy.Compile(source, policy.Options{})
	}
	if err != nil {
		return loaded, fromError(err, path, codeSettings, "correct the settings")
	}
	if installed, err := store.Open(ctx, loaded); err == nil && loaded.HasBundles() {
		other, _ := installed.Source() // doctor reports a fault
		others = append(others, other)
	}
	for _, found := range review.Problems(ctx, pack, now, others...) {
		line, _ := lineOf(path, slices.Concat(place, found.Keys))
		findings = append(findings, inFile(path, line, codeSettings, found.Message, found.Fix))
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
