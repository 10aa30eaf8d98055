package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/patch"
)

var errNoFile = errors.New("it names no file")

// call is an event on its way to becoming Claude Code's.
type call struct {
	hook.Payload

	// in holds the tool's parameters, as the agent names them.
	in hook.Payload
}

func translate(name string, event hook.Payload) (hook.Payload, error) {
	protocol, _ := protocolOf(name)
	sender := &hook.Sender{Name: name, Project: event.Text("cwd")}
	event.Sender = sender
	c := &call{Payload: event}
	if protocol.read(c); c.EventName() == "" || !c.Event().Known() {
		return hook.Payload{Sender: sender}, fmt.Errorf("the event %.60q is not one that regohook can read from %s", event.EventName(), name)
	}
	sender.Tool, sender.Input = c.Text("tool_name"), c.Fields["tool_input"]
	if sender.Tool == "" && c.EventName() == hook.PreToolUse {
		return c.Payload, errors.New("the event names no tool")
	} else if sender.Tool == "" {
		return c.Payload, nil
	}
	// Claude Code always sends these, and a rule that reads a missing member never fires.
	for member, text := range map[string]string{"session_id": "", "transcript_path": "", "tool_use_id": "", "permission_mode": "default"} {
		c.set(member, cmp.Or(c.Text(member), text))
	}

	c.in = objectOf(sender.Input)
	parts, err := protocol.tools(c)
	if err != nil {
		// Without its input, which may be a file's text under a name that the log would keep.
		return c.With("tool_input", json.RawMessage("{}")), fmt.Errorf("read the %s call: %w", sender.Tool, err)
	}
	if len(parts) == 0 {
		return c.Payload, nil
	}
	if len(parts) > 1 {
		sender.Parts = parts
	}
	sender.Rewrites = protocol.rewrites && c.in.Text("command") != "" && strings.EqualFold(sender.Tool, protocol.shell)
	return c.WithText("tool_name", parts[0].Tool).With("tool_input", parts[0].Input), nil
}

func (c *call) set(member, text string) { c.Payload = c.WithText(member, text) }

// rename moves a member of the event, if it is there.
func (c *call) rename(from, to string) {
	if value := c.Fields[from]; value != nil {
		c.Payload = c.With(to, value)
		delete(c.Fields, from)
	}
}

// as makes a call of one of Claude Code's tools. Each parameter is "name", or "name=source,..." to
// take it from the first of the agent's own that is there. Paths become absolute, as Claude Code's are.
func (c *call) as(tool string, parameters ...string) []hook.Part {
	in := map[string]json.RawMessage{}
	for _, parameter := range parameters {
		name, sources, _ := strings.Cut(parameter, "=")
		for _, source := range append(strings.Split(sources, ","), name) {
			if value := c.in.Fields[source]; source != "" && value != nil && string(value) != "null" {
				if in[name] = value; strings.HasSuffix(name, "path") && value[0] == '"' {
					in[name] = encode(c.abs(c.in.Text(source)))
				}
				break
			}
		}
	}
	return []hook.Part{{Tool: tool, Input: encode(in)}}
}

// each is as for every value of a parameter that may be a list.
func (c *call) each(list, tool string, parameters ...string) (parts []hook.Part, err error) {
	var values []json.RawMessage
	if _ = json.Unmarshal(c.in.Fields[list], &values); len(values) == 0 { // not a list, or an empty one
		if strings.HasPrefix(string(c.in.Fields[list]), "[") {
			delete(c.in.Fields, list)
		}
		return c.as(tool, parameters...), nil
	} else if len(values) > patch.MaxFiles {
		return nil, fmt.Errorf("%s is over the limit of %d entries: split the call into smaller ones", list, patch.MaxFiles)
	}
	for _, value := range values {
		c.in.Fields[list] = value
		parts = append(parts, c.as(tool, parameters...)...)
	}
	return parts, nil
}

func (c *call) abs(path string) string {
	if path = strings.TrimSpace(path); filepath.IsAbs(path) || strings.HasPrefix(path, "/") || strings.HasPrefix(path, "~") {
		return path
	}
	return filepath.Join(c.Text("cwd"), path)
}

// shell makes a call of the system's own shell, in dir if one is given.
func (c *call) shell(dir string) []hook.Part {
	if dir != "" {
		c.set("cwd", c.abs(dir))
	}
	tool := "Bash"
	if runtime.GOOS == "windows" {
		tool = "PowerShell"
	}
	return c.as(tool, "command", "description", "run_in_background=is_background")
}

// mcp makes a call of a server's tool.
func (c *call) mcp(server, tool string) []hook.Part {
	c.Payload = c.With("mcp_server", encode(document{"name": server}))
	return []hook.Part{{Tool: "mcp__" + server + "__" + tool, Input: c.Sender.Input}}
}

// patch makes the calls by which Claude Code would apply a patch. It has no tool that deletes or
// moves a file, so those become one shell command, which comes last.
func (c *call) patch(text string) (parts []hook.Part, err error) {
	files, err := patch.Read(text)
	var deleted, commands []string
	for _, file := range files {
		path := c.abs(cmp.Or(file.MoveTo, file.Path))
		switch file.Action {
		case patch.Add:
			parts = append(parts, hook.Part{Tool: "Write", Input: encode(document{"file_path": path, "content": file.New})})
		case patch.Update:
			parts = append(parts, hook.Part{Tool: "Edit", Input: encode(document{"file_path": path, "old_string": file.Old, "new_string": file.New})})
		case patch.Delete:
			deleted = append(deleted, file.Path)
		}
		if file.MoveTo != "" {
			commands = append(commands, c.commandLine("mv", file.Path, file.MoveTo))
		}
	}
	if deleted != nil {
		commands = slices.Insert(commands, 0, c.commandLine("rm", deleted...))
	}
	if commands != nil {
		parts = append(parts, bash(strings.Join(commands, "; ")))
	}
	return parts, err
}

func (c *call) commandLine(program string, paths ...string) string {
	for _, path := range paths {
		quoted := "'" + strings.ReplaceAll(c.abs(path), "'", `'\''`) + "'"
		if rest, inHome := strings.CutPrefix(quoted, "'~/"); inHome {
			quoted = "~/'" + rest
		}
		program += " " + quoted
	}
	return program
}

func bash(command string) hook.Part {
	return hook.Part{Tool: "Bash", Input: encode(document{"command": command})}
}
