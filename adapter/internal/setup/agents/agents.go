// Package agents reads and edits the hook settings of the coding agents other than Claude Code.
// It reports what it finds in Claude Code's terms, which install and doctor already know.
package agents

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// Agent is where one agent keeps its settings.
type Agent struct {
	Name, Title string
	// Limit is the main thing that its hook cannot guarantee.
	Limit string

	program string
	// userFile is in the agent's own folder, and macFile replaces managedFile on macOS.
	userFile, managedFile, macFile string
	// event is the key under "hooks".
	event string
}

// All lists the agents.
func All() []Agent {
	return []Agent{{
		Name: agent.Codex, Title: "Codex", program: "codex", event: hook.PreToolUse,
		userFile: "hooks.json", managedFile: "/etc/codex/requirements.toml",
		Limit: "text that Codex types into a running program reaches no hook",
	}, {
		Name: agent.Gemini, Title: "Gemini CLI", program: "gemini", event: "BeforeTool",
		userFile: "settings.json", managedFile: "/etc/gemini-cli/settings.json", macFile: "/Library/Application Support/GeminiCli/settings.json",
		Limit: "a user can switch any hook of Gemini CLI off, even a managed one",
	}, {
		Name: agent.Copilot, Title: "Copilot CLI", program: "copilot", event: "preToolUse",
		userFile: "hooks/regohook.json", managedFile: "/etc/github-copilot/policy.d/50-regohook.json",
		Limit: "Copilot CLI runs a call whose hook outlasts its own timeout",
	}, {
		Name: agent.Cursor, Title: "Cursor", program: "cursor-agent", event: "preToolUse",
		userFile: "hooks.json", managedFile: "/etc/cursor/hooks.json", macFile: "/Library/Application Support/Cursor/hooks.json",
		Limit: "regohook follows Cursor's documentation, and has never been run under it",
	}}
}

// folder is the user's own folder of the agent's settings.
func (a Agent) folder() (string, error) {
	if moved := os.Getenv(map[string]string{agent.Codex: "CODEX_HOME", agent.Copilot: "COPILOT_HOME"}[a.Name]); moved != "" {
		return filepath.Abs(moved)
	}
	home, err := os.UserHomeDir()
	if moved := os.Getenv("GEMINI_CLI_HOME"); a.Name == agent.Gemini && moved != "" {
		home, err = moved, nil
	}
	if err != nil {
		return "", fmt.Errorf("find the user's settings: %w", err)
	}
	return filepath.Abs(filepath.Join(home, "."+a.Name))
}

// Found reports whether this account has used the agent, or could run it.
func (a Agent) Found() bool {
	folder, _ := a.folder()
	_, folderErr := os.Stat(folder)
	_, programErr := exec.LookPath(a.program)
	return folderErr == nil || programErr == nil
}

// File is the settings file of one agent and scope that regohook is registered in.
type File struct {
	Agent

	Scope claudecode.Scope
	// Path is as the machine names it.
	Path    string
	machine platform.Machine
}

// FileOf fails for a scope or a system that regohook cannot set up.
func FileOf(name string, scope claudecode.Scope, machine platform.Machine) (File, error) {
	at := slices.IndexFunc(All(), func(a Agent) bool { return a.Name == name })
	switch {
	case at < 0:
		return File{}, fmt.Errorf("no agent is named %q", name)
	case machine.OS == platform.Windows:
		return File{}, errors.New("on Windows regohook sets up only Claude Code: register `regohook hook --agent " + name + "` by hand")
	case scope != claudecode.User && scope != claudecode.Managed:
		return File{}, fmt.Errorf("--agent %s takes --scope user or --scope managed", name)
	}
	file := File{Agent: All()[at], Scope: scope, machine: machine}
	if file.Path = file.managedFile; scope == claudecode.User {
		folder, err := file.folder()
		file.Path = filepath.Join(folder, file.userFile)
		return file, err
	} else if machine.OS == platform.MacOS {
		file.Path = cmp.Or(file.macFile, file.Path)
	}
	return file, nil
}

// Source reads the file. One that does not exist has no hooks.
func (f File) Source() claudecode.Source {
	source := claudecode.Source{Scope: f.Scope, Name: f.machine.At(f.Path)}
	text, err := claudecode.ReadFile(source.Name)
	if source.Err = err; err == nil {
		source.Settings, source.Err = f.Parse(text)
	}
	return source
}

// Registered returns the settings in which any of the agents has regohook, by the agent's name.
func Registered(scope claudecode.Scope, machine platform.Machine) map[string]claudecode.Source {
	registered := map[string]claudecode.Source{}
	for _, each := range All() {
		if file, err := FileOf(each.Name, scope, machine); err == nil {
			if source := file.Source(); len(source.Events()) > 0 {
				registered[each.Name] = source
			}
		}
	}
	return registered
}

func (f File) isTOML() bool { return filepath.Ext(f.Path) == ".toml" }

// Parse finds regohook's handler in the text of the file.
func (f File) Parse(text []byte) (claudecode.Settings, error) {
	if f.isTOML() {
		return parseRequirements(text)
	}
	return f.parseJSON(text)
}

// Register returns the text of the file with the registration as regohook's only one. Of the locks
// that can be declined only Codex has one, ManagedHooksOnly.
func (f File) Register(text []byte, registration claudecode.Registration, locks claudecode.Locks) ([]byte, error) {
	if f.isTOML() {
		return registerRequirements(text, f.handler(registration), locks)
	}
	return f.registerJSON(text, f.handler(registration))
}

// Unregister returns the text of the file without what Register added, or nil if nothing else is in it.
func (f File) Unregister(text []byte) ([]byte, error) {
	if f.isTOML() {
		return unregisterRequirements(text)
	}
	return f.unregisterJSON(text)
}
