package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/bundle/packaging"
	"github.com/regohook/regohook/adapter/internal/display"
)

func keygenCommand() *cli.Command {
	return &cli.Command{
		Name:      "keygen",
		Usage:     "Make a key pair for signing bundles",
		ArgsUsage: "[NAME]",
		Description: "Writes NAME.key, which only you can read, and NAME.pub, and prints the config's `keys` section. " +
			"NAME is also the key's id, and is org unless given. No file is overwritten.\n\n" +
			"  regohook keygen\n" +
			"  regohook keygen --algorithm ES256 --output ~/keys org-2",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Value: ".", Usage: "write the files in `DIR`", TakesFile: true},
			signatureAlgorithmFlag(packaging.DefaultAlgorithm),
		},
		Action: generateKey,
	}
}

func generateKey(c *cli.Context) error {
	name := cmp.Or(c.Args().First(), "org")
	const nameCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-_."
	if c.NArg() > 1 || strings.Trim(strings.ToLower(name), nameCharacters) != "" {
		return usagef("give one name, of letters, digits, dots, dashes and underscores; --output takes the folder")
	}
	algorithm, err := signatureAlgorithm(c)
	if err != nil {
		return err
	}
	algorithm = cmp.Or(algorithm, packaging.DefaultAlgorithm)
	if err := os.MkdirAll(c.String("output"), 0o755); err != nil {
		return err
	}
	base := filepath.Join(c.String("output"), name)
	public, err := packaging.WriteKeyPair(algorithm, base+".key", base+".pub")
	if err != nil {
		return err
	}
	// All of it is YAML, so that it can be appended to a config.
	out := screen(c)
	out.Line("# Wrote %s.key (keep it secret, and out of git) and %[1]s.pub.", display.Safe(base))
	out.Line("keys:\n  %s:\n    algorithm: %s\n    key: |\n      %s", name, algorithm, display.SafeLines(strings.TrimSpace(public), "      "))
	return nil
}
