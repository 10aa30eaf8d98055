//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// pwshLine is a one-liner as testdata/pwsh.ps1 reads it.
type pwshLine struct {
	Text     string
	Commands []string
	// Bound holds each parameter's values with spaces between, and "" for a switch.
	Bound map[string]string
}

type statedCommand struct {
	Text            string
	Flags, Operands []string
	Options         map[string][]string
}

func TestPowerShellIsReadAsPwshReadsIt(t *testing.T) {
	sandbox.Reset(t)
	signatures, err := os.ReadFile(sandbox.Checkout("adapter/internal/input/powershell/signatures.txt"))
	if err != nil {
		t.Fatal(err)
	}
	var cmdlets []string
	subjects := map[string]string{}
	for _, match := range regexp.MustCompile(`(?m)^(\w+-\w+): (\w+)`).FindAllStringSubmatch(string(signatures), -1) {
		if match[1] != "Where-Object" { // its comparisons are not bound
			cmdlets, subjects[match[1]] = append(cmdlets, match[1]), match[2]
		}
	}
	sandbox.Write(t, "cmdlets.txt", strings.Join(cmdlets, "\n"))
	sandbox.Write(t, "lines.txt", strings.Join(oneLiners(400), "\n"))
	var pwsh struct{ Calls, Parsed []pwshLine }
	output := sandbox.Run(t, "env", "POWERSHELL_TELEMETRY_OPTOUT=1",
		"pwsh", "-NoProfile", "-File", sandbox.Checkout("test/e2e/testdata/pwsh.ps1"))
	if err := json.Unmarshal([]byte(output), &pwsh); err != nil || len(pwsh.Calls) < 300 || len(pwsh.Parsed) < 300 {
		t.Fatalf("pwsh bound %d calls and parsed %d lines: %v", len(pwsh.Calls), len(pwsh.Parsed), err)
	}
	t.Logf("pwsh bound %d calls and parsed %d lines", len(pwsh.Calls), len(pwsh.Parsed))

	for lines := range slices.Chunk(pwsh.Parsed, 40) {
		stated := statedCommands(t, lines)
		for _, line := range lines {
			for _, text := range line.Commands {
				if _, ok := stated[text]; !ok && strings.HasPrefix(strings.TrimPrefix(text, "& "), "run") {
					t.Errorf("%q\nlacks %q", line.Text, text)
				}
			}
		}
		for text := range stated {
			if strings.HasPrefix(text, "runs never") {
				t.Errorf("text was taken for a command: %q", text)
			}
		}
	}
	for calls := range slices.Chunk(pwsh.Calls, 100) {
		stated := statedCommands(t, calls)
		for _, call := range calls {
			cmdlet, _, _ := strings.Cut(call.Text, " ")
			for name, want := range call.Bound {
				if !isBound(stated[call.Text], name, want, name == subjects[cmdlet]) {
					t.Errorf("%s\npwsh binds -%s to %q: %+v", call.Text, name, want, stated[call.Text])
				}
			}
		}
	}
}

// isBound allows for the parameters that facts state as operands, or by the name that PowerShell 5 has.
func isBound(command statedCommand, name, values string, isSubject bool) bool {
	given := command.Options["-"+strings.Replace(name, "ConnectionTimeoutSeconds", "TimeoutSec", 1)]
	switch {
	case values == "":
		return slices.Contains(command.Flags, "-"+name)
	case given != nil:
	case strings.Contains(command.Text, "-Location ") && name == "LiteralPath":
		given = command.Options["-Path"]
	case isSubject || slices.Contains([]string{"ArgumentList", "ChildPath", "AdditionalChildPath", "Name", "InputObject"}, name):
		given = slices.Concat(command.Operands, command.Options["-Path"])
	}
	return !slices.ContainsFunc(strings.Fields(values), func(value string) bool { return !strings.Contains(strings.Join(given, " "), value) })
}

