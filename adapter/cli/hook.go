package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit/redact"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/pipeline"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
	"github.com/regohook/regohook/adapter/internal/transport/stdio"
)

// hookCommand is for help and completion only: Run hands a real call straight to package stdio.
func hookCommand() *cli.Command {
	return &cli.Command{
		Name:  "hook",
		Usage: "Judge one event from stdin, and write the response to stdout",
		Description: "This is what Claude Code runs. No output means no objection. " +
			"On an error it denies the call and exits 2.\n\n" +
			"  regohook hook < event.json\n" +
			"  regohook hook --config /etc/regohook/config.yaml --policy ./policy < event.json",
		Flags:  []cli.Flag{agentFlag("read and answer in the protocol of"), configFlag(), policyFlag()},
		Action: cli.ShowSubcommandHelp,
	}
}

// hookInvocation returns the hook command's words, if that is the command. Flags put before
// its name stay among them, so that they are refused in the event's own way.
func hookInvocation(words []string) ([]string, bool) {
	at := slices.Index(words, "hook")
	switch {
	case at < 0 || at > 0 && !strings.HasPrefix(words[0], "-"):
		return nil, false
	case slices.ContainsFunc(words, asksForHelp) && waitingEvent() == nil:
		return nil, false
	case at > 0:
		return words, true
	default:
		return words[1:], true
	}
}

func asksForHelp(word string) bool {
	return slices.Contains([]string{"-h", "--help", "--generate-bash-completion"}, word)
}

// waitingEvent returns stdin if something has arrived on it. That tells an agent, which would take
// help for no objection, from a person who wants help.
func waitingEvent() io.Reader {
	if display.IsTerminal(os.Stdin) {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	stdin := bufio.NewReader(os.Stdin)
	if _, err := deadline.Await(ctx, func() ([]byte, error) { return stdin.Peek(1) }); err != nil {
		return nil
	}
	return stdin
}

// decide asks the service if the config names one, and otherwise, or if that fails, judges the event here.
func decide(ctx context.Context, request stdio.Request) hook.Response {
	if request.Err == nil && os.Args[0] != socket.HandedOver {
		if response, err := socket.Ask(ctx, request); err == nil {
			return response
		}
	}
	return judgeHere(ctx, request).Response()
}

// judgeHere decides without the service.
func judgeHere(ctx context.Context, request stdio.Request) judge.Outcome {
	engine := pipeline.Load(ctx, layers.Options{
		Use: layers.OneCall, Config: request.Config, Err: request.Err, Policies: request.Arguments.Policies, Output: os.Stderr,
	})
	outcome := engine.Judge(ctx, judge.Call{Payload: request.Payload, Started: request.Started, Headless: request.Headless})
	// After a failure too, since a newer bundle may be what mends it.
	refreshInBackground(request.Config)

	// With an error status, stderr goes to the model and already holds the reason.
	if outcome.LogErr != nil && outcome.Response().Exit == 0 {
		newLogger().Warn(redact.Text(outcome.LogErr.Error()))
	}
	return outcome
}
