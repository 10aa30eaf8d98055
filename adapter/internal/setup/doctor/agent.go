package doctor

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/agents"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
)

// examineAgent checks another agent's hook, and reports whether one is in force.
func (e *examination) examineAgent(ctx context.Context) (active bool) {
	registered, limit := false, ""
	for _, scope := range []claudecode.Scope{claudecode.Managed, claudecode.User} {
		file, err := agents.FileOf(e.Agent, scope, e.Machine)
		if err != nil {
			e.fail("settings", "mend the cause that it names", "%v", err)
			return false
		}
		source, obstacle := file.Source(), file.Obstacle()
		handler, _, found := source.Handler(hook.PreToolUse)
		registered, limit = registered || found && cmp.Or(e.Scope, scope) == scope, file.Limit
		switch {
		case source.Err != nil:
			e.fail("settings", "correct the file", "%s: %v", source.Name, source.Err)
		case !found:
		case obstacle != (agents.Obstacle{}) && active && e.Scope != scope:
			e.note("hook", "registered in %s, but %s", source.Name, obstacle.Cause)
		case obstacle != (agents.Obstacle{}):
			e.fail("hook", obstacle.Fix, "registered in %s, but %s", source.Name, obstacle.Cause)
		default:
			active = true
			e.ok("hook", "registered in %s (%s)", source.Name, scope)
			e.checkAsInstalled(file, source, handler)
			e.checkHook(ctx, source, handler)
		}
	}
	if !registered {
		e.fail("hook", "run `"+e.command(cmp.Or(e.Scope, claudecode.User))+"`",
			"regohook is not registered in %s settings of %s", cmp.Or(string(e.Scope), "any"), e.Agent)
	}
	e.note("limits", "%s", limit)
	return active
}

// checkAsInstalled stands for a check of each field: these agents let a call through after
// almost any change to the handler or its locks.
func (e *examination) checkAsInstalled(file agents.File, source claudecode.Source, handler claudecode.Handler) {
	text, _ := claudecode.ReadFile(source.Name) // it has just been read
	registration := claudecode.Registration{Argv: handler.Argv(), Timeout: time.Duration(handler.Timeout * float64(time.Second))}
	if again, err := file.Register(text, registration, source.Locks()); err != nil {
		e.fail("handler", "correct the file", "%s: %v", source.Name, err)
	} else if !bytes.Equal(again, text) {
		e.fail("handler", e.reinstall(source), "the hook or its locks in %s are not as install writes them, so calls may go unjudged", source.Name)
	}
	if source.Scope == claudecode.Managed {
		e.checkProtected(source.Name)
	}
}
