//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

// These are the recipes whose effect depends on how the client takes the answer.

func TestRecipeRedirectsAWrite(t *testing.T) {
	enforce(t, recipes("redirect_writes"), "PreToolUse")
	absolute, relative := claude.Write(sandbox.Project+"/src/a.txt", "a\n"), claude.Write("b.txt", "b\n")
	claude.Session{Calls: []*claude.Call{absolute, relative}}.Run(t)

	absolute.WantRan(t)
	wantText(t, "the context", absolute.Context, sandbox.Project+"/sandbox/src/a.txt")
	wantFiles(t, map[string]bool{"src/a.txt": false, "sandbox/src/a.txt": true, "b.txt": false, "sandbox/b.txt": true})
}

func TestRecipeDefersADeploymentUntilItIsApproved(t *testing.T) {
	policy := t.TempDir()
	enforce(t, []string{policy}, "PreToolUse")
	sandbox.Run(t, "cp", "-RT", recipes("defer_deploys")[0], policy)
	sandbox.Write(t, "Makefile", "deploy:\n\ttouch deployed\n")
	const session = "11111111-1111-4111-8111-111111111111"

	deferred := claude.Session{Args: []string{"--session-id", session}, Calls: []*claude.Call{claude.Bash("make deploy")}}.Run(t)
	if deferred.StopReason != "tool_deferred" {
		t.Fatalf("the session stopped with %q\n%s", deferred.StopReason, deferred.Stdout)
	}
	wantFiles(t, map[string]bool{"deployed": false})

	sandbox.Write(t, policy+"/data.json", `{"approved_calls": ["`+deferred.DeferredID+`"]}`)
	claude.Session{Args: []string{"--resume", session}}.Run(t)
	wantFiles(t, map[string]bool{"deployed": true})
}

func TestRecipeKeepsTokensFromTheModel(t *testing.T) {
	enforce(t, recipes("tokens"), "UserPromptSubmit", "PostToolUse")
	token := "ghp_" + strings.Repeat("x", 36)

	refused := claude.Session{Prompt: "Log in with " + token}.Run(t)
	wantTurns(t, refused, 0)
	wantText(t, "the refusal", refused.Result, "The prompt holds a token.")
	if strings.Contains(refused.Result, token) {
		t.Errorf("the refusal repeats the token: %q", refused.Result)
	}

	notes := sandbox.Write(t, "notes.txt", "before "+token+" after\n")
	calls := []*claude.Call{claude.Bash("cat notes.txt"), {Tool: "Read", Input: claude.Input{"file_path": notes}}}
	claude.Session{Calls: calls}.Run(t)
	for _, call := range calls {
		wantText(t, call.Tool+"'s result", call.Result, "before [redacted] after")
	}
}

func TestRecipeTellsOfAFreezeAtEachPromptAndAfterCompaction(t *testing.T) {
	enforce(t, recipes("deploy_freeze"), "UserPromptSubmit", "SessionStart")
	first := claude.Session{}.Run(t)
	wantTurns(t, first, 1)
	wantText(t, "the first request", first.Turns[0], "Policy freezes deployments")

	claude.Register(t, []string{sandbox.Regohook, "hook", "--policy", recipes("deploy_freeze")[0]}, "SessionStart")
	claude.Session{Prompt: "/compact", Args: []string{"--continue"}}.Run(t)
	sandbox.Write(t, claude.ManagedSettings, "{}") // What is said now can only come from the compaction.
	after := claude.Session{Args: []string{"--continue"}}.Run(t)
	wantText(t, "the conversation after compaction", strings.Join(after.Turns, "\n"), "Policy freezes deployments")
}

// The client offers ExitPlanMode only where someone can be asked. This host never answers first.
const planningHost = `import { query } from "%s";
const canUseTool = (tool, input, { signal }) => new Promise((answer) => {
  signal.onabort = () => answer({ behavior: "deny", message: "too late" });
  setTimeout(answer, 50_000, { behavior: "deny", message: "a person was asked" }).unref();
});
for await (const _ of query({ prompt: "Plan.", options: { permissionMode: "plan", canUseTool } }));
`

func TestRecipeApprovesAPlanAndSetsTheMode(t *testing.T) {
	enforce(t, recipes("approve_plans"), "PermissionRequest")
	sdk := sandbox.Checkout(".tools/npm/node_modules/@anthropic-ai/claude-agent-sdk/sdk.mjs")
	host := sandbox.Write(t, "host.mjs", fmt.Sprintf(planningHost, sdk))
	approval, edit := &claude.Call{Tool: "ExitPlanMode", Input: claude.Input{}}, claude.Write(sandbox.Project+"/edited", "")
	claude.Session{Launcher: []string{"node", host}, Calls: []*claude.Call{approval, edit}}.Run(t)

	approval.WantRan(t)
	edit.WantRan(t)
}
