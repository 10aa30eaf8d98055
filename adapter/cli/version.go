package cli

import (
	"crypto/sha256"
	"fmt"
	"runtime"

	opa "github.com/open-policy-agent/opa/v1/version"
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/version"
)

type versions struct {
	Regohook string `json:"regohook"`
	OPA      string `json:"opa"`
	// Pack is a digest of the embedded rules and their data.
	Pack     string `json:"pack"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func versionCommand() *cli.Command {
	return &cli.Command{
		Name:        "version",
		Usage:       "Print the versions of regohook, OPA and the embedded pack",
		Description: "  regohook version --json",
		Flags:       []cli.Flag{jsonFlag()},
		Action:      printVersion,
	}
}

func printVersion(c *cli.Context) error {
	pack, err := layers.PackSource(nil)
	if err != nil {
		return err
	}
	digest := sha256.New()
	for _, module := range pack.Modules {
		_, _ = fmt.Fprint(digest, module.Path, module.Text)
	}
	_, _ = fmt.Fprint(digest, pack.Data) // fmt sorts map keys
	report := versions{
		Regohook: version.Own(), OPA: opa.Version, Pack: fmt.Sprintf("%.6x", digest.Sum(nil)),
		Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
	}
	if c.Bool("json") {
		return screen(c).JSON(report)
	}
	screen(c).Line("regohook %s\nOPA      %s\npack     %s\nbuilt    %s %s", report.Regohook, report.OPA, report.Pack, report.Go, report.Platform)
	return nil
}
