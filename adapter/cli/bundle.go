package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/bundle/packaging"
)

const (
	algorithmFlag = "algorithm"
	noCheckFlag   = "no-check"
)

func bundleCommands() []*cli.Command {
	return []*cli.Command{
		keygenCommand(),
		{
			Name:        "bundle",
			Usage:       "Build or verify a signed, standard OPA bundle",
			Subcommands: []*cli.Command{bundleBuildCommand(), bundleVerifyCommand()},
		},
		syncCommand(),
	}
}

func signatureAlgorithmFlag(standard string) cli.Flag {
	return &cli.StringFlag{
		Name: algorithmFlag, DefaultText: standard,
		Usage: "the signature's algorithm, by `NAME`: RS, PS or ES with 256, 384 or 512",
	}
}

// signatureAlgorithm is "" when the flag is not given.
func signatureAlgorithm(c *cli.Context) (string, error) {
	name := strings.ToUpper(c.String(algorithmFlag))
	if name != "" && !slices.Contains(packaging.Algorithms(), name) {
		return "", usagef("--algorithm is %q: use one with a public key (%s)", name, strings.Join(packaging.Algorithms(), ", "))
	}
	return name, nil
}
