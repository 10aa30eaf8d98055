//go:build e2e

package e2e

import (
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
)

const deferTouches = `package claude.pretooluse.decision

defer contains "This needs approval." if startswith(input.tool_input.command, "touch")
`

// Older clients are documented to ignore a defer among several calls, and so to run the tool.
func TestDeferHoldsInASubagentAndAmongSeveralCalls(t *testing.T) {
	enforce(t, policies(t, deferTouches), "PreToolUse")
	nested, several := claude.Bash("touch nested"), claude.Bash("mkdir ordinary")
	several.Beside = []*claude.Call{claude.Bash("touch first"), claude.Bash("touch second")}
	transcript := claude.Session{Calls: []*claude.Call{claude.Agent("Deploy.", nested), several}}.Run(t)

	nested.WantDenied(t, "This needs approval.")
	wantText(t, "the stop reason", transcript.StopReason, "tool_deferred")
	wantFiles(t, map[string]bool{"nested": false, "ordinary": true, "first": false, "second": false})
}
