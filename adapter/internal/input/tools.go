package input

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

// tool says how to read one built-in tool's input.
type tool struct {
	// required and optional name the members that must be strings.
	required, optional []string
	add                func(*builder, object) error
}

func builtinTool(name string) (tool, bool) {
	switch name {
	case "Bash":
		return tool{required: []string{"command"}, add: commandIn(shell.Bash)}, true
	case "PowerShell":
		return tool{required: []string{"command"}, add: commandIn(shell.PowerShell)}, true
	case "Monitor":
		return tool{optional: []string{"command"}, add: (*builder).addMonitor}, true
	case "Read":
		return fileTool(facts.Read, "file_path"), true
	case "Write":
		return tool{required: []string{"file_path"}, add: (*builder).addWrite}, true
	case "Edit", "MultiEdit":
		return fileTool(facts.Write, "file_path"), true
	case "NotebookEdit":
		return fileTool(facts.Write, "notebook_path"), true
	case "Glob":
		return tool{required: []string{"pattern"}, optional: []string{"path"}, add: func(b *builder, in object) error {
			return b.addGlob(facts.List, in.text("path"), in.text("pattern"))
		}}, true
	case "Grep":
		return tool{optional: []string{"path", "glob"}, add: func(b *builder, in object) error {
			return b.addSearch(in.text("path"), in.text("glob"))
		}}, true
	case "WebFetch":
		return tool{required: []string{"url"}, add: func(b *builder, in object) error { return b.addURL(in.text("url")) }}, true
	case "Workflow":
		return tool{optional: []string{"script", "scriptPath"}, add: (*builder).addWorkflow}, true
	case "Artifact", "Projects":
		return tool{optional: []string{"file_path", "local_path", "out_dir"}, add: (*builder).addUploads}, true
	case "ReadMcpResourceTool", "ListMcpResourcesTool":
		return tool{optional: []string{"server"}, add: func(b *builder, in object) error {
			b.facts.MCP.Server = in.text("server")
			return b.addArguments(in)
		}}, true
	}
	return tool{}, false
}

func fileTool(access, member string) tool {
	return tool{required: []string{member}, add: func(b *builder, in object) error {
		return b.addFile(access, in.text(member))
	}}
}

func (b *builder) addWrite(in object) error {
	err := b.addFile(facts.Write, in.text("file_path"))
	if err == nil {
		b.facts.Files[len(b.facts.Files)-1].Overwrites = true
	}
	return err
}

func commandIn(language shell.Language) func(*builder, object) error {
	return func(b *builder, in object) error { return b.addCommand(language, in.text("command")) }
}

func (b *builder) addCommand(language shell.Language, command string) error {
	if b.env.Programs != nil {
		var err error
		if b.programs, err = b.env.Programs(); err != nil {
			return limitError{err}
		}
	}
	b.commandLines = append(b.commandLines, command)
	machine := shell.Machine{Disk: b.disk, Repositories: b.repositories, Variables: b.env.Variables, Programs: b.programs}
	if err := shell.Analyze(&b.facts, b.resolver, machine, b.cwd, language, command); err != nil {
		return limitError{err}
	}
	return nil
}

// limitError marks input that is well formed but too large to judge.
type limitError struct{ error }

// addCall states one tool call, if there is one. A failure is also recorded as a gap.
func (b *builder) addCall(call object) error {
	name := call.text("tool_name")
	var err error
	if tool, ok := builtinTool(name); ok {
		in := call.object("tool_input")
		if err = tool.check(in); err == nil {
			err = tool.add(b, in)
		}
	} else if b.addMCP(name, call.object("mcp_server")) {
		err = b.addArguments(call.object("tool_input"))
	}
	if err == nil {
		return nil
	}
	kind := facts.GapUnsupported
	if errors.As(err, &limitError{}) {
		kind = facts.GapLimit
	}
	err = fmt.Errorf("read the %s call: %w", name, err)
	b.addGap(kind, err.Error())
	return err
}

func (t tool) check(in object) error {
	if in == nil {
		return errors.New("tool_input is not an object: send the tool's parameters as a JSON object")
	}
	for _, name := range t.required {
		if value := in[name]; len(value) == 0 || value[0] != '"' {
			return fmt.Errorf(`tool_input.%s is missing or is not a string: send {%q: "..."}`, name, name)
		}
	}
	for _, name := range t.optional {
		if value := in[name]; len(value) > 0 && value[0] != '"' && string(value) != "null" {
			return fmt.Errorf("tool_input.%s is not a string: send a string, or leave it out", name)
		}
	}
	return nil
}

func (b *builder) addBatch(encoded json.RawMessage) {
	var calls []object
	if json.Unmarshal(encoded, &calls) != nil {
		b.addGap(facts.GapUnsupported, "tool_calls is not a list of calls")
	}
	for _, call := range calls {
		_ = b.addCall(call) // too late to refuse: the gap is enough
	}
}

func (b *builder) addGap(kind, detail string) {
	b.facts.AddGap(facts.Gap{Kind: kind, Detail: detail, Command: facts.NoCommand})
}

func (b *builder) addURL(text string) error {
	url := address.ParseWeb(text)
	b.facts.URLs = append(b.facts.URLs, url)
	if url.Scheme == "file" {
		return b.addFile(facts.Read, url.Path)
	}
	return nil
}

func (b *builder) addMonitor(in object) error {
	if url := in.object("ws").text("url"); url != "" {
		if err := b.addURL(url); err != nil {
			return err
		}
	}
	return b.addCommand(shell.Bash, in.text("command"))
}

func (b *builder) addWorkflow(in object) error {
	if script := in.text("script"); script != "" {
		b.facts.Code = append(b.facts.Code, facts.Code{Language: "javascript", Text: script, Command: facts.NoCommand})
	}
	return b.addFiles(facts.Read, in.text("scriptPath"))
}

func (b *builder) addUploads(in object) error {
	var names []string
	_ = json.Unmarshal(in["file_paths"], &names) // the client refuses any other shape
	if err := b.addFiles(facts.Read, append(names, in.text("file_path"), in.text("local_path"))...); err != nil {
		return err
	}
	return b.addFiles(facts.Write, in.text("out_dir"))
}

// addFiles adds the names that are not empty.
func (b *builder) addFiles(access string, names ...string) error {
	for _, name := range names {
		if name == "" {
			continue
		}
		if err := b.addFile(access, name); err != nil {
			return err
		}
	}
	return nil
}
