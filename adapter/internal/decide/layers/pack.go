package layers

import (
	"context"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/rego"
)

// packName is the embedded pack's name as a layer.
const packName = "builtin"

// PackSource reads the whole embedded pack, with the config's settings at data.claude.settings.
func PackSource(document config.Document) (policy.Source, error) {
	source, err := policy.ReadFS(packName, rego.Pack())
	if err != nil {
		return source, err
	}
	given, err := parseSettings(document)
	return source.WithData(given.data(true)), err
}

// loadPack compiles the whole pack or, for one call, opens it to be read as far as the call reaches.
// The config's settings lie over those of the bundles, which are among the other layers if there are any.
func (o Options) loadPack(ctx context.Context, others []layer, options policy.Options) (loaded, error) {
	distributed, err := bundleValue(ctx, others, settingsPath()...)
	if err != nil {
		return loaded{}, err
	}
	under, _ := parseSettings(distributed) // what is no object is the bundle's own
	over, err := parseSettings(o.Config.Settings)
	if err != nil {
		return loaded{}, err
	}
	more := under.with(over).data(len(others) == 0)
	if o.Use != OneCall {
		source, err := policy.ReadFS(packName, rego.Pack())
		return compile(source.WithData(more), err, options)
	}
	opened, err := policy.Open(packName, policy.Tree(packName, rego.Pack(), more), options)
	if err != nil {
		return loaded{}, err
	}
	return loaded{evaluator: opened}, nil
}

// Library opens the embedded pack for its helpers to be evaluated under some policy's settings, given as JSON.
func Library(document []byte) (*policy.Policy, error) {
	given, _ := parseSettings(document) // what is no object sets nothing
	return policy.Open(packName, policy.Tree(packName, rego.Pack(), given.data(false)), policy.Options{})
}
