package agent

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// unnamedServer stands for the MCP server, which Cursor does not always name.
const unnamedServer = "unknown"

// readCursor also reads the events that Cursor sends to hooks in Claude Code's settings.
func readCursor(c *call) {
	var roots []string
	if json.Unmarshal(c.Fields["workspace_roots"], &roots) == nil && len(roots) > 0 {
		c.Sender.Project = roots[0]
	}
	c.set("cwd", cmp.Or(c.Text("cwd"), c.Sender.Project))
	c.set("session_id", cmp.Or(c.Text("conversation_id"), c.Text("session_id")))
	c.unquoteInput()

	name := hook.PreToolUse
	switch event := c.EventName(); event {
	case "beforeShellExecution":
		c.Payload = c.WithText("tool_name", "Shell").With("tool_input", encode(document{"command": c.Fields["command"]}))
	case "beforeReadFile":
		c.Payload = c.WithText("tool_name", "Read").With("tool_input", encode(document{"file_path": c.Fields["file_path"]}))
	case "beforeMCPExecution":
		c.set("tool_name", "MCP:"+c.Text("tool_name"))
	case "beforeSubmitPrompt":
		name = hook.UserPromptSubmit
	case "":
		name = ""
	default:
		name = strings.ToUpper(event[:1]) + event[1:]
	}
	c.set("hook_event_name", name)
}

// cursorTools takes each likely name for the parameters that Cursor does not document.
func cursorTools(c *call) ([]hook.Part, error) {
	const file = "file_path=file_path,path,target_file"
	if tool, isMCP := strings.CutPrefix(c.Sender.Tool, "MCP:"); isMCP {
		return c.mcp(cmp.Or(c.Text("mcp_server_name"), unnamedServer), tool), nil
	}
	switch c.Sender.Tool {
	case "Shell":
		return c.shell(cmp.Or(c.in.Text("cwd"), c.in.Text("working_directory"))), nil
	case "Read":
		return c.as("Read", file, "offset", "limit"), nil
	case "Write", "StrReplace", "Edit":
		if c.in.Fields["new_string"] != nil {
			return c.as("Edit", file, "old_string", "new_string"), nil
		}
		return c.as("Write", file, "content=content,contents"), nil
	case "Delete":
		path := objectOf(c.as("", file)[0].Input).Text("file_path")
		if path == "" {
			return nil, errNoFile
		}
		return []hook.Part{bash(c.commandLine("rm", path))}, nil
	case "Grep":
		c.in = c.in.WithText("output_mode", cmp.Or(c.in.Text("output_mode"), "content"))
		return c.as("Grep", "pattern", "path=file_path", "glob", "type", "output_mode", "-i", "-A", "-B", "-C"), nil
	case "Glob":
		return c.as("Glob", "pattern=glob_pattern", "path=target_directory"), nil
	case "Task":
		return c.as("Agent", "description", "prompt", "subagent_type"), nil
	}
	return nil, nil
}

func cursorReply(verdict hook.Verdict, reason string, _ json.RawMessage) document {
	if verdict != hook.Deny {
		return nil
	}
	return document{"permission": hook.Deny, "user_message": reason, "agent_message": reason}
}
