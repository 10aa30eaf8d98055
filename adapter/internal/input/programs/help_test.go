//go:build help

package programs

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// helpLine finds the flags at the start of a line of help, up to their description.
var helpLine = regexp.MustCompile(`(?m)^\s{0,12}(-{1,2}[a-zA-Z0-9]\S*(?:,? \S+)*?)(?:\s{2,}|\t|:?$)`)

// TestEntriesAgreeWithHelp holds the table against the programs in testdata/help.txt that are installed.
// It runs those lines alone, since some programs act on any argument:
//
//	go test -tags help -run Help -v ./adapter/internal/input/programs
func TestEntriesAgreeWithHelp(t *testing.T) {
	text, err := os.ReadFile("testdata/help.txt")
	if err != nil {
		t.Fatal(err)
	}
	pages, compared := 0, 0
	for line := range strings.Lines(string(text)) {
		command, excused, _ := strings.Cut(line, " # ")
		argv := strings.Fields(command)
		if len(argv) == 0 || argv[0] == "#" {
			continue
		}
		if _, err := exec.LookPath(argv[0]); err != nil {
			t.Logf("not installed: %s", argv[0])
			continue
		}
		call := Parse(argv[0], slices.DeleteFunc(slices.Clone(argv[1:len(argv)-1]), func(arg string) bool { return arg == "--help" }))
		documented := documentedFlags(t, argv)
		if len(documented) == 0 {
			t.Errorf("%s prints no flags", argv)
		}
		pages++
		for name, takesValue := range documented {
			f, listed := findFlag(call.flagSets, name)
			switch {
			case slices.Contains(strings.Fields(excused), name), f.attachedOnly:
			case listed && f.takesValue() != takesValue && !f.role().takesRest():
				t.Errorf("%s %s: by its help, takes a value = %t", argv[:len(argv)-1], name, takesValue)
			case !listed && takesValue && call.findsCommand():
				t.Errorf("%s %s takes a value, and is not listed", argv[:len(argv)-1], name)
			case listed:
				compared++
			}
		}
	}
	t.Logf("%d flags agree, on %d pages of help", compared, pages)
}

// findsCommand reports whether an unlisted value would be taken for the subcommand or the wrapped command.
func (c *Call) findsCommand() bool {
	last := c.levels[len(c.levels)-1]
	return slices.Contains(last.operands, string(Command)) || len(c.levels) == 1 && len(last.subcommands) > 0
}

// documentedFlags maps each flag of a page of help to whether it needs a value.
func documentedFlags(t *testing.T, argv []string) map[string]bool {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir = t.TempDir()
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + command.Dir, "LC_ALL=C"}
	page, _ := command.CombinedOutput() // many exit with an error after their help

	flags := map[string]bool{}
	for _, match := range helpLine.FindAllStringSubmatch(strings.ReplaceAll(string(page), ",  -", ", -"), -1) {
		var names []string
		takesValue, words := false, strings.Fields(strings.NewReplacer(",", " ", " | ", " ").Replace(match[1]))
		for _, word := range words {
			name, value, attached := strings.Cut(word, "=")
			if name, _, optional := strings.Cut(name, "["); strings.HasPrefix(name, "-") {
				names = append(names, strings.TrimRight(name, ".:"))
				takesValue = takesValue || attached && !optional && !strings.HasPrefix(value, "false") && !strings.HasPrefix(value, "true")
			} else {
				takesValue = takesValue || !optional
			}
		}
		if len(words) > 2*len(names)+1 {
			continue // it is prose
		}
		for _, name := range names {
			flags[name] = flags[name] || takesValue
		}
	}
	return flags
}
