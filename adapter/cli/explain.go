package cli

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/author/trace"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
)

func explainCommand() *cli.Command {
	return &cli.Command{
		Name:      "explain",
		Usage:     "Show the verdict on a call, the rules that fired and the facts",
		ArgsUsage: callUsage,
		Description: "The call is only judged: it is never run, and nothing is logged.\n\n" +
			"  regohook explain 'git push --force'\n" +
			`  regohook explain --tool Write --input '{"file_path": ".env", "content": ""}'` + "\n" +
			"  regohook explain --event event.json --policy ./policy --trace",
		Flags: slices.Concat(callFlags(), pastFlags(), []cli.Flag{
			&cli.StringFlag{Name: "session", Usage: "judge it as the next call of the session `ID`"},
			switchFlag("trace", "show where each rule that did not fire stopped, and what it saw"), configFlag(), policyFlag(), jsonFlag(),
		}),
		Action: explain,
	}
}

func explain(c *cli.Context) error {
	if wantsPast(c) {
		return explainPast(c)
	}
	payload, err := readCall(c)
	if err != nil {
		return err
	}
	if c.IsSet("session") {
		payload = payload.WithText("session_id", c.String("session"))
	}
	outcome, account, err := judgeNow(c, payload)
	if err != nil {
		return err
	}
	report := newExplanation(outcome)
	report.Trace = account
	if err := report.write(c); err != nil || outcome.Err == nil {
		return err
	}
	return errReported
}

func judgeNow(c *cli.Context, payload hook.Payload) (judge.Outcome, *trace.Account, error) {
	engine, err := openTrial(c)
	if err != nil {
		return judge.Outcome{}, nil, err
	}
	call := judge.Call{Payload: payload, Headless: payload.Sender == nil, Locate: true}
	if !c.Bool("trace") {
		return engine.Judge(c.Context, call), nil, nil
	}

	var tracer trace.Tracer
	call.Tracer = &tracer
	outcome := engine.Judge(c.Context, call)
	var modules []*ast.Module
	for _, layer := range engine.Stack().Compiled() {
		parsed, err := layer.Source().Parse()
		if err != nil {
			return outcome, nil, err
		}
		modules = slices.AppendSeq(modules, maps.Values(parsed))
	}
	account := tracer.Account(modules, outcome.Decision.RuleIDs())
	return outcome, &account, nil
}
