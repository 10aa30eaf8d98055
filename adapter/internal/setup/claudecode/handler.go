package claudecode

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// MinimumVersion is the oldest Claude Code that honours onFailure and sends PreSkillShellCommand.
const MinimumVersion = "2.1.332"

// ProjectDir is what Claude Code replaces, in a handler's arguments, with the project's folder.
const ProjectDir = "${CLAUDE_PROJECT_DIR}"

// The programs that answer a hook.
const (
	Program       = "regohook"
	ClientProgram = "regohook-client"
)

// Handler is one hook in the settings.
type Handler struct {
	Type    string `json:"type"`
	Command string `json:"command,omitempty"`
	// Args is nil in the shell form, where Command is a whole command line.
	Args      []string `json:"args,omitempty"`
	URL       string   `json:"url,omitempty"`
	Timeout   float64  `json:"timeout,omitempty"`
	OnFailure string   `json:"onFailure,omitempty"`
	If        string   `json:"if,omitempty"`
	Async     bool     `json:"async,omitempty"`
}

// Group is the handlers that share a matcher.
type Group struct {
	Matcher string    `json:"matcher,omitempty"`
	Hooks   []Handler `json:"hooks"`
}

// MatchesAll reports whether the group runs for every tool.
func (g Group) MatchesAll() bool { return slices.Contains([]string{"", "*", ".*"}, g.Matcher) }

// Argv is the program and its arguments. For the shell form it is a guess.
func (h Handler) Argv() []string {
	if h.Args != nil {
		return append([]string{h.Command}, h.Args...)
	}
	words := strings.Fields(h.Command)
	for i, word := range words {
		words[i] = strings.NewReplacer(`"`, "", `'`, "").Replace(word)
	}
	return words
}

// Ours reports whether the handler runs regohook's hook, from any folder and in either form.
func (h Handler) Ours() bool {
	argv := h.Argv()
	return h.Type == "command" && len(argv) > 0 && IsOurProgram(argv[0]) && (len(argv) == 1 || argv[1] == "hook")
}

// UsesService reports whether the handler runs the light client.
func (h Handler) UsesService() bool {
	_, name := platform.Split(h.Command)
	return strings.HasPrefix(name, ClientProgram)
}

// Flag returns the values that the handler gives one of the hook's flags.
func (h Handler) Flag(name string) []string {
	var values []string
	argv := h.Argv()
	for i, word := range argv {
		flag, value, joined := strings.Cut(word, "=")
		switch {
		case flag != "--"+name && flag != "-"+name:
		case joined:
			values = append(values, value)
		case i+1 < len(argv):
			values = append(values, argv[i+1])
		}
	}
	return values
}

// IsOurProgram reports whether a path names regohook, its client, or a copy such as regohook-1.2.
func IsOurProgram(path string) bool {
	_, name := platform.Split(path)
	rest, ours := strings.CutPrefix(strings.TrimSuffix(strings.ToLower(name), ".exe"), Program)
	rest = strings.TrimLeft(strings.TrimPrefix(rest, "-client"), "-_v")
	return ours && (rest == "" || rest[0] >= '0' && rest[0] <= '9')
}

// IsGate reports whether the event stands between the model and an action, so that a hook
// which breaks must block it. Blocking on any other could lock the user out.
func IsGate(event string) bool { return hook.Lookup(event).Failure == hook.Refuse }

// Registration is how regohook is to be called, and for which events.
type Registration struct {
	Argv    []string
	Timeout time.Duration
	Events  []string
}

// group is in the exec form, which no variable in a user's settings can redirect.
func (r Registration) group(event string) Group {
	handler := Handler{Type: "command", Command: r.Argv[0], Args: r.Argv[1:], Timeout: math.Ceil(r.Timeout.Seconds())}
	if IsGate(event) {
		handler.OnFailure = "block"
	}
	return Group{Hooks: []Handler{handler}}
}
