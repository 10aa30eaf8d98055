package deploy

import (
	"maps"
	"slices"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/agents"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// Target is the settings that an install or an uninstall edits.
type Target struct {
	Machine platform.Machine
	Scope   claudecode.Scope
	// Agent is empty for Claude Code.
	Agent string
}

// settingsFile is an agent's own format.
type settingsFile interface {
	Parse(text []byte) (claudecode.Settings, error)
	Register(text []byte, registration claudecode.Registration, locks claudecode.Locks) ([]byte, error)
	// Unregister returns nil when the file is no longer needed.
	Unregister(text []byte) ([]byte, error)
}

// open returns the target's format and its path, as the machine names it.
func (t Target) open() (settingsFile, string, error) {
	if t.Agent == "" {
		path, err := t.Scope.Path(t.Machine.Platform)
		return claudeFile{whole: t.Scope == claudecode.Managed}, path, err
	}
	file, err := agents.FileOf(t.Agent, t.Scope, t.Machine)
	if err != nil {
		return nil, "", RequestError{err}
	}
	return file, file.Path, nil
}

// claudeFile is one of Claude Code's settings files. All of the managed one is regohook's.
type claudeFile struct{ whole bool }

func (claudeFile) Parse(text []byte) (claudecode.Settings, error) { return claudecode.Parse(text) }

func (f claudeFile) Register(text []byte, registration claudecode.Registration, locks claudecode.Locks) ([]byte, error) {
	edited, err := claudecode.Register(text, registration)
	if f.whole && err == nil {
		return claudecode.ManagedSettings(registration, locks)
	}
	return edited, err
}

func (f claudeFile) Unregister(text []byte) ([]byte, error) {
	if f.whole {
		return nil, nil
	}
	return claudecode.Unregister(text)
}

// neighbours returns the managed hooks of the other agents, which share the machine's config and its job.
func (t Target) neighbours() (handlers []claudecode.Handler) {
	registered := agents.Registered(claudecode.Managed, t.Machine)
	delete(registered, t.Agent)
	sources := slices.Collect(maps.Values(registered))
	if t.Agent != "" {
		sources = append(sources, claudecode.ReadSources(t.Machine, claudecode.Managed)...)
	}
	for _, source := range sources {
		if handler, _, found := source.Handler(hook.PreToolUse); found {
			handlers = append(handlers, handler)
		}
	}
	return handlers
}

// hookCommand is the start of the command line that the agent is to run.
func (t Target) hookCommand(program string) []string {
	if t.Agent == "" {
		return []string{program, "hook"}
	}
	return []string{program, "hook", "--agent", t.Agent}
}

// possibleLocks are those that the agent has, and that an administrator may decline.
func (t Target) possibleLocks() claudecode.Locks {
	isClaude := t.Agent == ""
	return claudecode.Locks{ManagedHooksOnly: isClaude || t.Agent == agent.Codex, MinimumVersion: isClaude, ReadRules: isClaude}
}

// Command is the command line that brings the registration up to date.
func (t Target) Command() string {
	command := "regohook install"
	if t.Agent != "" {
		command += " --agent " + t.Agent
	}
	if t.Scope != claudecode.User {
		command += " --scope " + string(t.Scope)
	}
	if t.Scope == claudecode.Managed {
		return "sudo " + command
	}
	return command
}
