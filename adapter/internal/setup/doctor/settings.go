package doctor

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

func (e *examination) checkSources() {
	var managed []string
	for _, source := range e.sources {
		inForce := source.Scope == claudecode.Managed && source.OverriddenBy == "" && source.Plugin == ""
		switch {
		case source.Err != nil && inForce:
			e.fail("settings", "correct the file: Claude Code does not start on broken managed settings", "%s: %v", source.Name, source.Err)
		case source.Err != nil:
			e.warn("settings", "correct the file: Claude Code may ignore all of it", "%s: %v", source.Name, source.Err)
		case inForce:
			managed = append(managed, source.Name)
		}
	}
	e.ok("settings", "managed settings in force: %s", cmp.Or(strings.Join(managed, ", "), "none"))
	switch cache := claudecode.FindServerCache(e.Machine); {
	case cache.IgnoredFor != "":
		e.note("settings", "%s is left out: under %s, Claude Code takes no server-managed settings", cache.Path, cache.IgnoredFor)
	case cache.Damaged:
		e.warn("settings", "remove it: Claude Code downloads the server-managed settings again", "%s is left out, since it is damaged", cache.Path)
	case cache.Stale:
		e.warn("settings", "start Claude Code and see whether /status names server-managed settings; if not, remove the file",
			"%s is left out, since nothing has refreshed it for a week. If Claude Code does use it, it replaces the managed files", cache.Path)
	}
}

// checkRegistration returns the sources whose regohook runs, the one of most authority first.
func (e *examination) checkRegistration() (active claudecode.Sources) {
	registered := e.sources.Where(func(source claudecode.Source) bool { return len(source.Events()) > 0 })
	slices.Reverse(registered)
	for _, source := range registered {
		name, setting := e.sources.Silencer(source)
		if setting == "" {
			active = append(active, source)
			e.ok("hook", "registered in %s (%s) for %s", source.Name, source.Scope, strings.Join(source.Events(), ", "))
			continue
		}
		status, fix := Fail, "remove "+setting+" from "+name
		switch {
		case len(active) > 0 && active[0].Scope == claudecode.Managed:
			status, fix = Note, ""
		case setting == "allowManagedHooksOnly":
			fix = "ask the administrator for `" + e.command(claudecode.Managed) + "`"
		case source.OverriddenBy != "":
			fix = "put the output of `regohook install --scope managed --print` in that source, " +
				`or set "managedSourcesBehavior": "merge" there`
		}
		if source.OverriddenBy != "" {
			e.add(status, "hook", fix, "registered in %s, but the managed settings in %s override that", source.Name, name)
		} else {
			e.add(status, "hook", fix, "registered in %s, but %s in %s turns it off", source.Name, setting, name)
		}
	}
	inScope := func(source claudecode.Source) bool { return e.Scope == "" || source.Scope == e.Scope }
	if len(registered.Where(inScope)) > 0 && len(active) > 0 && len(active.Where(inScope)) == 0 {
		e.fail("hook", "mend what the line above names", "the hook in the %s settings is turned off", e.Scope)
	} else if len(registered.Where(inScope)) == 0 {
		e.fail("hook", "run `"+e.command(cmp.Or(e.Scope, claudecode.User))+"`",
			"regohook is not registered in %s settings", cmp.Or(string(e.Scope), "any"))
	}
	return active
}

// command is the install that mends a scope.
func (e *examination) command(scope claudecode.Scope) string {
	return deploy.Target{Scope: scope, Agent: e.Agent}.Command()
}

func (e *examination) reinstall(source claudecode.Source) string {
	if source.Plugin != "" {
		return "give the plugin " + source.Plugin + " the hooks that `regohook install --print` shows"
	}
	return "run `" + e.command(source.Scope) + "`"
}

