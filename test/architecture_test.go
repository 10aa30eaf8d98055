package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const adapterPath = "github.com/regohook/regohook/adapter"

func goTool(t *testing.T, dir string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Dir, command.Env = dir, append(os.Environ(), "CGO_ENABLED=0")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args, err, output)
	}
	return string(output)
}

// Each listing starts with a file's path, and then quotes lines of its functions, in their order.
// "…" stands for anything, and the comments are the page's own.
func TestArchitectureQuotesTheCode(t *testing.T) {
	t.Parallel()
	listings := regexp.MustCompile("(?s)```go\n// (\\S+)\n(.*?)```").FindAllStringSubmatch(readFile(t, "docs/architecture.md"), -1)
	if len(listings) == 0 {
		t.Fatal("the page has no listing")
	}
	for _, listing := range listings {
		file := readFile(t, listing[1])
		for quoted := range strings.SplitSeq(strings.TrimSpace(listing[2]), "\n\n") {
			name, _, _ := strings.Cut(quoted, "…")
			name, _, _ = strings.Cut(name, "\n")
			function := regexp.MustCompile(`(?ms)^` + regexp.QuoteMeta(name) + `.*?^}`).FindString(file)
			pattern := "(?s)"
			for line := range strings.Lines(quoted) {
				code, _, _ := strings.Cut(line, "//")
				pattern += strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(code)), "…", ".*") + ".*"
			}
			if !regexp.MustCompile(pattern).MatchString(function) {
				t.Errorf("%s no longer reads:\n%s", listing[1], quoted)
			}
		}
	}
}

// The table in docs/architecture.md is the rule: a package imports from its own folder and from rows below.
func TestImportsRunDownTheTable(t *testing.T) {
	t.Parallel()
	_, table, _ := strings.Cut(readFile(t, "docs/architecture.md"), "## The tree")
	table, _, _ = strings.Cut(table, "\n## ")
	rows := map[string]int{}
	for row, line := range strings.Split(table, "\n") {
		if cells := strings.Split(line, "|"); len(cells) > 2 {
			for _, name := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(cells[1], -1) {
				rows[name[1]] = row
			}
		}
	}
	folder := func(importPath string) string {
		rest := strings.TrimPrefix(strings.TrimPrefix(importPath, adapterPath+"/"), "internal/")
		top, _, _ := strings.Cut(strings.Replace(rest, adapterPath, "adapter", 1), "/")
		return top
	}

	unused := map[string]bool{}
	for name := range rows {
		unused[name] = true
	}
	for line := range strings.Lines(goTool(t, repoRoot, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./adapter/...")) {
		paths := strings.Fields(line)
		from := folder(paths[0])
		if delete(unused, from); rows[from] == 0 {
			t.Errorf("the table lacks %s", from)
		}
		for _, imported := range paths[1:] {
			if to := folder(imported); strings.HasPrefix(imported, adapterPath) && to != from && rows[to] <= rows[from] {
				t.Errorf("%s imports %s, which is not below it", paths[0], imported)
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("the table names folders that do not exist: %v", unused)
	}
}

func TestAnotherModuleJudgesACall(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	module := strings.Replace(readFile(t, "go.mod"), "module github.com/regohook/regohook", "module gateway.invalid/gateway", 1)
	m.write("go.mod", module+"require github.com/regohook/regohook v0.0.0\nreplace github.com/regohook/regohook => "+repoRoot+"\n")
	m.write("go.sum", readFile(t, "go.sum"))
	m.write("main.go", `package main

import (
	"context"
	"fmt"
	"os"

	"`+adapterPath+`"
)

func main() {
	engine, err := adapter.Open(context.Background(), adapter.Options{})
	defer engine.Close()
	result := engine.Decide(context.Background(), []byte(os.Args[1]))
	fmt.Println(err, result.Verdict, result.Exit, result.Stdout)
}`)
	goTool(t, m.project, "build", "-ldflags=-s -w", "-o", "gateway", ".")
	got := m.run("", filepath.Join(m.project, "gateway"), bashEvent(m.project, "rm -rf ~"))
	if !strings.HasPrefix(got.stdout, "<nil> deny 0 {") {
		t.Errorf("got %+v", got)
	}
	if logged := m.run("", "regohook", "log"); !strings.Contains(logged.stdout, "rm -rf ~") {
		t.Errorf("the log has %+v", logged)
	}
}
