package agent

import (
	"encoding/json"
	"os"
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook"
)

const (
	geminiEvent = "BeforeTool"
	geminiShell = "run_shell_command"
)

func readGemini(c *call) {
	c.set("hook_event_name", map[string]string{geminiEvent: hook.PreToolUse}[c.EventName()])
}

func geminiTools(c *call) ([]hook.Part, error) {
	if server := objectOf(c.Fields["mcp_context"]); server.Text("server_name") != "" {
		delete(c.Fields, "mcp_context") // it has the server's command line, which may hold a credential
		return c.mcp(server.Text("server_name"), server.Text("tool_name")), nil
	}
	dropMention(c, "file_path")
	dropMention(c, "dir_path")
	switch c.Sender.Tool {
	case geminiShell:
		return c.shell(c.in.Text("dir_path")), nil
	case "read_file":
		return c.as("Read", "file_path", "offset=start_line"), nil
	case "read_many_files":
		if c.in.Fields["include"] == nil { // as a search with no glob, it would pass
			return nil, errNoFile
		}
		c.in = c.in.WithText("output_mode", "content").WithText("pattern", "")
		return c.each("include", "Grep", "pattern", "glob=include", "output_mode")
	case "write_file":
		return c.as("Write", "file_path", "content"), nil
	case "replace":
		return c.as("Edit", "file_path", "old_string", "new_string", "replace_all=allow_multiple"), nil
	case "grep_search", "search_file_content":
		if string(c.in.Fields["names_only"]) != "true" {
			c.in = c.in.WithText("output_mode", "content")
		}
		c.in = c.in.With("-i", encode(string(c.in.Fields["case_sensitive"]) != "true"))
		return c.as("Grep", "pattern", "path=dir_path", "glob=include_pattern,include", "output_mode", "-i", "-A=after", "-B=before", "-C=context"), nil
	case "glob":
		return c.as("Glob", "pattern", "path=dir_path"), nil
	case "list_directory":
		c.in = c.in.WithText("pattern", "*")
		return c.as("Glob", "pattern", "path=dir_path"), nil
	case "web_fetch":
		c.in = c.in.With("url", encode(addressesIn(c.in.Text("url")+" "+c.in.Text("prompt"))))
		return c.each("url", "WebFetch", "url", "prompt")
	case "google_web_search":
		return c.as("WebSearch", "query"), nil
	case "read_mcp_resource":
		return c.as("ReadMcpResourceTool", "uri"), nil
	}
	return nil, nil
}

// dropMention reads the path @NAME as Gemini CLI does: as NAME, unless there is a file or folder @NAME.
func dropMention(c *call, parameter string) {
	path, mentioned := strings.CutPrefix(c.in.Text(parameter), "@")
	if !mentioned {
		return
	}
	first, _, _ := strings.Cut(path, "/")
	if _, err := os.Stat(c.abs("@" + first)); err != nil {
		c.in = c.in.WithText(parameter, strings.TrimLeft(path, "/"))
	}
}

// addressesIn finds the URLs in prose, as Gemini CLI does: they are the words that hold "://".
func addressesIn(prose string) []string {
	addresses := []string{}
	for word := range strings.FieldsSeq(prose) {
		if strings.Contains(word, "://") {
			addresses = append(addresses, strings.TrimRight(strings.TrimLeft(word, "\"'`(<["), "\"'`)>.,;"))
		}
	}
	return addresses
}

// geminiReply never asks: without a terminal Gemini CLI would wait for ever, and a hook cannot tell.
func geminiReply(verdict hook.Verdict, reason string, rewritten json.RawMessage) document {
	switch {
	case verdict == hook.Deny:
		return document{"decision": hook.Deny, "reason": reason}
	case rewritten != nil:
		return document{"hookSpecificOutput": document{"hookEventName": geminiEvent, "tool_input": rewritten}}
	}
	return nil
}
