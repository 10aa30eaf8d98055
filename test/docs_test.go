package test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fence     = regexp.MustCompile("(?ms)(?:^<!-- (tested by \\S+|diagram) -->\n)?^```([^\n]*)\n(.*?)^```$")
	localLink = regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)
)

// TestDocs runs each page from top to bottom in a scratch project, /home/dev/project, which holds
// copies of bundles/, rego/ and test/testdata/payloads/. A fenced block is one of:
//
//	```sh                    run by bash, which must succeed; a cd lasts for the page
//	```sh exit=N             the same, ending with status N
//	```text                  output of the block before: each line appears, in order; "..." matches anything
//	```LANG file=PATH        written to PATH, for later blocks; a file named config*.yaml must also load
//
// A block that cannot run here has the line <!-- tested by NAME --> right above it, naming the
// Go test or the script that runs it; a drawing has <!-- diagram -->.
func TestDocs(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob(filepath.Join(repoRoot, "docs", "*.md"))
	guides, _ := filepath.Glob(filepath.Join(repoRoot, ".github", "*.md"))
	tests := testSources(t)
	for _, page := range append(slices.Concat(pages, guides), filepath.Join(repoRoot, "README.md")) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			for _, link := range localLink.FindAllStringSubmatch(fence.ReplaceAllString(string(text), ""), -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
					t.Errorf("broken link: %s", link[1])
				}
			}
			reader := newDocReader(t)
			for _, block := range fence.FindAllStringSubmatch(string(text), -1) {
				if name, elsewhere := strings.CutPrefix(block[1], "tested by "); elsewhere && !strings.Contains(tests, " "+name+"(") {
					t.Errorf("no test or script is named %s", name)
				} else if block[1] == "" {
					reader.follow(block[2], block[3])
				}
			}
		})
	}
}

// testSources returns the text of every Go test, and " NAME(" for every script.
func testSources(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	for _, dir := range []string{"adapter", "test"} {
		err := filepath.WalkDir(filepath.Join(repoRoot, dir), func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, "_test.go") {
				var text []byte
				text, err = os.ReadFile(path)
				all.Write(text)
			} else if strings.HasSuffix(path, ".txtar") {
				all.WriteString(" " + filepath.Base(path) + "( " + strings.TrimSuffix(filepath.Base(path), ".txtar") + "(")
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all.String()
}

type docReader struct {
	*machine

	cwd, output string
}

func newDocReader(t *testing.T) *docReader {
	t.Helper()
	reader := &docReader{machine: newMachine(t), cwd: "."}
	for _, dir := range []string{"bundles", "rego", "test/testdata/payloads"} {
		if _, err := os.Stat(filepath.Join(repoRoot, dir)); err != nil {
			continue
		}
		if err := os.CopyFS(filepath.Join(reader.project, dir), os.DirFS(filepath.Join(repoRoot, dir))); err != nil {
			t.Fatal(err)
		}
	}
	return reader
}

func (r *docReader) follow(info, body string) {
	r.t.Helper()
	language, option, _ := strings.Cut(info, " ")
	name, isFile := strings.CutPrefix(option, "file=")
	switch {
	case isFile:
		path := r.write(filepath.Join(r.cwd, name), body)
		if isConfig, _ := filepath.Match("config*.yaml", filepath.Base(name)); isConfig {
			if got := r.run("", "regohook", "input", "--config", path, "true"); got.exit != 0 {
				r.t.Errorf("%s does not load: %s", name, got.stderr)
			}
		}
	case language == "sh":
		r.runShell(body, strings.TrimPrefix(option, "exit="))
	case language == "text":
		r.expect(body)
	default:
		r.t.Errorf("no test runs this block:\n```%s\n%s```", info, body)
	}
}

func (r *docReader) runShell(script, wantStatus string) {
	r.t.Helper()
	const prelude = `exec 2>&1; cd "$1"; trap 'status=$?; pwd -P >"$TMPDIR/cwd"; exit $((status != ${2:-0}))' EXIT` + "\n"
	got := r.run("", "bash", "-eo", "pipefail", "-c", prelude+script, "bash", r.cwd, wantStatus)
	r.output = strings.ReplaceAll(got.stdout, r.home, "/home/dev")
	if got.exit != 0 {
		r.t.Fatalf("this ended with another status:\n%s\n%s", script, r.output)
	}
	cwd, err := os.ReadFile(filepath.Join(r.home, "..", "tmp", "cwd"))
	if err == nil {
		r.cwd, err = filepath.Rel(r.project, strings.TrimSpace(string(cwd)))
	}
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *docReader) expect(lines string) {
	r.t.Helper()
	rest := r.output
	for line := range strings.Lines(lines) {
		for part := range strings.SplitSeq(line, "...") {
			var found bool
			if _, rest, found = strings.Cut(rest, strings.TrimSpace(part)); !found {
				r.t.Fatalf("the output lacks %q:\n%s", line, r.output)
			}
		}
	}
}
