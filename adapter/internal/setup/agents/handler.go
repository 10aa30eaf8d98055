package agents

import (
	"cmp"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

const (
	// timeoutProgram ends a frozen hook before the agent gives up on it and runs the call. macOS has none.
	timeoutProgram = "/usr/bin/timeout"
	// slackSeconds is how much longer than that the agent waits.
	slackSeconds = 5
	// orBlock turns any failure into the one status that blocks. Its text goes to stdout, where it
	// also spoils any JSON that Gemini CLI would obey in place of the status.
	orBlock = ` || { echo 'regohook gave no answer, so the call is blocked. Stop and tell the user, who can run regohook doctor.'; exit 2; }`
)

// handler is one hook, with the fields of every agent.
type handler struct {
	Type        string   `json:"type,omitempty"`
	Name        string   `json:"name,omitempty"`
	Description string   `json:"description,omitempty"`
	Command     string   `json:"command,omitempty"`
	Bash        string   `json:"bash,omitempty"`
	Exec        string   `json:"exec,omitempty"`
	Args        []string `json:"args,omitempty"`
	Timeout     float64  `json:"timeout,omitempty"`
	TimeoutSec  float64  `json:"timeoutSec,omitempty"`
	OnFailure   string   `json:"onFailure,omitempty"`
	Async       bool     `json:"async,omitempty"`
}

// handler makes the agent block a call when the hook is missing, crashes or hangs.
func (f File) handler(registration claudecode.Registration) handler {
	seconds := math.Ceil(registration.Timeout.Seconds())
	argv, patience := registration.Argv, seconds+slackSeconds
	if _, err := os.Stat(timeoutProgram); f.machine.OS == platform.Linux && (err == nil || !f.machine.Live()) {
		argv = append([]string{timeoutProgram, "-s", "KILL", strconv.Itoa(int(seconds))}, argv...)
	}
	switch f.Name {
	case agent.Codex:
		return handler{Type: "command", Command: commandLine(registration.Argv), Timeout: patience, OnFailure: "block"}
	case agent.Gemini:
		return handler{Type: "command", Name: claudecode.Program, Command: commandLine(argv) + orBlock, Timeout: patience * 1000}
	case agent.Copilot:
		return handler{Type: "command", Exec: argv[0], Args: argv[1:], TimeoutSec: patience}
	default:
		// Cursor's own failClosed is reported to block on silence too, which is how regohook says "no opinion".
		return handler{Command: commandLine(argv) + orBlock, Timeout: patience}
	}
}

// asClaudes is the regohook that the handler runs, if it runs one.
func (h handler) asClaudes(name string) (claudecode.Handler, bool) {
	argv := wordsOf(cmp.Or(h.Command, h.Bash))
	if h.Exec != "" {
		argv = append([]string{h.Exec}, h.Args...)
	}
	if at := slices.IndexFunc(argv, claudecode.IsOurProgram); at > 0 && strings.HasSuffix(argv[0], "timeout") {
		argv = argv[at:]
	}
	if len(argv) < 2 {
		return claudecode.Handler{}, false
	}
	if name == agent.Gemini {
		h.Timeout /= 1000
	}
	found := claudecode.Handler{Type: "command", Command: argv[0], Args: argv[1:], Timeout: cmp.Or(h.Timeout, h.TimeoutSec) - slackSeconds}
	return found, found.Ours()
}

func settingsWith(ours claudecode.Handler) claudecode.Settings {
	return claudecode.Settings{Hooks: map[string][]claudecode.Group{hook.PreToolUse: {{Hooks: []claudecode.Handler{ours}}}}}
}

// commandLine uses single quotes alone, which every shell reads alike.
func commandLine(argv []string) string {
	words := slices.Clone(argv)
	for i, word := range words {
		if quoted, _ := syntax.Quote(word, syntax.LangPOSIX); quoted != word {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// wordsOf returns the words of a command line's first command, without their quotes.
func wordsOf(line string) (words []string) {
	for word, err := range syntax.NewParser().WordsSeq(strings.NewReader(line)) {
		if err != nil { // such as the || that ends the command
			break
		}
		var text strings.Builder
		for node := range syntax.Preorder(word) {
			switch part := node.(type) {
			case *syntax.Lit:
				text.WriteString(strings.ReplaceAll(part.Value, `\`, ""))
			case *syntax.SglQuoted:
				text.WriteString(part.Value)
			}
		}
		words = append(words, text.String())
	}
	return words
}
