// Package input builds the document that a policy sees: a hook's payload, plus facts.
package input

import (
	"encoding/json"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input/git"
	"github.com/regohook/regohook/adapter/internal/input/loss"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// Input is OPA's input document.
type Input struct {
	Payload hook.Payload
	Facts   facts.Facts
}

// MarshalJSON writes the payload unchanged, plus facts in place of any that the caller sent.
func (in Input) MarshalJSON() ([]byte, error) {
	document := make(map[string]any, len(in.Payload.Fields)+1)
	for name, value := range in.Payload.Fields {
		document[name] = value
	}
	document["facts"] = in.Facts
	return json.Marshal(document)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (in *Input) UnmarshalJSON(text []byte) error {
	*in = Input{Facts: facts.New()}
	if err := json.Unmarshal(text, &in.Payload.Fields); err != nil {
		return fmt.Errorf("decode input: %w", err)
	}
	if encoded, ok := in.Payload.Fields["facts"]; ok {
		if err := json.Unmarshal(encoded, &in.Facts); err != nil {
			return fmt.Errorf("decode facts: %w", err)
		}
	}
	delete(in.Payload.Fields, "facts")
	facts.Fill(&in.Facts)
	return nil
}

// Build states the facts of one event.
//
// It fails when a call that can still be stopped has input of the wrong type or past a limit.
// The Input is usable even then: its facts are incomplete, and a gap gives the cause.
func Build(p hook.Payload, env Env) (Input, error) {
	if p.Sender != nil {
		env.ProjectDir = p.Sender.Project
	}
	b := newBuilder(p.Text("cwd"), env)
	b.facts.Agent = AgentOf(p)
	var err error
	switch event := p.EventName(); event {
	case "PreToolUse", "PreSkillShellCommand", "PermissionRequest":
		if err = b.addParts(p); err == nil && b.disk != nil {
			loss.State(b.call(), b.repositories)
		}
	case "PostToolBatch":
		b.addBatch(p.Fields["tool_calls"])
	case "UserPromptSubmit", "UserPromptExpansion":
		b.addMentions(p.Text("prompt"))
	case "ConfigChange":
		b.addConfigChange(p.Text("file_path"))
	default:
		_ = b.addParts(p) // too late to refuse: the gap is enough
	}
	if err == nil {
		b.addSurroundings(p.Fields)
	}
	facts.Fill(&b.facts)
	return Input{Payload: p, Facts: b.facts}, err
}

// builder gathers the facts of one event.
type builder struct {
	programs *programs.Table
	facts    facts.Facts
	cwd      string
	env      Env
	disk     Disk
	resolver *paths.Resolver
	// repositories reads git's files.
	repositories *git.Reader
	// commandLines are those that have been analysed.
	commandLines []string
}

func newBuilder(cwd string, env Env) *builder {
	layout := env.layout(cwd)
	b := &builder{
		facts:    facts.New(),
		cwd:      layout.System.Abs(layout.Project, cwd),
		env:      env,
		disk:     env.Disk,
		resolver: paths.NewResolver(layout, env.Disk),
	}
	b.facts.OS, b.facts.User, b.facts.Host = string(layout.System), env.User, env.Host
	b.facts.ProjectDir, b.facts.Homes, b.facts.TempDirs = layout.Project, layout.Homes, layout.Temps
	b.facts.OwnPaths = absolute(layout.System, env.OwnPaths...)
	b.facts.ClaudeDirs = absolute(layout.System, env.Variables["CLAUDE_CONFIG_DIR"])
	if b.facts.Groups, b.facts.Labels = env.Groups, env.Labels; env.UID != nil {
		b.facts.UID = *env.UID
	}
	if len(layout.Homes) > 0 {
		b.facts.Home = layout.Homes[0]
	}
	b.repositories = git.NewReader(env.Disk, layout.System, b.facts.Home, env.Variables)
	if env.Branch != "" {
		b.facts.Git.Root, b.facts.Git.Branch = layout.Project, env.Branch
	} else if env.Disk != nil {
		b.addRepository()
	}
	return b
}
