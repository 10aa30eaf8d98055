package doctor

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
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
		payload := hook.BashCall(command, deploy.LocalPath(".")).With("session_id", json.RawMessage(strconv.Quote(audit.CanarySession)))
		got, err := send(ctx, program, handler.Argv()[1:], payload)
		if err != nil {
			e.fail("canary", "mend the cause that it names", "the registered command failed on `%s`: %v", command, err)
			return
		}
		expected := loaded.engine.Judge(ctx, judge.Call{Payload: payload})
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

func send(ctx context.Context, program string, arguments []string, payload hook.Payload) (verdict string, err error) {
	text, err := json.Marshal(payload)
	if err != nil {
		return "", err
	}
	command := exec.CommandContext(ctx, program)
	for _, word := range arguments {
		command.Args = append(command.Args, expand(word))
	}
	var stderr strings.Builder
	command.Stdin, command.Stderr, command.WaitDelay = bytes.NewReader(text), &stderr, time.Second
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
	}
	if err := json.Unmarshal([]byte(cmp.Or(stdout, "{}")), &response); err != nil {
		return "", fmt.Errorf("its answer is not a hook response: %w", err)
	}
	return cmp.Or(response.Output.Verdict, "no objection"), nil
}
