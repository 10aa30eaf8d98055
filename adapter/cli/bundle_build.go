package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/bundle/packaging"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

func bundleBuildCommand() *cli.Command {
	return &cli.Command{
		Name:      "build",
		Usage:     "Check and test a policy, then pack and sign it",
		ArgsUsage: "DIR",
		Description: "Tests and fixtures stay out of the bundle. --config supplies allow_builtins.\n\n" +
			"  regohook bundle build policy --signing-key org.key\n" +
			"  regohook bundle build policy --signing-key org.key --scope production --expires 30d -o claude.tar.gz",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Value: "bundle.tar.gz", Usage: "write the bundle to `FILE`", TakesFile: true},
			&cli.StringFlag{Name: "signing-key", Usage: "sign with the private key in `FILE`", TakesFile: true},
			&cli.StringFlag{Name: "key-id", Usage: "the key's `ID` in the signature", DefaultText: "the key's file name"},
			signatureAlgorithmFlag("by the key's type"),
			&cli.StringFlag{Name: "scope", Usage: "sign for configs whose signing.scope is `NAME`"},
			switchFlag("unsigned", "do not sign"),
			&cli.StringFlag{Name: "revision", Usage: "name the release `TEXT`", DefaultText: "a digest of the content"},
			&cli.StringFlag{Name: "serial", Usage: "the integer `N`, above that of every earlier release", DefaultText: "the Unix time"},
			&cli.StringFlag{Name: "expires", Usage: "go out of force at `WHEN`: 30d, 12h, 2030-01-31 or an RFC 3339 time"},
			switchFlag(noCheckFlag, "skip the checks and tests, for a discovery bundle or one that cannot stand alone"),
			configFlag(),
		},
		Action: buildBundle,
	}
}

func buildBundle(c *cli.Context) error {
	dir, err := oneArgument(c)
	if err != nil {
		return err
	}
	now := time.Now()
	options := packaging.Options{Revision: c.String("revision")}
	if options.Stamp, err = stampFromFlags(c, now); err != nil {
		return err
	}
	if options.Key, err = signingKeyFromFlags(c); err != nil {
		return err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return fmt.Errorf("%s is not a directory: name the folder that holds the policy", dir)
	}
	settings, err := namedConfig(c)
	if err != nil {
		return err
	}
	if !c.Bool(noCheckFlag) {
		if err := vetPolicy(c, dir, settings); err != nil {
			return err
		}
	}
	archive, err := packaging.Build(dir, options, now)
	if err != nil {
		return fmt.Errorf("build %s: %w", dir, err)
	}

	output := c.String("output")
	verified, err := admit(c, settings, opaconfig.Bundle{Trust: options.Key.Trust(), MaxBytes: policy.DefaultMaxBytes}, archive)
	if err != nil {
		return fmt.Errorf("the bundle would be refused: %w", err)
	}
	if err := os.MkdirAll(filepath.Dir(output), 0o755); err != nil {
		return err
	}
	// A web server may be handing out the file at this moment.
	if err := atomicfile.Publish(output, archive); err != nil {
		return fmt.Errorf("write %s: %w", output, err)
	}
	screen(c).Line("%s: %s", display.Safe(output), describeBundle(verified.Manifest.Revision, verified.Stamp, verified.Key))
	return nil
}

func signingKeyFromFlags(c *cli.Context) (*packaging.SigningKey, error) {
	path := c.String("signing-key")
	if c.Bool("unsigned") == (path != "") {
		return nil, usagef("give either --signing-key FILE (`regohook keygen` makes one) or --unsigned")
	}
	if path == "" {
		if c.IsSet("scope") || c.IsSet("key-id") || c.IsSet(algorithmFlag) {
			return nil, usagef("--scope, --key-id and --algorithm belong to a signature, so they cannot go with --unsigned")
		}
		return nil, nil
	}
	algorithm, err := signatureAlgorithm(c)
	if err != nil {
		return nil, err
	}
	key, err := packaging.ReadSigningKey(path, algorithm)
	if err != nil {
		return nil, err
	}
	key.ID, key.Scope = cmp.Or(c.String("key-id"), keyIDOf(path)), c.String("scope")
	return key, nil
}

func keyIDOf(path string) string {
	return cmp.Or(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "default")
}

func stampFromFlags(c *cli.Context, now time.Time) (stamp store.Stamp, err error) {
	if c.IsSet("serial") {
		// Read as decimal: the library would take a padded build number, such as 0017, for octal.
		serial, err := strconv.ParseInt(c.String("serial"), 10, 64)
		if err != nil || serial < 0 {
			return stamp, usagef("--serial is %q: give a whole number", c.String("serial"))
		}
		stamp.Serial = &serial
	}
	if c.IsSet("expires") {
		stamp.Expires, err = parseExpiry(c.String("expires"), now)
	}
	return stamp, err
}

func parseExpiry(text string, now time.Time) (time.Time, error) {
	now = now.UTC().Truncate(time.Second)
	if count, inDays := strings.CutSuffix(text, "d"); inDays {
		if days, err := strconv.ParseUint(count, 10, 16); err == nil {
			return now.AddDate(0, 0, int(days)), nil
		}
	}
	if span, err := time.ParseDuration(text); err == nil {
		return now.Add(span), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if at, err := time.Parse(layout, text); err == nil {
			return at.UTC(), nil
		}
	}
	return now, usagef("--expires is %q: give a span such as 30d or 12h, a date such as 2030-01-31, or an RFC 3339 time", text)
}
