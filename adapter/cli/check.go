package cli

import (
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/author/lint"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/display"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "Find what would make a policy or a config fail once deployed",
		ArgsUsage: "[DIR]",
		Description: "DIR may also be a .rego file or a bundle archive. With --config and no DIR, the config's own policy paths are checked.\n\n" +
			"  regohook check policy\n" +
			"  regohook check policy --config config.yaml --strict",
		Flags:  []cli.Flag{switchFlag("strict", "fail on warnings too"), configFlag(), jsonFlag()},
		Action: checkPolicy,
	}
}

func checkPolicy(c *cli.Context) error {
	dir, err := policyDir(c)
	if err != nil {
		return err
	}
	options, paths, findings := lint.Options{Config: config.Default(), Now: time.Now()}, []string{dir}, []lint.Finding{}
	if c.IsSet("config") {
		var inConfig []lint.Finding
		options.Config, inConfig = lint.Config(c.Context, c.String("config"), c.Args().Slice(), options.Now)
		if findings = append(findings, inConfig...); c.NArg() == 0 {
			paths = options.Config.Policy
		}
	}
	for _, path := range paths {
		findings = append(findings, lint.Policy(c.Context, path, options)...)
	}

	if c.Bool("json") {
		err = screen(c).JSON(map[string][]lint.Finding{"findings": findings})
	} else {
		printFindings(screen(c), findings)
	}
	if err == nil && (hasErrors(findings) || c.Bool("strict") && len(findings) > 0) {
		return errReported
	}
	return err
}

func hasErrors(findings []lint.Finding) bool {
	return slices.ContainsFunc(findings, func(finding lint.Finding) bool { return finding.Severity == lint.Error })
}

func printFindings(out display.Screen, findings []lint.Finding) {
	styles := map[lint.Severity]display.Style{lint.Error: display.Red, lint.Warning: display.Yellow}
	for _, finding := range findings {
		out.Line("%s:%d: %s: %s %s", display.Safe(finding.File), finding.Line, out.Paint(styles[finding.Severity], string(finding.Severity)),
			display.SafeLines(finding.Message, "  "), out.Paint(display.Faint, "["+finding.Code+"]"))
		out.Line("  fix: %s", display.SafeLines(finding.Fix, "  "))
	}
}
