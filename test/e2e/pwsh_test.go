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

// pwshReading is what testdata/pwsh.ps1 prints.
type pwshReading struct {
	Calls []struct {
		Text string
		// Bound holds each parameter's values with spaces between, and "" for a switch.
		Bound map[string]string
	}
	Parsed []struct {
		Text     string
		Commands []string
	}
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
		cmdlets, subjects[match[1]] = append(cmdlets, match[1]), match[2]
	}
	sandbox.Write(t, "cmdlets.txt", strings.Join(cmdlets, "\n"))
	sandbox.Write(t, "lines.txt", strings.Join(oneLiners(400), "\n"))
	var pwsh pwshReading
	output := sandbox.Run(t, "env", "POWERSHELL_TELEMETRY_OPTOUT=1",
		"pwsh", "-NoProfile", "-File", sandbox.Checkout("test/e2e/testdata/pwsh.ps1"))
	if err := json.Unmarshal([]byte(output), &pwsh); err != nil || len(pwsh.Calls) < 300 || len(pwsh.Parsed) < 300 {
		t.Fatalf("pwsh bound %d calls and parsed %d lines: %v", len(pwsh.Calls), len(pwsh.Parsed), err)
	}
	t.Logf("pwsh bound %d calls and parsed %d lines", len(pwsh.Calls), len(pwsh.Parsed))

	t.Run("parser", func(t *testing.T) {
		for _, line := range pwsh.Parsed {
			var got []string
			for _, command := range statedCommands(t, line.Text) {
				if strings.HasPrefix(strings.TrimPrefix(command.Text, "& "), "run") && len(command.Operands)+len(command.Flags) > 0 {
					got = append(got, command.Text)
				}
			}
			for _, want := range line.Commands {
				if strings.HasPrefix(strings.TrimPrefix(want, "& "), "run") && !slices.Contains(got, want) {
					t.Errorf("%q\nlacks %q: %q", line.Text, want, got)
				}
			}
			if slices.ContainsFunc(got, func(text string) bool { return strings.HasPrefix(text, "runs never") }) {
				t.Errorf("%q\ntext was taken for a command: %q", line.Text, got)
			}
		}
	})
	t.Run("binder", func(t *testing.T) {
		for _, call := range pwsh.Calls {
			got := statedCommands(t, call.Text)
			cmdlet, _, _ := strings.Cut(call.Text, " ")
			for name, want := range call.Bound {
				if len(got) == 0 || !isBound(got[len(got)-1], name, want, name == subjects[cmdlet]) {
					t.Errorf("%s\npwsh binds -%s to %q: %+v", call.Text, name, want, got)
				}
			}
		}
	})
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
	case isSubject || slices.Contains([]string{"ArgumentList", "ChildPath", "AdditionalChildPath", "Name"}, name):
		given = slices.Concat(command.Operands, command.Options["-Path"])
	}
	return !slices.ContainsFunc(strings.Fields(values), func(value string) bool { return !strings.Contains(strings.Join(given, " "), value) })
}

func statedCommands(t *testing.T, text string) []statedCommand {
	t.Helper()
	toolInput, _ := json.Marshal(map[string]string{"command": text})
	var input struct {
		Facts struct{ Commands []statedCommand }
	}
	if err := json.Unmarshal([]byte(sandbox.Run(t, "regohook", "input", "--tool", "PowerShell", "--input", string(toolInput))), &input); err != nil {
		t.Fatal(err)
	}
	return input.Facts.Commands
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
