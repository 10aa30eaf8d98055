//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

// answeringHost says yes to each ask but those that hold "refused", and prints what it was asked and why.
const answeringHost = `import { query } from "%s";
const canUseTool = async (tool, input, { decisionReason }) => {
  console.log("ASKED " + input.command);
  console.log("REASON " + JSON.stringify(decisionReason));
  return input.command?.includes("refused") ? { behavior: "deny", message: "No." } : { behavior: "allow", updatedInput: input };
};
const options = { permissionMode: "bypassPermissions", allowDangerouslySkipPermissions: true, canUseTool };
for await (const _ of query({ prompt: "Work.", options }));
`

// answeringLauncher returns the command that runs a session under answeringHost.
func answeringLauncher(t *testing.T) []string {
	t.Helper()
	sdk := sandbox.Checkout(".tools/npm/node_modules/@anthropic-ai/claude-agent-sdk/sdk.mjs")
	return []string{"node", sandbox.Write(t, sandbox.Temp+"/host.mjs", fmt.Sprintf(answeringHost, sdk))}
}

func TestAnApprovedSudoIsNotAskedAboutAgainAndARefusedOneIs(t *testing.T) {
	for name, around := range map[string]func([]*claude.Call) []*claude.Call{
		"in the session":             func(calls []*claude.Call) []*claude.Call { return calls },
		"with a managed PostToolUse": func(calls []*claude.Call) []*claude.Call { return calls },
		"in a subagent":              func(calls []*claude.Call) []*claude.Call { return []*claude.Call{claude.Agent("Set it up.", calls...)} },
	} {
		t.Run(name, func(t *testing.T) {
			sandbox.Reset(t)
			sandbox.Write(t, sandbox.Home+"/.config/regohook/config.yaml", "regohook: {timeout: 50s}\n")
			sandbox.Run(t, sandbox.Regohook, "install")
			if name == "with a managed PostToolUse" {
				claude.Register(t, []string{sandbox.Regohook, "hook"}, "PostToolUse", "PostToolUseFailure")
			}
			// The command that is approved fails, which is still a yes.
			if err := os.Chmod(sandbox.Write(t, "bin/sudo", "#!/bin/sh\nexit 3\n"), 0o755); err != nil {
				t.Fatal(err)
			}
			var calls []*claude.Call
			for _, name := range []string{"refused", "approved", "unasked"} {
				calls = append(calls, claude.Bash("bin/sudo apt-get install "+name))
			}
			said := claude.Session{Launcher: answeringLauncher(t), Calls: around(calls), Pause: thinking}.Run(t).Stdout

			if asked := regexp.MustCompile(`ASKED .* (\w+)\nREASON .*\n`).ReplaceAllString(said, "$1 "); asked != "refused approved " {
				t.Errorf("the person was asked about: %s", asked)
			}
			wantText(t, "the last call's result", calls[2].Result, "Exit code 3")
			log := sandbox.Run(t, sandbox.Regohook, "log", "--json")
			wantText(t, "the log", log, `"how":"refused"`)
			wantText(t, "the log", log, `"how":"approved"`)
		})
	}
}

// thinking is less than any real model takes to answer. The client writes its transcript meanwhile.
const thinking = 400 * time.Millisecond

func TestApproveLiftsAManagedAskButNoManagedDeny(t *testing.T) {
	enforce(t, policies(t, everyEffect), "PreToolUse")
	approve := func(command string) (string, error) {
		terminal := sandbox.Command(t, "script", "--quiet", "--return", "--command", sandbox.Bin+"/"+command, "/dev/null")
		terminal.Stdin = strings.NewReader("y\n")
		output, err := terminal.CombinedOutput()
		return string(output), err
	}
	asked := claude.Bash("touch asked")
	claude.Session{Calls: []*claude.Call{asked, claude.Bash("touch denied")}}.Run(t)
	if output, err := approve("regohook approve --last"); err == nil || !strings.Contains(output, "administrator") {
		t.Errorf("approving a deny: %v: %s", err, output)
	}
	if output, err := approve(regexp.MustCompile(`regohook approve \w+`).FindString(asked.Result)); err != nil {
		t.Fatalf("approving an ask: %v: %s", err, output)
	}

	once, twice := claude.Bash("touch asked"), claude.Bash("touch asked")
	claude.Session{Calls: []*claude.Call{once, twice}}.Run(t)
	once.WantRan(t)
	twice.WantDenied(t, "A person decides.")
}

