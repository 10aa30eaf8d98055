package cli

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/layers"
)

// hookCommand is for help and completion only: Run hands a real call straight to the guard.
func hookCommand() *cli.Command {
	return &cli.Command{
		Name:  "hook",
		Usage: "Judge one event from stdin, and write the response to stdout",
		Description: "This is what Claude Code runs. No output means no objection. " +
			"On an error it denies the call and exits 2.\n\n" +
			"  regohook hook < event.json\n" +
			"  regohook hook --config /etc/regohook/config.yaml --policy ./policy < event.json",
		Flags:  []cli.Flag{configFlag(), policyFlag()},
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
	case slices.ContainsFunc(words, asksForHelp) && !eventIsWaiting():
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

// eventIsWaiting tells a person who wants help from a client, which would take help for no objection.
func eventIsWaiting() bool {
	if display.IsTerminal(os.Stdin) {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	count, _ := guard.Await(ctx, func() (int, error) { return os.Stdin.Read(make([]byte, 1)) })
	return count > 0
}

func runHook(words []string) int { return guard.Run(words, decide, 0) }

func decide(ctx context.Context, request guard.Request) hook.Response {
	settings := request.Config
	stack := layers.Stack{Judge: judge.Judge{Mode: settings.Mode, OnError: settings.OnError}}
	if request.Err != nil {
		return record(ctx, settings, stack, stack.Fail(request.Payload, request.Err)).Response()
	}
	if response, answered := askService(ctx, request); answered {
		return response
	}

	opened, err := guard.Await(ctx, func() (layers.Stack, error) {
		return layers.Open(ctx, settings, layers.Options{Policies: request.Arguments.Policies, Print: os.Stderr, OnDemand: true}), nil
	})
	if err != nil {
		return record(ctx, settings, stack, stack.Fail(request.Payload, err)).Response()
	}
	env := guard.LocalEnv(settings, request.Arguments.Policies)
	outcome := opened.Decide(ctx, judge.Call{Payload: request.Payload, Describe: judge.Describer(env), Headless: request.Headless})
	outcome.Duration = time.Since(request.Started)
	outcome = record(ctx, settings, opened, outcome)
	refreshInBackground(settings)
	return outcome.Response()
}
