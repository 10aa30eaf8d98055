package shell_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

// tryAnalyze reads a command in the project /p of a user whose home is /h, with no disk.
func tryAnalyze(language shell.Language, command string) (facts.Facts, error) {
	layout := paths.Layout{System: "linux", Project: "/p", Homes: []string{"/h"}, Temps: []string{"/tmp"}}
	found := facts.New()
	found.ProjectDir, found.Home, found.TempDirs, found.Git.Root = "/p", "/h", layout.Temps, "/p"
	err := shell.Analyze(&found, paths.NewResolver(layout, nil), shell.Machine{}, "/p", language, command)
	facts.Fill(&found)
	return found, err
}

func analyze(t *testing.T, command string) facts.Facts {
	t.Helper()
	found, err := tryAnalyze(shell.Bash, command)
	if err != nil {
		t.Fatalf("%q: %v", command, err)
	}
	return found
}

// summary writes facts on one line: programs, then access:path (+ if recursive, ? in an unknown
// zone), @scheme://host, code:language and !gap<producers.
func summary(found facts.Facts) string {
	items := []string{strings.Join(found.Programs, ",")}
	for _, file := range found.Files {
		item := file.Access + ":" + file.RealPath
		if file.Recursive {
			item += "+"
		}
		if file.Zone == facts.ZoneUnknown {
			item += "?"
		}
		items = append(items, item)
	}
	for _, url := range found.URLs {
		items = append(items, fmt.Sprintf("@%s://%s", url.Scheme, url.Host))
	}
	for _, code := range found.Code {
		items = append(items, "code:"+code.Language)
	}
	for _, gap := range found.Gaps {
		item := strings.TrimSuffix("!"+gap.Kind+"<"+strings.Join(gap.From, ","), "<")
		if item != items[len(items)-1] {
			items = append(items, item)
		}
	}
	return strings.TrimSpace(strings.Join(items, " "))
}
