package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/author/trace"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
)

// explanation is what explain reports, and its JSON form.
type explanation struct {
	// DecisionID and Time are set for a decision from the log.
	DecisionID string    `json:"decision_id,omitempty"`
	Time       time.Time `json:"time,omitzero"`

	Event   string             `json:"event"`
	Verdict string             `json:"verdict"`
	Reason  string             `json:"reason"`
	Mode    config.Mode        `json:"mode"`
	Error   string             `json:"error,omitempty"`
	Rules   []decision.Finding `json:"rules"`
	// Remember lists the marks that the call would add to its session.
	Remember []string                   `json:"remember,omitempty"`
	Fields   map[string]json.RawMessage `json:"fields,omitempty"`
	Facts    facts.Facts                `json:"facts"`
	Trace    *trace.Account             `json:"trace,omitempty"`
}

func newExplanation(outcome judge.Outcome) explanation {
	report := explanation{
		Event: outcome.Event.Name, Verdict: cmp.Or(string(outcome.Answer.Verdict), audit.NoVerdict), Reason: outcome.Answer.Reason,
		Mode: outcome.Mode, Rules: append([]decision.Finding{}, outcome.Decision.Findings...),
		Remember: outcome.Marks(), Fields: outcome.Answer.Fields, Facts: outcome.Input.Facts,
	}
	if outcome.Err != nil {
		report.Error = outcome.Err.Error()
	}
	return report
}

func (e explanation) write(c *cli.Context) error {
	if c.Bool("json") {
		return screen(c).JSON(e)
	}
	e.print(screen(c))
	return nil
}

func (e explanation) print(out display.Screen) {
	meaning := map[string]string{
		"deny": "it is blocked", "defer": "a headless run stops for approval; anywhere else the user is asked",
		"ask": "the user is asked", "allow": "it goes ahead without a prompt",
		audit.NoVerdict: "no objection; Claude Code's own permissions apply",
	}[e.Verdict]
	if other := agent.Effect(e.Facts.Agent.Name, hook.Verdict(e.Verdict)); other != "" {
		meaning = other
	}
	if e.Mode == config.Shadow {
		meaning = "not enforced, because the mode is shadow"
	}
	out.Line("%s: %s", out.Paint(display.StyleOf(e.Verdict), e.Verdict), meaning)
	if e.Error != "" {
		out.Line("\n%s\n  %s", out.Paint(display.Red, "Error"), display.SafeLines(e.Error, "  "))
	}

	if len(e.Rules) > 0 {
		out.Line("\n%s", out.Paint(display.Bold, "Rules"))
	}
	for _, rule := range e.Rules {
		where := out.Paint(display.Faint, display.Safe(cmp.Or(rule.Location, rule.Layer)))
		out.Line("  %s %s", out.Paint(display.StyleOf(string(rule.Level)), string(rule.Level)),
			strings.TrimSpace(display.Safe(rule.ID)+" "+where))
		if rule.Reason != "" {
			out.Line("    %s", display.SafeLines(rule.Reason, "    "))
		}
	}
	if len(e.Remember) > 0 {
		out.Line("\n%s\n  %s", out.Paint(display.Bold, "Remembers"), display.Safe(strings.Join(e.Remember, ", ")))
	}
	if len(e.Fields) > 0 {
		out.Line("\n%s", out.Paint(display.Bold, "Output"))
	}
	for _, name := range slices.Sorted(maps.Keys(e.Fields)) {
		out.Line("  %s %s", display.Safe(name), display.Safe(string(e.Fields[name])))
	}
	out.Line("\n%s", out.Paint(display.Bold, "Facts"))
	printFacts(out, e.Facts)
	if e.Trace != nil {
		printAccount(out, *e.Trace)
	}
}

// printFacts gives the facts of the call itself, a line each. `regohook input` has them all.
func printFacts(out display.Screen, known facts.Facts) {
	row := func(label, text string, notes ...string) {
		line := "  " + display.Pad(label, len("programs")) + "  " + display.Safe(text)
		if notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" }); len(notes) > 0 {
			line += " " + out.Paint(display.Faint, "("+display.Safe(strings.Join(notes, ", "))+")")
		}
		out.Line("%s", line)
	}
	when := func(holds bool, note string) string {
		if holds {
			return note
		}
		return ""
	}

	if len(known.Programs) > 0 {
		row("programs", strings.Join(known.Programs, ", "))
	}
	for _, command := range known.Commands {
		row("command", commandLine(command), place(known, command.Origin), when(command.Origin.Committed, "committed"),
			when(len(command.Wrappers) > 0, "through "+strings.Join(command.Wrappers, " > ")), when(command.Remote, "remote"))
	}
	for _, file := range known.Files {
		row("file", file.Access+" "+file.Path, file.Zone, when(file.Recursive, "recursive"), when(file.Glob, "pattern"),
			when(file.RealPath != file.Path, "really "+file.RealPath))
	}
	for _, url := range known.URLs {
		row("url", url.URL)
	}
	for _, code := range known.Code {
		if code.Origin.File != "" && strings.Contains(strings.TrimSpace(code.Text), "\n") { // a whole file is too long to show
			code.Text = "..."
		}
		row("code", code.Text, code.Language, place(known, code.Origin))
	}
	if known.MCP.Server != "" {
		row("mcp", known.MCP.Server+" "+known.MCP.Tool, known.MCP.Source)
	}
	if known.Git.Branch != "" {
		row("branch", known.Git.Branch)
	}
	for _, name := range slices.Sorted(maps.Keys(known.Session.Marks)) {
		row("mark", name, strconv.Itoa(known.Session.Marks[name]))
	}
	for _, gap := range known.Gaps {
		row("gap", gap.Detail, gap.Kind, when(len(gap.From) > 0, "from "+strings.Join(gap.From, " ")))
	}
	row("complete", cmp.Or(when(known.Complete, "yes"), "no"))
}

// commandLine indents a command by the files that lead to it. A line of code has no arguments, and shows as written.
func commandLine(command facts.Command) string {
	line := strings.Join(append([]string{cmp.Or(command.Program, "?")}, command.Args...), " ")
	if command.Origin.File != "" && len(command.Args) == 0 && !strings.HasPrefix(command.Text, "[") {
		line = command.Text
	}
	return strings.Repeat("  ", len(command.Origin.Via)) + line
}

func place(known facts.Facts, origin facts.Origin) string {
	if origin.File == "" {
		return ""
	}
	where := fmt.Sprintf("%s:%d", strings.TrimPrefix(origin.File, known.ProjectDir+"/"), origin.Line)
	return strings.TrimPrefix(origin.Task+", "+where, ", ")
}
