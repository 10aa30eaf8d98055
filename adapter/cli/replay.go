package cli

import (
	"errors"
	"fmt"
	"maps"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/author/replay"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/pipeline"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "Judge past calls again, and show what changes",
		ArgsUsage: "[PATH...]",
		Description: "A PATH is a decision log, a Claude Code transcript, a file of hook payloads, a folder of these, " +
			"or - for stdin. With none, the local log is read. Nothing is run or logged.\n\n" +
			"  regohook replay ~/.claude/projects\n" +
			"  regohook replay --policy ./policy\n" +
			"  regohook replay calls.jsonl --baseline ./released --policy ./policy --fail-on-change",
		Flags: []cli.Flag{
			&cli.StringSliceFlag{Name: "policy", TakesFile: true, KeepSpace: true, Usage: "judge under the policy at `PATH`, in place of the configured one"},
			&cli.StringSliceFlag{Name: "baseline", TakesFile: true, KeepSpace: true, Usage: "compare with the policy at `PATH`, not with what was logged"},
			switchFlag("fail-on-change", "exit 1 if any verdict changes"),
			&cli.UintFlag{Name: "examples", Value: 3, Usage: "show `N` calls for each change"},
			configFlag(), jsonFlag(),
		},
		Action: runReplay,
	}
}

func runReplay(c *cli.Context) error {
	settings, err := loadConfig(c)
	if err != nil {
		return err
	}
	run, err := newReplay(c, settings)
	if err != nil {
		return err
	}
	paths, err := pathsToReplay(c, settings)
	if err != nil {
		return err
	}
	var erase func()
	run.Progress, erase = replayProgress(c.App.ErrWriter)
	report, err := run.Run(c.Context, paths)
	erase()
	if err != nil {
		return err
	}

	for _, skipped := range report.Skipped {
		newLogger().Warnf("skipped %s (%s), first at %s", counted(skipped.Count, "record"), skipped.Reason, skipped.First)
	}
	if report.Calls == 0 {
		// A check in CI must not pass on a wrong path.
		return errors.New("found no call to replay: give a decision log, a transcript (*.jsonl) or hook payloads")
	}
	if c.Bool("json") {
		err = screen(c).JSON(report)
	} else {
		printReplay(screen(c), report)
	}
	if err == nil && c.Bool("fail-on-change") && report.Changed > 0 {
		return errReported
	}
	return err
}

func newReplay(c *cli.Context, settings config.Config) (replay.Replay, error) {
	run := replay.Replay{
		Env: input.LocalEnv(settings, nil), Examples: int(c.Uint("examples")), Stdin: c.App.Reader,
	}
	run.Env.ProjectDir = "" // each call names its own
	var err error
	if run.Candidate, err = judgeInPlace(c, settings, c.StringSlice("policy")); err == nil && c.IsSet("baseline") {
		run.Baseline, err = judgeInPlace(c, settings, c.StringSlice("baseline"))
	}
	return run, err
}

// judgeInPlace puts the paths where the configured policy stood. Beside it, they could only ever tighten.
func judgeInPlace(c *cli.Context, settings config.Config, paths []string) (*pipeline.Engine, error) {
	if len(paths) > 0 {
		settings.Policy, settings.Remote, settings.OPA = nil, nil, maps.Clone(settings.OPA)
		for _, section := range []string{"bundles", "bundle", "discovery"} {
			delete(settings.OPA, section)
		}
	}
	engine := pipeline.Load(c.Context, layers.Options{Use: layers.Trial, Config: settings, Policies: paths})
	return engine, engine.Stack().LoadErr()
}

func pathsToReplay(c *cli.Context, settings config.Config) ([]string, error) {
	if c.NArg() > 0 {
		return c.Args().Slice(), nil
	}
	dir, err := logToRead(settings)
	if err != nil {
		return nil, err
	}
	files, err := dir.Files()
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("no decision is logged in %s%s. To replay your transcripts, run `regohook replay ~/.claude/projects`",
			dir, whyNotLogged(settings))
	}
	return files, err
}
