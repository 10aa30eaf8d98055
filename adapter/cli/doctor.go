package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/doctor"
)

func doctorCommand() *cli.Command {
	return &cli.Command{
		Name:  "doctor",
		Usage: "Check that the hook is in force and fires, and say how to mend what is wrong",
		Description: "Run it in a project, whose settings count too. The exit status is 1 when a check fails.\n\n" +
			"  regohook doctor\n" +
			"  regohook doctor --scope managed --json",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "scope", Usage: "fail unless the hook is in force in `SCOPE`: user, project, local or managed"},
			agentFlag("check the hook of"),
			switchFlag("strict", "fail on a warning too"),
			&cli.StringFlag{Name: "client", Usage: "ask `PROGRAM` for Claude Code's version", Value: "claude", TakesFile: true},
			rootFlag("read the files staged under `DIR`, and run none of them"),
			configFlag(), policyFlag(), jsonFlag(),
		},
		Action: runDoctor,
	}
}

func runDoctor(c *cli.Context) (err error) {
	options := doctor.Options{Config: c.String("config"), Policies: c.StringSlice("policy"), Strict: c.Bool("strict")}
	if options.Machine, err = readMachine(c); err != nil {
		return err
	}
	if options.Agent, err = readAgent(c); err != nil {
		return err
	}
	if err := refuseClaudeFlags(c, options.Agent); err != nil {
		return err
	}
	if options.Machine.Live() || c.IsSet("client") {
		options.Client = c.String("client")
	}
	if c.IsSet("scope") {
		if options.Scope, err = pick("scope", c.String("scope"), claudecode.Scopes()...); err != nil {
			return err
		}
	}
	report := doctor.Examine(c.Context, options)
	if c.Bool("json") {
		err = screen(c).JSON(report)
	} else {
		printChecks(screen(c), report)
	}
	if err == nil && !report.OK {
		return errReported
	}
	return err
}

func printChecks(out display.Screen, report doctor.Report) {
	styles := map[doctor.Status]display.Style{doctor.OK: display.Green, doctor.Note: display.Faint, doctor.Warn: display.Yellow, doctor.Fail: display.Red}
	count, width := map[doctor.Status]int{}, 0
	for _, check := range report.Checks {
		count[check.Status]++
		width = max(width, len(check.Name))
	}
	margin := display.Pad("", len("fail  ")+width+len("  "))
	for _, check := range report.Checks {
		out.Line("%s  %s  %s", out.Paint(styles[check.Status], display.Pad(string(check.Status), len("fail"))),
			display.Pad(check.Name, width), display.SafeLines(check.Detail, margin))
		if check.Fix != "" {
			out.Line("%s%s %s", margin, out.Paint(display.Bold, "fix:"), display.Safe(check.Fix))
		}
	}
	if count[doctor.Fail]+count[doctor.Warn] == 0 {
		out.Line("\nNo problems found.")
	} else {
		out.Line("\nFailures: %d. Warnings: %d.", count[doctor.Fail], count[doctor.Warn])
	}
}
