// Package deploy registers regohook with a coding agent, for one user or for a whole machine.
package deploy

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/decide/review"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
)

// Margin is how much longer than regohook.timeout the agent must wait: the hook's own grace,
// and time for a loaded machine to start a process.
const Margin = deadline.Grace + 4*time.Second

// Request is an install as the command line asks for it. What it leaves unsaid stays as an
// earlier install chose it, so that running the command again never weakens anything.
type Request struct {
	Target

	// Binary is where regohook stands on the machine, if not where this process does.
	Binary    string
	Config    string
	Policies  []string
	Enrolment Enrolment
	// Events are registered whether or not the policy covers them, in place of the earlier ones.
	Events []string

	Service, AllowOtherHooks, AllowOldClients, NoReadRules *bool
}

// RequestError is a fault in the request itself, and not in the machine.
type RequestError struct{ error }

func badRequestf(format string, values ...any) error {
	return RequestError{fmt.Errorf(format, values...)}
}

// Plan is a request with every choice made. Making one changes nothing.
type Plan struct {
	// Config.Path, like every path here, is as the machine names it.
	Config  config.Config
	Argv    []string
	Locks   claudecode.Locks
	Service bool
	// PackNotice is set by Registration, when the default rules are left out or doubled.
	PackNotice string

	request      Request
	settings     settingsFile
	settingsPath string
	earlier      claudecode.Settings
	binary       string
	// inherited are the managed files whose content the install carries over.
	inherited []string
	// configText is nil unless the config is to be written.
	configText []byte
}

// NewPlan reads the present state of the machine and settles what the install will write.
func NewPlan(request Request) (*Plan, error) {
	p := &Plan{request: request}
	var err error
	if p.settings, p.settingsPath, err = request.open(); err != nil {
		return nil, err
	}
	text, err := claudecode.ReadFile(request.Machine.At(p.settingsPath))
	if err == nil {
		// A trial, so that a file which cannot be edited stops the install before it starts.
		_, err = p.settings.Register(text, claudecode.Registration{Argv: request.hookCommand(claudecode.Program), Events: gates()}, p.Locks)
	}
	if err != nil {
		return nil, untouched(request.Machine.At(p.settingsPath), err)
	}
	p.earlier, _ = p.settings.Parse(text) // another's setting of the wrong type is no obstacle
	if request.Scope == claudecode.Managed {
		return p, p.planManaged()
	}
	return p, p.planPersonal()
}

func untouched(path string, cause error) error {
	return fmt.Errorf("%s was left untouched: %w", path, cause)
}

// Registration lists the gates, the events asked for and those that the policy covers. When the
// policy does not load, the error says why, and the earlier install's events stand in for the last.
func (p *Plan) Registration(ctx context.Context) (claudecode.Registration, error) {
	settings := p.Config
	settings.StateDir = p.request.Machine.At(settings.StateDir)
	stack := OpenInstalled(ctx, settings, p.request.Policies)
	p.PackNotice = review.PackNotice(stack)
	wanted := append(covered(stack), p.request.Events...)
	if stack.LoadErr() != nil && settings.HasBundles() {
		wanted = append(wanted, hook.SessionStart) // where a stale bundle is announced
	}
	registration := claudecode.Registration{Argv: p.Argv, Timeout: time.Duration(settings.Timeout) + Margin}
	for _, event := range hook.Events() {
		if slices.Contains(wanted, event.Name) || p.keeps(event, stack) {
			registration.Events = append(registration.Events, event.Name)
		}
	}
	return registration, stack.LoadErr()
}

// keeps reports whether an event of the earlier install stays, as one registered ahead of its policy must.
func (p *Plan) keeps(event hook.Event, stack layers.Stack) bool {
	switch _, _, registered := p.earlier.Handler(event.Name); {
	case !registered || stack.LoadErr() != nil:
		return registered
	case event.Name == hook.WorktreeCreate:
		// With a handler that the policy no longer answers, no worktree could be made.
		return stack.Covers(event)
	default:
		return len(p.request.Events) == 0
	}
}

// Settings is what the install adds to the settings, as a file of its own.
func (p *Plan) Settings(registration claudecode.Registration) ([]byte, error) {
	return p.settings.Register(nil, registration, p.Locks)
}
