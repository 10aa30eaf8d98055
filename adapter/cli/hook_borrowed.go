package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/transport/stdio"
)

// decideBorrowed answers a bare `regohook`. That is what an agent runs when it borrows Claude Code's
// settings and drops the handler's args, so the policy that those name is looked up again.
func decideBorrowed(ctx context.Context, request stdio.Request) hook.Response {
	event, project := request.Payload.Event(), request.Payload.Text("cwd")
	if sender := request.Payload.Sender; sender != nil {
		project = sender.Project
	} else if event.Failure == hook.Refuse {
		// Claude Code passes the args, so this is an agent whose tools would mean nothing to the policy.
		return request.Unanswered(cmp.Or(request.Err, errors.New("it was run with no arguments, by no agent that it knows: a hook runs `regohook hook`")))
	}
	selections, err := claudecode.Selections(event.Name, project, os.Getenv("CLAUDE_PROJECT_DIR"))
	if err == nil && len(selections) == 0 {
		err = errors.New("it was run with no arguments, and none of Claude Code's settings here say which policy is meant")
	}
	if err != nil {
		return request.Unanswered(err)
	}
	var outcomes []judge.Outcome
	for _, selection := range selections {
		each := request
		each.Arguments.Policies = selection.Policies
		if each.Config, err = config.Load(selection.Config); err != nil {
			each.Err = err
		}
		outcomes = append(outcomes, judgeHere(ctx, each))
	}
	return slices.MinFunc(outcomes, func(a, b judge.Outcome) int { return leniency(a) - leniency(b) }).Response()
}

// leniency orders outcomes from a deny to one that is only logged.
func leniency(outcome judge.Outcome) int {
	const rewrite, shadow hook.Verdict = "rewrite", "shadow"
	kind := outcome.Answer.Verdict
	if outcome.Mode == config.Shadow {
		kind = shadow
	} else if outcome.Answer.Fields[hook.UpdatedInput] != nil && kind != hook.Deny && kind != hook.Ask {
		kind = rewrite
	}
	return slices.Index([]hook.Verdict{hook.Deny, hook.Ask, rewrite, "", hook.Allow, shadow}, kind)
}
