package deploy

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
)

// Reporter hears of each step as it is taken.
type Reporter struct {
	// Step takes a past participle, such as "created", and what it was done to.
	Step func(action, subject string)
	Warn func(message string)
}

// Apply installs. The hook is registered last, and only once its policy loads, since a hook
// that cannot decide blocks every call. Until then a failure restores the config.
func (p *Plan) Apply(ctx context.Context, out Reporter) (claudecode.Registration, error) {
	machine, managed := p.request.Machine, p.request.Scope == claudecode.Managed
	if err := p.checkMachine(out); err != nil {
		return claudecode.Registration{}, err
	}
	registration, err := p.installPolicy(ctx, out)
	if err != nil {
		return registration, err
	}
	if managed {
		if err := installJob(machine, p.job(), out); err != nil {
			return registration, err
		}
	}
	if err := p.register(registration, out); err != nil {
		return registration, err
	}
	if p.request.Agent == "" {
		p.warnIfIdle(out)
	}
	return registration, nil
}

func (p *Plan) checkMachine(out Reporter) error {
	switch _, err := exec.LookPath(p.binary); {
	case !p.request.Machine.Live():
	case p.request.Scope == claudecode.Managed:
		return p.checkManaged()
	case err != nil && p.request.Scope == claudecode.Project:
		out.Warn(p.binary + " cannot be run from here, and every tool call is blocked until it can: put it on PATH")
	case err != nil:
		return fmt.Errorf("%s cannot be run, so the hook would block every call: correct --binary", p.binary)
	}
	return nil
}

// warnIfIdle says when other settings stand between the new registration and its ever running.
func (p *Plan) warnIfIdle(out Reporter) {
	sources := claudecode.ReadSources(p.request.Machine, claudecode.Scopes()...)
	for _, ours := range sources.Where(func(source claudecode.Source) bool { return source.Name == p.file(p.settingsPath).path }) {
		if ours.Err != nil {
			out.Warn(fmt.Sprintf("%s: %v: correct it, or Claude Code may ignore the file", ours.Name, ours.Err))
		}
		if name, _ := sources.Silencer(ours); name != "" {
			out.Warn("the settings in " + name + " keep the hook from running: `regohook doctor` gives the fix")
		}
	}
}

func (p *Plan) installPolicy(ctx context.Context, out Reporter) (claudecode.Registration, error) {
	if p.configText == nil {
		return p.loadPolicy(ctx, out)
	}
	file := p.file(p.Config.Path)
	if file.public && regexp.MustCompile(`"(token|client_secret|Authorization)":"[^$"]*"`).Match(p.Config.OPA.JSON("services")) {
		out.Warn("every user can read " + p.Config.Path + ", and so the credential in it: prefer token_path, with a file that users cannot read")
	}
	before, readErr := os.ReadFile(file.path)
	if err := file.write(p.configText, out); err != nil {
		return claudecode.Registration{}, err
	}
	registration, err := p.loadPolicy(ctx, out)
	switch {
	case err == nil || bytes.Equal(before, p.configText):
	case readErr == nil:
		err = errors.Join(err, file.write(before, Reporter{Step: func(_, path string) { out.Step("restored", path) }}))
	default:
		err = errors.Join(err, file.remove(out))
	}
	return registration, err
}

func (p *Plan) loadPolicy(ctx context.Context, out Reporter) (claudecode.Registration, error) {
	machine := p.request.Machine
	if p.request.Scope == claudecode.Managed {
		if err := p.prepareState(out); err != nil {
			return claudecode.Registration{}, err
		}
	}
	var syncErr error
	if machine.Live() && p.Config.HasBundles() {
		if syncErr = p.sync(ctx); syncErr == nil {
			out.Step("synced", p.Config.StateDir)
		}
	}
	registration, err := p.Registration(ctx)
	switch {
	case err != nil && machine.Live():
		return registration, fmt.Errorf("the hook was not registered, since it would block every call:\n%w", cmp.Or(syncErr, err))
	case err != nil:
		out.Warn(p.Unloaded())
	case syncErr != nil:
		out.Warn(syncErr.Error())
	}
	return registration, nil
}

// Unloaded is the warning for settings that were made without the policy at hand.
func (p *Plan) Unloaded() string {
	const sync = "run `regohook sync` on the machine before the settings reach it"
	if p.request.Agent != "" {
		return "the policy cannot be loaded here: " + sync
	}
	return "the policy cannot be loaded here, so the events that it covers are unknown: add each with --event, and " + sync
}

// sync is a process of its own, because it may drop to the service account.
func (p *Plan) sync(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	return run(exec.CommandContext(ctx, self, "sync", "--config", p.Config.Path))
}

func run(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		// Not wrapped: the CLI would take the exit status for its own.
		return fmt.Errorf("`%s` failed (%s)\n%s", strings.Join(command.Args, " "), err.Error(), bytes.TrimSpace(output))
	}
	return nil
}

func (p *Plan) register(registration claudecode.Registration, out Reporter) error {
	file := p.file(p.settingsPath)
	// Read again: the agent may have changed the file during a download.
	text, err := claudecode.ReadFile(file.path)
	if err == nil {
		text, err = p.settings.Register(text, registration, p.Locks)
	}
	if err != nil {
		return untouched(file.path, err)
	}
	return file.write(text, out)
}

func (p *Plan) file(path string) file {
	return file{path: p.request.Machine.At(path), public: p.request.Scope == claudecode.Managed}
}
