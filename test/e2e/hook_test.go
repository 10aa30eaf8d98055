//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

func TestPackStopsASecretAndLeavesWorkAlone(t *testing.T) {
	enforce(t, nil, "PreToolUse")
	work, secret := claude.Bash("touch built"), claude.Write(sandbox.Project+"/.env", "A=1\n")
	relative, nested := claude.Write(".env", "A=1\n"), claude.Write(sandbox.Project+"/.env", "A=2\n")
	claude.Session{Calls: []*claude.Call{work, secret, relative, claude.Agent("Write the settings.", nested)}}.Run(t)

	work.WantRan(t)
	for _, call := range []*claude.Call{secret, relative, nested} {
		call.WantDenied(t, ".env")
		wantText(t, "the reason", strings.ToLower(call.Result), "policy")
	}
	wantFiles(t, map[string]bool{"built": true, ".env": false})
}

const everyEffect = `package claude.pretooluse.decision

command := input.tool_input.command

ask contains "A person decides." if command == "touch asked"

allow contains "Harmless." if command == "touch allowed"

context contains "The build is cached." if command == "echo build"

warn contains "Builds are slow today." if command == "echo build"

updatedInput := {"command": "touch rewritten"} if command == "touch original"

updatedInput := {"command": "touch denied"} if command == "touch disguised"

deny contains "Not that file." if command == "touch denied"

context contains "Try another name." if command == "touch denied"
`

func TestEachDecisionHasItsEffect(t *testing.T) {
	enforce(t, policies(t, everyEffect), "PreToolUse")
	asked, advised := claude.Bash("touch asked"), claude.Bash("echo build")
	rewritten, disguised, denied := claude.Bash("touch original"), claude.Bash("touch disguised"), claude.Bash("touch denied")
	transcript := claude.Session{Calls: []*claude.Call{asked, advised, rewritten, disguised, denied}}.Run(t)

	asked.WantDenied(t, "A person decides.") // Nobody is there to ask.
	advised.WantRan(t)
	wantText(t, "the context", advised.Context, "The build is cached.")
	wantText(t, "the user's notices", strings.Join(transcript.Notices, "\n"), "Builds are slow today.")
	rewritten.WantRan(t)
	disguised.WantDenied(t, "Not that file.")
	denied.WantDenied(t, "Try another name.")
	wantFiles(t, map[string]bool{"asked": false, "original": false, "rewritten": true, "disguised": false, "denied": false})
}

// Only a mode that would prompt can tell allow from silence.
func TestAllowSkipsThePromptAndSilenceDoesNot(t *testing.T) {
	enforce(t, policies(t, everyEffect), "PreToolUse")
	claude.Session{Mode: "default", Calls: []*claude.Call{claude.Bash("touch allowed"), claude.Bash("touch unjudged")}}.Run(t)
	wantFiles(t, map[string]bool{"allowed": true, "unjudged": false})
}

func TestBrokenPolicyBlocksToolsButNotPromptsOrStop(t *testing.T) {
	broken := policies(t, "package claude.pretooluse.decision\n\ndeny contains if {\n")
	enforce(t, broken, "SessionStart", "UserPromptSubmit", "PreToolUse", "Stop")
	call := claude.Bash("touch built")
	transcript := claude.Session{Calls: []*claude.Call{call}}.Run(t)

	call.WantDenied(t, "rego_parse_error")
	wantFiles(t, map[string]bool{"built": false})
	wantTurns(t, transcript, 2)
	for _, event := range []string{"UserPromptSubmit", "Stop"} {
		if !slices.ContainsFunc(transcript.Notices, func(notice string) bool {
			return strings.HasPrefix(notice, event) && strings.Contains(notice, "rego_parse_error")
		}) {
			t.Errorf("the user was not told of the error at %s: %q", event, transcript.Notices)
		}
	}
}
