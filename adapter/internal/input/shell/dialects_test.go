package shell_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/input/powershell"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

func TestPowerShellIsQuotedAsTyped(t *testing.T) {
	t.Parallel()
	found, err := tryAnalyze(shell.PowerShell, "\ufeffgci src |\r\n  ri -rec \"$(Get-Date -f yy)\\x\" # old\r\n")
	var got []string
	for _, command := range found.Commands {
		got = append(got, command.Text)
	}
	if want := []string{"gci src", "Get-Date -f yy", `ri -rec "$(Get-Date -f yy)\x"`}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestPowerShellKeepsLines(t *testing.T) {
	t.Parallel()
	script := powershell.Translate("<# one\ntwo #>\nif ($x) {\n  git push\n}", nil)
	if got := script.Sites[strings.Index(script.Bash, "'git'")]; got != (powershell.Site{Text: "git push", Line: 4}) {
		t.Errorf("got %+v in %s", got, script.Bash)
	}
}

func TestPowerShellScriptTakesItsArguments(t *testing.T) {
	t.Parallel()
	const script = `echo '[CmdletBinding()] param([switch]$All, [Parameter()][string]$Dir = "out") rm $Dir' > s.ps1; pwsh -File s.ps1 `
	for args, want := range map[string]string{"": "/p/out", "/x": "/x", "-All /x": "/x", "-d /x": "/x", "-Dir:/x -a": "/x"} {
		if got := summary(analyze(t, script+args)); !strings.Contains(got, "delete:"+want+" ") || strings.Count(got, "delete:") != 1 {
			t.Errorf("%q: %s", args, got)
		}
	}
}

func TestPowerShellPastALimitIsRefused(t *testing.T) {
	t.Parallel()
	table := "$p = @{" + numbered("k# = 1", ";", 200) + "}; "
	for _, command := range []string{
		strings.Repeat("(", 50) + "1" + strings.Repeat(")", 50) + "; rm -r ~", strings.Repeat("{", 100_000), strings.Repeat("$a = ", 50_000),
		strings.Repeat("!", 100_000), "$a" + strings.Repeat(".b", 100_000), strings.Repeat("return ", 50_000), strings.Repeat("a;", 100_000),
		table + "a" + strings.Repeat(" @p", 100_000), "ri -r " + numbered("a#", ",", 20_000) + " -Include " + numbered("b#", ",", 20_000),
	} {
		if _, err := tryAnalyze(shell.PowerShell, command); err == nil {
			t.Errorf("%.40s… was not refused", command)
		}
	}
}
