// Package deploy registers regohook with Claude Code, for one user or for a whole machine.
package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/claudecode"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/platform"
)

// Margin is how much longer than regohook.timeout the client must wait: the hook's own grace,
// and time for a loaded machine to start a process.
const Margin = guard.Grace + 4*time.Second

// Request is an install as the command line asks for it. What it leaves unsaid stays as an
// earlier install chose it, so that running the command again never weakens anything.
type Request struct {
	Machine platform.Machine
	Scope   claudecode.Scope
	// Binary is where regohook stands on the machine, if not where this process does.
	Binary    string
	Config    string
	Policies  []string
	Enrolment Enrolment
	// Events are registered whether or not the policy covers them.
	Events []string

	Service, AllowOtherHooks, AllowOldClients, NoReadRules *bool
}

// Plan is a request with every choice made. Making one changes nothing.
type Plan struct {
	// SettingsPath and Config.Path are as the machine names them.
	SettingsPath string
	Config       config.Config
	Argv         []string
	Locks        claudecode.Locks
	Service      bool

	request Request
	earlier claudecode.Settings
	binary  string
	// configText is nil unless the config is to be written.
	configText []byte
}

// NewPlan reads the present state of the machine and settles what the install will write.
func NewPlan(request Request) (*Plan, error) {
	p := &Plan{request: request}
	var err error
	if p.SettingsPath, err = request.Scope.Path(request.Machine.Platform); err != nil {
		return nil, err
	}
	text, err := claudecode.ReadFile(request.Machine.At(p.SettingsPath))
	if err == nil {
		// A trial, so that a file which cannot be edited stops the install before it starts.
		_, err = claudecode.Register(text, claudecode.Registration{Argv: []string{claudecode.Program}, Events: gates()})
	}
	if err != nil {
		return nil, untouched(request.Machine.At(p.SettingsPath), err)
	}
	p.earlier, _ = claudecode.Parse(text) // another's setting of the wrong type is no obstacle
	if request.Scope == claudecode.Managed {
		return p, p.planManaged()
	}
	return p, p.planPersonal()
}

func untouched(path string, cause error) error {
	return fmt.Errorf("%s was left untouched: %w", path, cause)
}

func (p *Plan) planPersonal() (err error) {
	request := &p.request
	earlier, _, _ := p.earlier.Handler(hook.PreToolUse)
	if named := earlier.Flag("config"); request.Config == "" && len(named) > 0 {
		request.Config = named[len(named)-1]
	}
	if len(request.Policies) == 0 {
		request.Policies = earlier.Flag("policy")
	}
	if request.Config == "" && request.Enrolment.Given() {
		request.Config = config.UserPath()
	}
	request.Config, request.Policies = LocalPath(request.Config), localPaths(request.Policies)

	if request.Enrolment.Given() {
		err = p.planConfig(request.Config, request.Machine.At(request.Config), request.Enrolment.edits)
	} else {
		p.Config, err = config.Load(request.Config)
	}
	if err != nil {
		return err
	}
	if p.binary = cmp.Or(request.Binary, claudecode.Program); request.Scope != claudecode.Project {
		if p.binary, err = findBinary(*request); err != nil {
			return err
		}
	}
	p.Argv = []string{p.binary, "hook"}
	if request.Config != "" {
		err = p.addArgument("--config", request.Config)
	}
	for _, path := range request.Policies {
		err = errors.Join(err, p.addArgument("--policy", path))
	}
	return err
}

// addArgument names a path so that it holds for everyone who reads the settings file.
func (p *Plan) addArgument(flag, path string) error {
	if p.request.Scope == claudecode.Project {
		relative, err := filepath.Rel(LocalPath("."), path)
		if err != nil || !filepath.IsLocal(relative) {
			return fmt.Errorf("%s is outside the project, so others who share its settings would lack it: move it in, or use --scope local", path)
		}
		path = claudecode.ProjectDir + "/" + filepath.ToSlash(relative)
	}
	p.Argv = append(p.Argv, flag, path)
	return nil
}

// LocalPath makes a path from a command line or a handler absolute, in the working directory's project.
func LocalPath(path string) string {
	absolute, err := filepath.Abs(strings.NewReplacer(claudecode.ProjectDir, ".", "$CLAUDE_PROJECT_DIR", ".").Replace(path))
	if path == "" || err != nil {
		return path
	}
	return absolute
}

func localPaths(paths []string) []string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		paths[i] = LocalPath(path)
	}
	return paths
}

// Registration lists the gates, the events asked for and those that the policy covers. When the
// policy does not load, the error says why, and the earlier install's events stand in for the last.
func (p *Plan) Registration(ctx context.Context) (claudecode.Registration, error) {
	settings := p.Config
	settings.StateDir = p.request.Machine.At(settings.StateDir)
	stack := OpenInstalled(ctx, settings, p.request.Policies)
	wanted := Covered(stack)
	if stack.Err != nil {
		wanted = append(gates(), p.earlier.Events()...)
		if settings.HasBundles() {
			wanted = append(wanted, hook.SessionStart) // where a stale bundle is announced
		}
	}
	registration := claudecode.Registration{Argv: p.Argv, Timeout: time.Duration(settings.Timeout) + Margin}
	for _, event := range hook.Events() {
		// One who has asked for WorktreeCreate depends on it for as long as the policy covers it.
		kept := slices.Contains(p.earlier.Events(), event.Name) && event.Name == hook.WorktreeCreate && (stack.Err != nil || stack.Covers(event))
		if kept || slices.Contains(wanted, event.Name) || slices.Contains(p.request.Events, event.Name) {
			registration.Events = append(registration.Events, event.Name)
		}
	}
	return registration, stack.Err
}

// Settings is what the install adds to the settings, as a file of its own.
func (p *Plan) Settings(registration claudecode.Registration) ([]byte, error) {
	return claudecode.ManagedSettings(registration, p.Locks)
}
