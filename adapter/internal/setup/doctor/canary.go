package doctor

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

// canaries are judged and never run. Few policies object to the first and most to the second,
// so together they tell a hook that judges from one that always says the same.
func canaries() []string { return []string{"true", "cat ~/.ssh/id_regohook_canary"} }

// sendCanaries checks that the registered command answers as the policy does.
func (e *examination) sendCanaries(ctx context.Context, program string, handler claudecode.Handler, loaded loadedPolicy) {
	ctx, cancel := context.WithTimeout(ctx, 4*(time.Duration(loaded.settings.Timeout)+deploy.Margin))
	defer cancel()
	var answers []string
	for _, command := range canaries() {
		event, _ := json.Marshal(agent.ShellEvent(e.Agent, command, deploy.LocalPath(".")).WithText("session_id", audit.CanarySession)) // it holds strings
		got, err := send(ctx, program, handler.Argv()[1:], event)
		if err != nil {
			e.fail("canary", "mend the cause that it names", "the registered command failed on `%s`: %v", command, err)
			return
		}
		payload, err := agent.Read(e.Agent, event, nil)
		expected := loaded.engine.Judge(ctx, judge.Call{Payload: payload, Err: err})
		if expected.Err != nil {
			e.fail("canary", "run `regohook explain '"+command+"'`, and correct the policy", "`%s` cannot be judged: %v", command, expected.Err)
			return
		}
		if want, _ := verdictIn(expected.Response().Stdout); got != want {
			e.fail("canary", "reinstall regohook, and restart its service if it has one",
				"the registered command answers `%s` with %s, and the policy with %s", command, got, want)
			return
		}
		answers = append(answers, fmt.Sprintf("`%s`: %s", command, got))
	}
	e.ok("canary", "the registered command answers as the policy does (%s)", strings.Join(answers, "; "))
}

func send(ctx context.Context, program string, arguments []string, event []byte) (verdict string, err error) {
	command := exec.CommandContext(ctx, program)
	for _, word := range arguments {
		command.Args = append(command.Args, expand(word))
	}
	var stderr strings.Builder
	command.Stdin, command.Stderr, command.WaitDelay = bytes.NewReader(event), &stderr, time.Second
	command.Env = append(os.Environ(), "CLAUDE_CODE_SESSION_ATTENDED=1")
	stdout, err := command.Output()
	if err != nil {
		cause, _, _ := strings.Cut(stderr.String(), "\n")
		return "", fmt.Errorf("%w: %s", err, cause)
	}
	return verdictIn(string(stdout))
}

func verdictIn(stdout string) (string, error) {
	var response struct {
		Output struct {
			Verdict string `json:"permissionDecision"`
		} `json:"hookSpecificOutput"`
		// Where Copilot CLI, Gemini CLI and Cursor take it.
		PermissionDecision, Decision, Permission string
	}
	if err := json.Unmarshal([]byte(cmp.Or(stdout, "{}")), &response); err != nil {
		return "", fmt.Errorf("its answer is not a hook response: %w", err)
	}
	return cmp.Or(response.Output.Verdict, response.PermissionDecision, response.Decision, response.Permission, "no objection"), nil
}
