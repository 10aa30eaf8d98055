package cli

import (
	"fmt"
	"regexp"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/author/suite"
)

func testCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "Run a policy's tests, and record the fixtures that stock opa test needs",
		ArgsUsage: "[DIR]",
		Description: "Runs the rules named test_... in *_test.rego, and the cases in *_test.yaml. No command in a test is ever run.\n\n" +
			"  regohook test policy\n" +
			"  regohook test policy --run push --verbose\n" +
			"  regohook test policy --frozen",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "run", Usage: "run only the tests whose names match `REGEXP`"},
			switchFlag("frozen", "write nothing, and fail if the recorded fixtures are stale"),
			switchFlag("coverage", "report the lines that no test reaches"),
			&cli.BoolFlag{Name: "verbose", Aliases: []string{"v"}, Usage: "list every test", DisableDefaultText: true},
			configFlag(), jsonFlag(),
		},
		Action: runTests,
	}
}

func runTests(c *cli.Context) error {
	dir, err := policyDir(c)
	if err != nil {
		return err
	}
	options := suite.Options{Frozen: c.Bool("frozen"), Coverage: c.Bool("coverage")}
	if c.IsSet("run") {
		if options.Run, err = regexp.Compile(c.String("run")); err != nil {
			return usagef("--run: %w", err)
		}
	}
	if options.Config, err = namedConfig(c); err != nil {
		return err
	}
	report, err := suite.Run(c.Context, dir, options)
	if err != nil {
		return fmt.Errorf("test %s: %w", dir, err)
	}
	if c.Bool("json") {
		err = screen(c).JSON(report)
	} else {
		printTests(screen(c), report, c.Bool("verbose"))
	}
	if err == nil && report.Failed() {
		return errReported
	}
	return err
}
