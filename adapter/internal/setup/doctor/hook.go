package doctor

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

// checkHook follows one registered command line from its binary to its log.
func (e *examination) checkHook(ctx context.Context, source claudecode.Source, handler claudecode.Handler) {
	if !handler.Ours() {
		return
	}
	program := e.checkBinary(source, handler)
	selected := deploy.SelectionOf(handler)
	if source.Scope == claudecode.Managed && e.Machine.Live() {
		e.checkPinned(selected.Config, selected.Policies)
	}
	loaded, ok := e.checkPolicy(ctx, selected.Config, selected.Policies)
	if !ok {
		return
	}
	if missing := deploy.Unregistered(loaded.engine.Stack(), source.Settings); len(missing) > 0 && e.Agent == "" {
		e.fail("events", e.reinstall(source), "the policy covers %s, which %s does not register", strings.Join(missing, ", "), source.Name)
	}
	timeout, need := time.Duration(handler.Timeout*float64(time.Second)), time.Duration(loaded.settings.Timeout)+deadline.Grace
	if timeout > 0 && timeout <= need {
		e.warn("handler", e.reinstall(source), "the client waits %s, and regohook may take %s to say why it gave up", timeout, need)
	}
	if !e.Machine.Live() {
		return
	}
	serviceSaw := e.checkService(ctx, loaded.settings, selected.Policies)
	if program != "" {
		e.sendCanaries(ctx, program, handler, loaded)
	}
	e.checkLog(loaded.settings, serviceSaw)
}

func (e *examination) checkPinned(configPath string, policies []string) {
	if !(config.Config{Path: configPath}).Managed() {
		e.fail("ownership", "run `"+e.command(claudecode.Managed)+"`",
			"the managed hook does not pin --config %s, so a user may be able to choose its policy", config.SystemPath())
	} else {
		e.checkProtected(configPath)
	}
	for _, path := range policies {
		e.checkProtected(path)
	}
}

// checkBinary returns the handler's program, if it is there and safe to run.
func (e *examination) checkBinary(source claudecode.Source, handler claudecode.Handler) string {
	programs := handler.Argv()[:1]
	if !e.Machine.Live() {
		e.note("binary", "staged files are only read: %s was not run, and no owner was checked", programs[0])
		return ""
	}
	path, err := exec.LookPath(expand(programs[0]))
	if programs = []string{path}; err == nil && handler.UsesService() {
		// The light client hands the call to regohook when the service is down.
		programs = append(programs, deploy.Beside(path, claudecode.Program))
		_, err = exec.LookPath(programs[1])
	}
	if err != nil {
		e.fail("binary", "put the binary back, or "+e.reinstall(source)+" with the one that you have",
			"the registered program is missing or cannot be run, so every call is blocked: %v", err)
		return ""
	}
	if source.Scope == claudecode.Managed {
		for _, program := range programs {
			e.checkProtected(program)
		}
	}
	// A repository's settings may name any program, and doctor may be running as root.
	self, _ := os.Executable()
	ours := deploy.SameFile(path, self) || deploy.SameFile(path, deploy.Beside(self, claudecode.ClientProgram))
	if ours || source.Scope == claudecode.Managed && config.CheckProtected(path) == nil {
		e.ok("binary", "%s", path)
		return path
	}
	e.warn("binary", e.reinstall(source)+" or, if you trust that copy, run its own doctor",
		"the hook runs %s, which is not this program, so no canary was sent", path)
	return ""
}

// expand does what Claude Code does to each word of a handler.
func expand(word string) string {
	return strings.ReplaceAll(word, claudecode.ProjectDir, deploy.LocalPath("."))
}