// checkHandlers looks for the ways in which a gate can be registered and still let calls by.
func (e *examination) checkHandlers(source claudecode.Source) {
	for _, event := range []string{hook.PreToolUse, hook.PreSkillShellCommand} {
		handler, group, found := source.Handler(event)
		fault := func(status Status, problem string) {
			e.add(status, "handler", e.reinstall(source), "%s in %s %s", event, source.Name, problem)
		}
		switch {
		case !found && event == hook.PreToolUse:
			fault(Fail, "has no handler, so tool calls go unjudged")
		case !found: // reported with the other events
		case !group.MatchesAll() || handler.If != "":
			fault(Fail, "has a matcher or an if, so other calls go unjudged")
		case handler.Async:
			fault(Fail, "is async, so the call does not wait for the verdict")
		case handler.OnFailure != "block":
			fault(Fail, `lacks "onFailure": "block", so a hook that breaks lets the call through`)
		case handler.Args == nil:
			fault(Warn, "is in the shell form, which CLAUDE_CODE_SHELL_PREFIX can replace")
		case source.Scope != claudecode.Project && !e.Machine.IsAbs(handler.Command):
			fault(Warn, "names no absolute path, so PATH decides what runs")
		}
	}
	if source.Scope == claudecode.Managed {
		e.checkLocks()
		// Claude Code's copy of server-managed settings is the user's own file, and the registry is no file.
		if strings.HasPrefix(source.Name, e.Machine.ClientDir) {
			e.checkProtected(source.Name)
		}
	}
}

func (e *examination) checkLocks() {
	minimum := ""
	for _, source := range e.sources {
		if source.Scope == claudecode.Managed && source.OverriddenBy == "" {
			minimum = cmp.Or(source.MinimumVersion, minimum)
		}
	}
	if older(minimum, claudecode.MinimumVersion) {
		e.note("locks", "requiredMinimumVersion admits clients before %s, which may let calls through when the hook breaks", claudecode.MinimumVersion)
	}
	if _, setting := e.sources.Silencer(claudecode.Source{Scope: claudecode.User}); setting != "allowManagedHooksOnly" {
		e.note("locks", "allowManagedHooksOnly is off, so a user's or a project's hook can rewrite a call after it is judged")
	}
}

// checkProtected checks a file of a managed install, which every user must read and none may alter.
func (e *examination) checkProtected(path string) {
	if !e.Machine.Live() {
		return
	}
	if err := cmp.Or(config.CheckProtected(path), deploy.CheckPublic(path)); err != nil {
		e.fail("ownership", "as root, correct the owner or the mode", "%v", err)
	} else if _, err := os.Stat(path); err == nil {
		e.ok("ownership", "only an administrator can alter %s", path)
	}
}

// checkNeighbours names the other settings that bear on the hook, or try to.
func (e *examination) checkNeighbours(ours claudecode.Source) {
	managed := ours.Scope == claudecode.Managed
	for _, source := range e.sources.Where(func(source claudecode.Source) bool { return source.Scope != claudecode.Managed }) {
		if off := source.DisableAllHooks; managed && off != nil && *off {
			e.warn("disable-all-hooks", "remove it, unless it is meant for other hooks",
				"%s sets disableAllHooks, which a managed hook ignores", source.Name)
		}
		if names := slices.DeleteFunc(slices.Sorted(maps.Keys(source.Env)), isHarmless); len(names) > 0 {
			effect := "which can change the program, the config or the log that the hook uses"
			if managed {
				effect = "which cannot change a managed hook's program or policy, though HOME moves the user's log"
			}
			e.warn("env", "remove them from the env block, unless you put them there", "%s sets %s, %s", source.Name, strings.Join(names, ", "), effect)
		}
		e.checkOtherHooks(source, managed)
	}
}

func isHarmless(variable string) bool {
	return !slices.Contains([]string{"HOME", "PATH", "CLAUDE_CODE_SHELL_PREFIX", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}, variable)
}

func (e *examination) checkOtherHooks(source claudecode.Source, managed bool) {
	var events []string
	for _, event := range []string{hook.PreToolUse, hook.PermissionRequest} {
		if slices.ContainsFunc(source.Hooks[event], func(group claudecode.Group) bool {
			return slices.ContainsFunc(group.Hooks, func(handler claudecode.Handler) bool { return !handler.Ours() })
		}) {
			events = append(events, event)
		}
	}
	const risk = "%s has another %s hook, which can rewrite a call after it is judged"
	switch name, setting := e.sources.Silencer(source); {
	case len(events) == 0:
	case setting != "":
		e.note("other-hooks", "%s has another %s hook, which %s in %s turns off", source.Name, strings.Join(events, " and "), setting, name)
	case managed:
		e.warn("other-hooks", "run `"+e.command(claudecode.Managed)+" --allow-other-hooks=false`", risk, source.Name, strings.Join(events, " and "))
	default:
		e.note("other-hooks", risk, source.Name, strings.Join(events, " and "))
	}
}
