package agent

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"os"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// maxFirstRecord bounds the first line of a Codex transcript, which holds the system prompt.
const maxFirstRecord = 1 << 20

// readCodex finds the project, since Codex's cwd is whichever folder the model chose for the call.
func readCodex(c *call) {
	c.Sender.Project = cmp.Or(c.Text("workspace_cwd"), startedIn(c.Text("transcript_path")), c.Text("cwd"))
}

// startedIn returns the folder that a transcript's first record names, or "".
func startedIn(transcript string) string {
	if info, err := os.Stat(transcript); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(transcript)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(io.LimitReader(file, maxFirstRecord)).ReadBytes('\n')
	return objectOf(objectOf(line).Fields["payload"]).Text("cwd")
}

func codexTools(c *call) ([]hook.Part, error) {
	switch c.Sender.Tool {
	case "Bash":
		return c.shell(""), nil
	case "apply_patch":
		return c.patch(c.in.Text("command"))
	case "view_image":
		return c.as("Read", "file_path=path"), nil
	case "read_mcp_resource":
		return c.as("ReadMcpResourceTool", "server", "uri"), nil
	case "list_mcp_resources", "list_mcp_resource_templates":
		return c.as("ListMcpResourcesTool", "server"), nil
	case "spawn_agent":
		return c.as("Agent", "prompt=message", "subagent_type=agent_type"), nil
	}
	return nil, nil
}

// codexReply sends allow only with a rewrite: Codex counts a bare one as a failed hook.
func codexReply(verdict hook.Verdict, reason string, rewritten json.RawMessage) document {
	output := document{"hookEventName": hook.PreToolUse}
	switch {
	case verdict == hook.Deny:
		output["permissionDecision"], output["permissionDecisionReason"] = hook.Deny, reason
	case rewritten != nil:
		output["permissionDecision"], output[hook.UpdatedInput] = hook.Allow, rewritten
	default:
		return nil
	}
	return document{"hookSpecificOutput": output}
}
