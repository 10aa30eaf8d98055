// Package doctor finds out whether the hook is in force, and what stands in its way. It changes nothing.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// formatVersion is the version of the JSON report.
const formatVersion = 1

// Status is how one check came out.
type Status string

// The statuses.
const (
	OK   Status = "ok"
	Note Status = "note" // worth knowing, and nothing to mend
	Warn Status = "warn" // calls are judged, but something needs attention
	Fail Status = "fail" // calls go unjudged, or all are blocked
)

// Check is one finding. Several may share a name.
type Check struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	// Fix is set for every warning and failure.
	Fix string `json:"fix,omitempty"`
}

// Report is all that was found.
type Report struct {
	Version int `json:"version"`
	// OK is false when a check failed or, if strict, warned.
	OK     bool    `json:"ok"`
	Checks []Check `json:"checks"`
}

// Options say what to examine.
type Options struct {
	Machine platform.Machine
	// Agent is empty for Claude Code.
	Agent string
	// Scope, if set, is where the hook must be registered.
	Scope claudecode.Scope
	// Client is the Claude Code program, or "" to leave it alone.
	Client string
	// Config and Policies are examined in place of the registered ones, if either is set.
	Config   string
	Policies []string
	Strict   bool
}

type examination struct {
	Options

	sources claudecode.Sources
	checks  []Check
}

// Examine runs every check.
func Examine(ctx context.Context, options Options) Report {
	e := &examination{Options: options}
	examine := e.examineClaude
	if options.Agent != "" {
		examine = e.examineAgent
	}
	if !examine(ctx) || options.Config != "" || len(options.Policies) > 0 {
		e.checkPolicy(ctx, options.Config, options.Policies)
	}
	bad := func(check Check) bool { return check.Status == Fail || check.Status == Warn && options.Strict }
	return Report{Version: formatVersion, OK: !slices.ContainsFunc(e.checks, bad), Checks: e.checks}
}

// examineClaude checks Claude Code's hook, and reports whether one is in force.
func (e *examination) examineClaude(ctx context.Context) bool {
	e.sources = claudecode.ReadSources(e.Machine, claudecode.Scopes()...)
	e.sources = append(e.sources.Plugins(e.Machine), e.sources...)
	e.checkSources()
	active := e.checkRegistration()
	e.checkClient(ctx)
	var examined [][]string
	for _, source := range active {
		e.checkHandlers(source)
		handler, _, _ := source.Handler(hook.PreToolUse)
		// Claude Code runs equal command lines once.
		if argv := handler.Argv(); !slices.ContainsFunc(examined, func(seen []string) bool { return slices.Equal(seen, argv) }) {
			examined = append(examined, argv)
			e.checkHook(ctx, source, handler)
		}
	}
	if len(examined) > 1 {
		e.warn("hook", "run `regohook uninstall --scope SCOPE` for one that is not needed",
			"%d different commands judge every call, and each takes its time", len(examined))
	}
	if len(active) > 0 {
		e.checkNeighbours(active[0])
	}
	return len(active) > 0
}

func (e *examination) add(status Status, name, fix, format string, values ...any) {
	e.checks = append(e.checks, Check{Name: name, Status: status, Detail: fmt.Sprintf(format, values...), Fix: fix})
}

func (e *examination) ok(name, format string, values ...any) { e.add(OK, name, "", format, values...) }

func (e *examination) note(name, format string, values ...any) {
	e.add(Note, name, "", format, values...)
}

func (e *examination) warn(name, fix, format string, values ...any) {
	e.add(Warn, name, fix, format, values...)
}

func (e *examination) fail(name, fix, format string, values ...any) {
	e.add(Fail, name, fix, format, values...)
}

func ago(moment time.Time) string {
	return fmt.Sprintf("%s ago (%s)", time.Since(moment).Round(time.Second), moment.UTC().Format(time.RFC3339))
}
