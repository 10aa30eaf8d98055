package cli

import (
	"fmt"
	"time"

	"github.com/open-policy-agent/opa/v1/keys"
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/bundle/packaging"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

func bundleVerifyCommand() *cli.Command {
	return &cli.Command{
		Name:      "verify",
		Usage:     "Check a bundle's signature and expiry, and that it compiles",
		ArgsUsage: "FILE",
		Description: "Without --key, the keys, scope, roots and size limit are those of the config's bundle.\n\n" +
			"  regohook bundle verify bundle.tar.gz --key org.pub\n" +
			"  regohook bundle verify bundle.tar.gz --config config.yaml",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "key", Usage: "trust the public key in `FILE`", TakesFile: true},
			signatureAlgorithmFlag("by the key's type"),
			&cli.StringFlag{Name: "scope", Usage: "require the scope `NAME`"},
			&cli.StringFlag{Name: "name", Usage: "verify it as the config's bundle `NAME`, where there are several"},
			switchFlag(noCheckFlag, "do not compile it: for a discovery bundle, or one that cannot stand alone"),
			configFlag(), jsonFlag(),
		},
		Action: verifyBundle,
	}
}

func verifyBundle(c *cli.Context) error {
	path, err := oneArgument(c)
	if err != nil {
		return err
	}
	settings := config.Default()
	if c.IsSet("config") || !c.IsSet("key") {
		if settings, err = loadConfig(c); err != nil {
			return err
		}
	}
	var spec opaconfig.Bundle
	if c.IsSet("key") {
		spec, err = specFromKey(c)
	} else {
		spec, err = specFromConfig(c, settings)
	}
	if err != nil {
		return err
	}
	archive, err := fetch.ReadFile(path, spec.MaxBytes)
	if err != nil {
		return err
	}
	verified, err := admit(c, settings, spec, archive)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if c.Bool("json") {
		return screen(c).JSON(struct {
			Revision string   `json:"revision"`
			Key      string   `json:"key,omitempty"`
			Roots    []string `json:"roots"`
			store.Stamp
		}{verified.Manifest.Revision, verified.Key, *verified.Manifest.Roots, verified.Stamp})
	}
	screen(c).Line("%s: %s", display.Safe(path), describeBundle(verified.Manifest.Revision, verified.Stamp, verified.Key))
	return nil
}

// admit makes those of sync's checks that need nothing installed.
func admit(c *cli.Context, settings config.Config, spec opaconfig.Bundle, archive []byte) (*store.Verified, error) {
	verified, err := store.Verify(spec, archive, "")
	if err == nil {
		err = verified.CheckExpiry(time.Now())
	}
	if err == nil && !c.Bool(noCheckFlag) {
		options := policy.OptionsFrom(settings, nil)
		options.BesidePack = settings.Builtin || !c.IsSet("config") && len(verified.Modules) == 0
		err = store.Admit(options, time.Duration(settings.Timeout), verified)
	}
	return verified, err
}

func specFromKey(c *cli.Context) (opaconfig.Bundle, error) {
	if c.IsSet("name") {
		return opaconfig.Bundle{}, usagef("--name picks a bundle from the config, so it cannot go with --key")
	}
	algorithm, err := signatureAlgorithm(c)
	if err != nil {
		return opaconfig.Bundle{}, err
	}
	key, err := packaging.ReadPublicKey(c.String("key"), algorithm)
	trust := opaconfig.Trust{Keys: map[string]*keys.Config{keyIDOf(c.String("key")): key}, Scope: c.String("scope")}
	return opaconfig.Bundle{Trust: trust, MaxBytes: opaconfig.DefaultMaxBytes}, err
}

func specFromConfig(c *cli.Context, settings config.Config) (opaconfig.Bundle, error) {
	if !settings.HasBundles() || c.IsSet("scope") || c.IsSet(algorithmFlag) {
		return opaconfig.Bundle{}, usagef("give --key FILE, with --scope and --algorithm if need be, or a --config that has bundles")
	}
	effective, err := store.Effective(c.Context, settings)
	candidates := effective.AllBundles()
	if !c.IsSet("name") && len(effective.Bundles) == 1 {
		return effective.Bundles[0], err
	}
	var names []string
	for _, spec := range candidates {
		if names = append(names, spec.Name); spec.Name == c.String("name") {
			return spec, nil
		}
	}
	if err != nil {
		return opaconfig.Bundle{}, err
	}
	return opaconfig.Bundle{}, usagef("say with --name which bundle this is: %s", suggest.Hint(c.String("name"), names))
}