func TestRecipeKeepsASessionOfflineThroughSubagentsAndAResume(t *testing.T) {
	enforce(t, recipes("offline_after_reading"), "PreToolUse")
	sandbox.Write(t, "customers/list.csv", "a\n")
	online := func() *claude.Call { return claude.Bash("curl -s http://127.0.0.1:1 || true") }
	before, after, resumed, fresh := online(), online(), online(), online()
	read := &claude.Call{Tool: "Read", Input: claude.Input{"file_path": "customers/list.csv"}}
	claude.Session{Calls: []*claude.Call{before, claude.Agent("Count them.", read), after}}.Run(t)
	claude.Session{Args: []string{"--continue"}, Calls: []*claude.Call{resumed}}.Run(t)
	claude.Session{Calls: []*claude.Call{fresh}}.Run(t)

	before.WantRan(t)
	after.WantDenied(t, "stays offline")
	resumed.WantDenied(t, "stays offline")
	fresh.WantRan(t)
}

func TestRecipeWantsPassingTestsBeforeAPush(t *testing.T) {
	enforce(t, recipes("tests_before_push"), "PreToolUse", "PostToolUse")
	sandbox.Write(t, "Makefile", "test:\n\ttest -f fixed\n")
	sandbox.Run(t, "sh", "-c", "git init -q . && git init -q --bare ../origin && git remote add origin ../origin && "+
		"git -c user.name=Dev -c user.email=dev@example.invalid commit -q --allow-empty -m start")
	push := func() *claude.Call { return claude.Bash("git push origin HEAD") }
	failing, passing, stale := push(), push(), push()
	claude.Session{Calls: []*claude.Call{
		claude.Bash("make test"), failing, claude.Write("fixed", "x"), claude.Bash("make test"), passing, claude.Write("more", "x"), stale,
	}}.Run(t)

	failing.WantDenied(t, "make test")
	passing.WantRan(t)
	stale.WantDenied(t, "make test")
}

func TestRecipeHoldsAQuota(t *testing.T) {
	enforce(t, recipes("deploy_quota"), "PreToolUse")
	sandbox.Write(t, "Makefile", "deploy:\n\techo x >> deployed\n")
	var calls []*claude.Call
	for range 4 {
		calls = append(calls, claude.Bash("make deploy"))
	}
	claude.Session{Calls: calls}.Run(t)
	calls[2].WantRan(t)
	calls[3].WantDenied(t, "three deploys")
}

// The sandbox's account is root, in the group root.
func TestRecipesGoByTheAccountAndTheMachine(t *testing.T) {
	inTwoHours := time.Now().Add(2 * time.Hour).UTC().Format(time.RFC3339)
	for _, test := range []struct{ recipe, from, to, config, logged string }{
		{recipe: "group_exemption", from: `"sre"`, to: `"root"`},
		{recipe: "break_glass", from: `(?s)oncall(.*)"2027-03-01T18:00:00Z"`, to: `root$1"` + inTwoHours + `"`, logged: "INC-7"},
		{recipe: "canary_ring", config: "labels: {ring: stable}", logged: `"level":"shadow"`},
	} {
		t.Run(test.recipe, func(t *testing.T) {
			dir := t.TempDir()
			enforce(t, nil, "PreToolUse")
			sandbox.Run(t, "cp", "-RT", recipes(test.recipe)[0], dir)
			sandbox.Write(t, dir+"/config.yaml", "labels: {ring: canary}\n"+readOr(dir+"/config.yaml", "regohook:\n"))
			if err := os.Chmod(sandbox.Write(t, "bin/kubectl", "#!/bin/sh\n"), 0o755); err != nil {
				t.Fatal(err)
			}
			try := func(config string) *claude.Call {
				sandbox.Write(t, "/etc/regohook/config.yaml", config+"  timeout: 50s\n")
				claude.Register(t, []string{sandbox.Regohook, "hook", "--policy", dir + "/" + test.recipe + ".rego"}, "PreToolUse")
				call := claude.Bash("bin/kubectl rollout restart deployment/shop")
				claude.Session{Calls: []*claude.Call{call}, Env: []string{"USER=oncall"}}.Run(t)
				return call
			}
			try(readOr(dir+"/config.yaml", "")).WantDenied(t, "cluster")

			for _, name := range []string{"config.yaml", test.recipe + ".rego"} {
				if text := readOr(dir+"/"+name, ""); test.from != "" {
					sandbox.Write(t, dir+"/"+name, regexp.MustCompile(test.from).ReplaceAllString(text, test.to))
				}
			}
			try(strings.Replace(readOr(dir+"/config.yaml", ""), "labels: {ring: canary}", test.config, 1)).WantRan(t)
			wantText(t, "the log", sandbox.Run(t, sandbox.Regohook, "log", "--json"), test.logged)
		})
	}
}

func readOr(path, fallback string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		return fallback
	}
	return string(text)
}
