package agent

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// maxServerListBytes bounds a file that names MCP servers.
const maxServerListBytes = 1 << 20

// readCopilot takes both dialects. A hook registered as preToolUse gets the one with toolName.
func readCopilot(c *call) {
	if c.Fields["toolName"] != nil && c.Fields["toolResult"] == nil {
		c.set("hook_event_name", hook.PreToolUse)
		c.rename("sessionId", "session_id")
		c.rename("toolName", "tool_name")
		c.rename("toolArgs", "tool_input")
	}
	c.unquoteInput()
	// Copilot gives a call no id, but shows every hook the same time. With an id, two hooks share
	// one approval and count one mark.
	var millis int64
	if moment, err := time.Parse(time.RFC3339, c.Text("timestamp")); err == nil {
		millis = moment.UnixMilli()
	} else if json.Unmarshal(c.Fields["timestamp"], &millis) != nil {
		return
	}
	c.set("tool_use_id", strconv.FormatInt(millis, 10))
}

// unquoteInput decodes parameters that came as a string of JSON.
func (c *call) unquoteInput() {
	if text := json.RawMessage(c.Text("tool_input")); objectOf(text).Fields != nil {
		c.Payload = c.With("tool_input", text)
	}
}

func copilotTools(c *call) ([]hook.Part, error) {
	tool := strings.ToLower(c.Sender.Tool)
	if tool == "str_replace_editor" || c.in.Fields["path"] != nil && tool == "edit" && c.in.Text("command") != "" {
		tool = c.in.Text("command") // one tool that views, creates and edits
	}
	switch tool {
	case "bash":
		return c.shell(""), nil
	case "powershell":
		return c.as("PowerShell", "command", "description"), nil
	case "write_bash":
		return c.as("Bash", "command=input"), nil
	case "write_powershell":
		return c.as("PowerShell", "command=input"), nil
	case "view", "read":
		return c.as("Read", "file_path=path"), nil
	case "create", "write":
		return c.as("Write", "file_path=path", "content=file_text"), nil
	case "edit", "str_replace", "insert", "apply_patch":
		if c.in.Fields["path"] == nil && c.in.Fields["file_path"] == nil || tool == "apply_patch" {
			return c.patch(cmp.Or(c.Text("tool_input"), c.in.Text("input"), c.in.Text("patch")))
		}
		return c.as("Edit", "file_path=path", "old_string=old_str", "new_string=new_str"), nil
	case "grep", "rg":
		return c.each("paths", "Grep", "pattern", "path=paths", "glob", "type", "output_mode", "-i", "-A", "-B", "-C")
	case "glob":
		return c.each("paths", "Glob", "pattern", "path=paths")
	case "web_fetch", "webfetch":
		return c.as("WebFetch", "url"), nil
	case "web_search":
		return c.as("WebSearch", "query"), nil
	case "task":
		return c.as("Agent", "description", "prompt", "subagent_type=agent_type"), nil
	}
	if server := copilotServer(c.Sender.Tool, c.Sender.Project); server != "" {
		return c.mcp(server, c.Sender.Tool[len(server)+1:]), nil
	}
	return nil, nil
}

// copilotServer returns the server in a name of the form server-tool. Both may hold hyphens, so it
// goes by the configured servers, and failing that takes the tool's name to have none.
func copilotServer(name, project string) (server string) {
	last := strings.LastIndexByte(name, '-')
	if last <= 0 || strings.HasPrefix(name, "mcp__") {
		return ""
	}
	home, _ := os.UserHomeDir()
	for _, path := range []string{
		filepath.Join(cmp.Or(os.Getenv("COPILOT_HOME"), filepath.Join(home, ".copilot")), "mcp-config.json"),
		filepath.Join(project, ".mcp.json"), filepath.Join(project, ".github", "mcp.json"),
	} {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxServerListBytes {
			continue
		}
		text, _ := os.ReadFile(path)
		list, _ := hook.ParseObject(text)
		for known := range objectOf(list.Fields["mcpServers"]).Fields {
			if strings.HasPrefix(name, known+"-") && len(known) > len(server) {
				server = known
			}
		}
	}
	return cmp.Or(server, name[:last])
}

func copilotReply(verdict hook.Verdict, reason string, rewritten json.RawMessage) document {
	reply := document{}
	if verdict != "" {
		reply["permissionDecision"], reply["permissionDecisionReason"] = verdict, reason
	}
	if rewritten != nil {
		reply["modifiedArgs"] = rewritten
	}
	if len(reply) == 0 {
		return nil
	}
	return reply
}