// statedCommands returns the first command that regohook states for each piece of text in lines.
func statedCommands(t *testing.T, lines []pwshLine) map[string]statedCommand {
	t.Helper()
	text := ""
	for _, line := range lines {
		text += line.Text + "\n"
	}
	toolInput, _ := json.Marshal(map[string]string{"command": text})
	var input struct {
		Facts struct{ Commands []statedCommand }
	}
	if err := json.Unmarshal([]byte(sandbox.Run(t, "regohook", "input", "--tool", "PowerShell", "--input", string(toolInput))), &input); err != nil {
		t.Fatal(err)
	}
	stated := map[string]statedCommand{}
	for _, command := range slices.Backward(input.Facts.Commands) {
		stated[command.Text] = command
	}
	return stated
}

// oneLiners nests PowerShell's forms at random: STMT is a statement, EXPR an expression and CMD a
// command that starts with "run". \n is a line break, and "runs never" is only ever text.
func oneLiners(count int) []string {
	forms := map[string][]string{
		"CMD": {"runN a", "runN -x 'it''s' b", "& runN a,b", "runN EXPR", "runN -p:EXPR", "runN a`;b", "runN a#b", "runN x=1 'y; runs never 1'"},
		"EXPR": {
			"(CMD)", "$(STMT)", "@(STMT; STMT)", `"a $(CMD) b"`, "$v", "'runs never (1)'", "\"`$(runs never 1)\"", "{ STMT }", "@{ k = CMD; j = EXPR }",
			"(EXPR + EXPR)", "(-not EXPR)", "(CMD).Name", "(CMD)[0]", "$v[EXPR]", "$v.Do(EXPR, EXPR)", "([int]EXPR)", "([Math]::Max(EXPR, 1))",
			"(EXPR -match EXPR)", "(EXPR ? EXPR : EXPR)", "('{0}' -f EXPR)", `@"\n$(CMD) runs never 1\n"@`, `@'\n$(runs never 1)\n'@`, "(EXPR, EXPR)",
		},
		"STMT": {
			"CMD", "CMD | CMD", "CMD && CMD", `CMD |\n CMD`, "EXPR | CMD", "$v = CMD", "[string[]]$v = EXPR", "$v, $w = CMD", "$v += CMD", "$v.k = CMD",
			"$v[EXPR] = CMD", "$env:V = EXPR", "$null = CMD", "$v = $w = CMD", "if (CMD) { STMT } elseif (EXPR) { STMT } else { STMT }", `if (EXPR)\n{ STMT }\nelse { STMT }`,
			"foreach ($i in CMD) { STMT }", "for ($i = EXPR; $i -lt 2; $i++) { STMT }", "while (EXPR) { STMT }", "do { STMT } until (CMD)",
			"switch -Regex (CMD) { 'a' { STMT } default { STMT } }", "try { STMT } catch [Exception] { STMT } finally { STMT }", "& { STMT } EXPR",
			"function fN($p = EXPR) { STMT }; fN", "CMD | ForEach-Object { STMT }", "CMD | Where-Object { STMT }", "return CMD", "throw EXPR",
			"<# runs never 1 #> CMD", `CMD # runs never 1\n`, "CMD; CMD", "Remove-Item -Path EXPR -Force:EXPR",
		},
	}
	random, placeholder, names := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`STMT|EXPR|CMD`), 0
	var expand func(kind string, depth int) string
	expand = func(kind string, depth int) string {
		form := forms[kind][0]
		if depth < 4 {
			form = forms[kind][random.IntN(len(forms[kind]))]
		}
		names++
		form = strings.NewReplacer("runN", fmt.Sprint("run", names), "fN", fmt.Sprint("f", names)).Replace(form)
		return placeholder.ReplaceAllStringFunc(form, func(inner string) string { return expand(inner, depth+1) })
	}
	lines := make([]string, count)
	for i := range lines {
		lines[i] = expand("STMT", 0)
	}
	return lines
}
