package history

import (
	"slices"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// passWindow is how many other events may come between two passes, which follow each other at once.
const passWindow = 256

// Pass identifies the call that an event is about. The zero value is an event that has no twin.
type Pass struct {
	session, toolUse, tool string
	// command is the same in both passes: Claude Code only ever changes a path.
	command string
	verdict string
	blocked bool
}

// PassOf describes a logged event, given its Subject.
func PassOf(custom audit.Custom, subject string) Pass {
	if custom.Event != hook.PreToolUse || custom.ToolUse == "" {
		return Pass{}
	}
	pass := Pass{session: custom.Session, toolUse: custom.ToolUse, tool: custom.Tool, verdict: custom.Verdict, blocked: custom.Enforced == string(hook.Deny)}
	if custom.Tool == "Bash" {
		pass.command = subject
	}
	return pass
}

// supersedes is false after a denial, which ends a call: only the same denial again is its twin.
func (p Pass) supersedes(first Pass) bool {
	return p.toolUse != "" && p.toolUse == first.toolUse && p.session == first.session && p.tool == first.tool &&
		p.command == first.command && (!first.blocked || p.blocked)
}

// Passes makes one item of a managed hook's two passes over a call: the later, which is
// the one that Claude Code obeys. The zero value is ready to use.
type Passes[T any] struct {
	held []heldPass[T]
	// flushed are the last passes that went out early, and may yet be repeated.
	flushed []Pass
}

type heldPass[T any] struct {
	pass Pass
	item T
}

// Add holds an item back until no second pass can be expected.
func (p *Passes[T]) Add(pass Pass, item T, emit func(T)) {
	for i := len(p.held) - 1; i >= 0 && pass.toolUse != ""; i-- {
		if pass.supersedes(p.held[i].pass) {
			p.held, pass = slices.Delete(p.held, i, i+1), Pass{}
		}
	}
	if i := slices.IndexFunc(p.flushed, pass.supersedes); i >= 0 {
		same := p.flushed[i].verdict == pass.verdict
		if p.flushed = slices.Delete(p.flushed, i, i+1); same {
			return
		}
	}
	if p.held = append(p.held, heldPass[T]{pass, item}); len(p.held) > passWindow {
		emit(p.held[0].item)
		p.held = p.held[1:]
	}
}

// Flush emits what is held. A second pass that comes later is emitted only if its verdict differs.
func (p *Passes[T]) Flush(emit func(T)) {
	for _, held := range p.held {
		emit(held.item)
		p.flushed = append(p.flushed, held.pass)
	}
	p.held, p.flushed = nil, p.flushed[max(0, len(p.flushed)-passWindow):]
}

// laterPasses does the work of Passes for a log that is read from its end.
type laterPasses []Pass

// supersede reports whether an event is the first pass of one that has been read.
func (l *laterPasses) supersede(first Pass) bool {
	if i := slices.IndexFunc(*l, func(later Pass) bool { return later.supersedes(first) }); i >= 0 {
		*l = slices.Delete(*l, i, i+1)
		return true
	}
	*l = append((*l)[max(0, len(*l)-passWindow):], first)
	return false
}
