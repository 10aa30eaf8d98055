package shell_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

type example struct {
	language      shell.Language
	command, want string
}

// examples reads testdata/*.txt, where each command is followed by a tab and its summary on the
// next line. ⏎ stands for a line break, and a line that starts with ## is a heading.
func examples(t testing.TB) []example {
	names, _ := filepath.Glob("testdata/*.txt")
	var all []example
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		language := shell.Bash
		if strings.Contains(name, "powershell") {
			language = shell.PowerShell
		}
		for line := range strings.Lines(string(text)) {
			line = strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "⏎", "\n")
			if want, ok := strings.CutPrefix(line, "\t"); ok {
				all[len(all)-1].want = want
			} else if line != "" && !strings.HasPrefix(line, "##") {
				all = append(all, example{language: language, command: line})
			}
		}
	}
	if len(all) == 0 {
		t.Fatal("no examples")
	}
	return all
}

func TestExamples(t *testing.T) {
	t.Parallel()
	for _, example := range examples(t) {
		found, err := tryAnalyze(example.language, example.command)
		if got := summary(found); err != nil || got != example.want {
			t.Errorf("%q\n got %s\nwant %s\nerror %v", example.command, got, example.want, err)
		}
	}
}

func TestEveryFieldOfACommand(t *testing.T) {
	t.Parallel()
	found := analyze(t, `export A=1; cat x | B=2 sudo git -C sub commit -am "fix $ID" --no-veri file &`)
	want := facts.Command{
		Program: "git", Args: []string{"-C", "sub", "commit", "-am", "fix $ID", "--no-veri", "file"}, Subcommand: "commit",
		Flags: []string{"-C", "-a", "-m", "--no-verify"}, Options: map[string][]string{"-C": {"sub"}, "-m": {"fix $ID"}},
		Operands: []string{"file"}, Env: map[string]string{}, Cwd: "/p/sub", Wrappers: []string{"sudo"}, Background: true,
		Stdin: facts.Stdin{Source: "pipe", From: []string{"cat"}}, Stdout: facts.Stdout{To: "agent"}, Unknown: []string{"fix $ID"},
		Text: `B=2 sudo git -C sub commit -am "fix $ID" --no-veri file`, Effects: []string{"change", "history"},
	}
	facts.Fill(&want)
	if got := found.Commands[3]; !reflect.DeepEqual(got, want) {
		t.Errorf(" got %+v\nwant %+v", got, want)
	}
	if got := found.Commands[2].Env; !reflect.DeepEqual(got, map[string]string{"A": "1", "B": "2"}) {
		t.Errorf("sudo's environment is %v", got)
	}
}

func TestEndlessBackgroundJobs(t *testing.T) {
	t.Parallel()
	for command, want := range map[string]bool{
		":(){ :|:& };:":                       true,
		"f() { g & }; g() { f; f; }; f":       true,
		"while true; do work & done":          true,
		"f() { f | f; }; f":                   true,
		"while true; do work & sleep 9; done": false,
		"until false; do work & done":         true,
		"for ((;;)); do work & done":          true,
		":(){ :|:& }":                         false,
		"while true; do work & wait; done":    false,
		"while true; do work & break; done":   false,
		"for i in 1 2 3; do work & done":      false,
		"while true; do work; sleep 1; done":  false,
		"while true; do work; done &":         false,
		"f() { [ -d $1 ] && f $1/x; }; f &":   false,
	} {
		got := false
		for _, found := range analyze(t, command).Commands {
			got = got || found.Background && found.Endless
		}
		if got != want {
			t.Errorf("%s: got %v", command, got)
		}
	}
}

func TestFormsThatHideACommand(t *testing.T) {
	t.Parallel()
	for _, command := range []string{
		"echo a # c \\\nhidden", "echo a\r#b; hidden", "echo a\\\r\nhidden", "hid\x00den", "echo \U00100004; hidden",
		"[[ a == @(a|$(hidden)) ]]", "[[ -v 'a[$(hidden)]' ]]", "printf -v 'a[$(hidden)]' x", "x='a[`hidden`]'; ((x))",
		"x='$(hidden)'; echo ${x@P}", "declare -a 'x=($(hidden))'", "((echo a); hidden)", "cat <<EOF\n$(hidden)",
		"ls *(e:'hidden':)", "echo ${(e)x}; hidden", "=ls hidden",
	} {
		found := analyze(t, command)
		if listed := strings.Contains(summary(found), "hidden"); found.Complete || !listed {
			t.Errorf("%q: %s", command, summary(found))
		}
	}
}
