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
	localLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlug = regexp.MustCompile(`[^\w -]`)
)

// TestDocs runs each page from top to bottom in a scratch project, /home/dev/project, which holds
// copies of bundles/, rego/ and test/testdata/payloads/. A fenced block is one of:
//
//	```sh                    run by bash, which must succeed; a cd lasts for the page
//	```sh exit=N             the same, ending with status N
//	```text                  output of the block before: each line appears, in order; "..." matches anything
//	```console               both in one: a line that starts with "$ " is a command, and the rest is its output
//	```LANG file=PATH        written to PATH, for later blocks; a file named config*.yaml must also load
//
// A block that cannot run here has the line <!-- tested by NAME --> right above it, naming the
// Go test or the script that runs it; a drawing has <!-- diagram -->. Set-up that would distract
// the reader stands inside an HTML comment.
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
			checkLinks(t, page, string(text))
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

func TestReadmeListsEveryPage(t *testing.T) {
	t.Parallel()
	readme := readFile(t, "README.md")
	pages, _ := filepath.Glob(filepath.Join(repoRoot, "docs", "*.md"))
	for _, page := range pages {
		if name := filepath.Base(page); !strings.Contains(readme, "(docs/"+name+")") {
			t.Errorf("the README does not link to docs/%s", name)
		}
	}
}

// checkLinks reports each link to a file, or to a heading, that does not exist.
func checkLinks(t *testing.T, page, text string) {
	t.Helper()
	for _, link := range localLink.FindAllStringSubmatch(fence.ReplaceAllString(text, ""), -1) {
		target := page
		if link[1] != "" {
			target = filepath.Join(filepath.Dir(page), link[1])
		}
		if _, err := os.Stat(target); err != nil || link[2] != "" && !hasAnchor(target, link[2]) {
			t.Errorf("broken link: %s", link[0])
		}
	}
}

// hasAnchor reports whether GitHub gives that name to one of the page's headings.
func hasAnchor(page, anchor string) bool {
	text, _ := os.ReadFile(page) // a page that cannot be read has none
	return slices.ContainsFunc(heading.FindAllStringSubmatch(fence.ReplaceAllString(string(text), ""), -1), func(match []string) bool {
		return strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor
	})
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
	case language == "console":
		for step := range strings.SplitSeq(strings.TrimPrefix(body, "$ "), "\n$ ") {
			command, output, _ := strings.Cut(step, "\n")
			r.runShell(command, strings.TrimPrefix(option, "exit="))
			r.expect(output)
		}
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
