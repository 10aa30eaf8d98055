//go:build unix

package git

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// scratch is a home with a folder for a repository, where the real git gives the right answers.
type scratch struct {
	t          *testing.T
	home, root string
}

func newScratch(t *testing.T) scratch {
	t.Helper()
	t.Parallel()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err == nil {
		err = os.Mkdir(home+"/repo", 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	return scratch{t, home, home + "/repo"}
}

func (s scratch) run(script string) string {
	s.t.Helper()
	var problems strings.Builder
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Stderr = s.root, &problems
	cmd.Env = []string{
		"HOME=" + s.home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=a", "GIT_COMMITTER_NAME=a",
		"GIT_AUTHOR_EMAIL=a@a.invalid", "GIT_COMMITTER_EMAIL=a@a.invalid",
	}
	output, err := cmd.Output()
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", script, err, &problems)
	}
	return string(output)
}

func (s scratch) reader() *Reader {
	return NewReader(paths.LocalDisk{}, paths.System(runtime.GOOS), s.home, map[string]string{"GIT_CONFIG_NOSYSTEM": "1"})
}

func (s scratch) repository() *Repository { return s.reader().Find(s.root) }

func (s scratch) describe(items []Item, err error) []string {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	var lines []string
	for _, item := range items {
		lines = append(lines, fmt.Sprintf("%s %s", item.State, strings.TrimPrefix(item.Path, s.root+"/")))
	}
	slices.Sort(lines)
	return lines
}

const (
	history = `mkdir -p src/deep docs far many; printf '*.log\n/out/\n' > .gitignore; printf '!keep.log\n' > src/.gitignore
		for f in src/a src/b src/deep/c src.txt docs/d docs/e far/f; do echo $f > $f; done
		for n in $(seq 150); do echo $n > many/$n; done
		for n in 1 2 3; do echo $n >> many/1; git add -A; git commit -qm $n; done; `
	work = `; echo 1 >> src/a; echo 2 >> docs/d; echo 3 > src/new; git rm -q docs/e; git add docs src/new; echo 4 >> docs/d
		echo SRC/B > src/b; touch src.txt; mkdir out src/fresh; for f in out/x a.log src/keep.log src/fresh/y src/fresh/z.log; do echo 5 > $f; done`
)

func TestStatusAgreesWithGit(t *testing.T) {
	for name, setup := range map[string]string{
		"loose":        "git init -q; " + history + "true",
		"packed":       "git init -q; " + history + "git gc -q",
		"deltas by id": "git init -q; " + history + "git -c repack.useDeltaBaseOffset=false repack -adfq",
		"version 4":    "git init -q; " + history + "git update-index --index-version 4",
		"split index":  "git init -q; " + history + "git config splitIndex.maxPercentChange 100; git update-index --split-index",
		"sparse index": "git init -q; " + history + "git sparse-checkout set --cone --sparse-index src docs",
		"SHA-256":      "git init -q --object-format=sha256; " + history + "git gc -q",
		"worktree":     "git init -q ../main; cd ../main; " + history + "git worktree add -q ../repo; cd ../repo",
		"borrowed":     "git init -q ../main; cd ../main; " + history + "git clone -q --shared . ../repo; cd ../repo",
		"CRLF":         "git init -q; " + history + "git config core.autocrlf true; rm src.txt; git checkout -q src.txt",
	} {
		t.Run(name, func(t *testing.T) {
			s := newScratch(t)
			var want []string
			for line := range strings.Lines(s.run(setup + work + "; git --no-optional-locks status --porcelain --no-renames --ignored -uall")) {
				for state, holds := range map[State]bool{
					Staged: line[0] == 'M' || line[0] == 'A', Changed: line[1] == 'M', Untracked: line[0] == '?', Ignored: line[0] == '!',
				} {
					if holds {
						want = append(want, fmt.Sprintf("%s %s", state, strings.TrimSpace(line[3:])))
					}
				}
			}
			slices.Sort(want)
			repo := s.repository()
			if got := s.describe(repo.Status(s.root, Changed, Staged, Untracked)); !slices.Equal(got, want) || len(want) != 10 {
				t.Errorf("got  %q\nwant %q", got, want)
			}
			for name, want := range map[string]bool{"src.txt": true, "src/deep/c": true, "src/b": false, "src/new": false, "src": false, "none": false} {
				if got := s.repository().Committed(s.root + "/" + name); got != want {
					t.Errorf("Committed(%s) is %t", name, got)
				}
			}
		})
	}
}

func TestUnsaved(t *testing.T) {
	s := newScratch(t)
	s.run("git init -q; " + history + `git clone -q . out/pushed; git clone -q . out/ahead; git -C out/ahead commit -q --allow-empty -m a
		git worktree add -q trees/clean; git worktree add -q trees/dirty; echo 1 >> trees/dirty/src/a
		git -c protocol.file.allow=always submodule -q add ./ lib; git commit -qm lib; echo 1 > lib/new
		cp -r many out/large; cp -r docs ../plain`)
	for name, want := range map[string]string{
		"src": "", "src/a": "", "absent": "", "out/pushed": "", "out/ahead": "commits out/ahead", "out/large": "ignored out/large",
		"trees": "changed trees/dirty/src/a", "lib": "untracked lib/new", "../plain/d": "unversioned " + s.home + "/plain/d",
	} {
		if got := strings.Join(s.describe(s.reader().Unsaved(filepath.Join(s.root, name))), ", "); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	s.run("echo DIRC > .git/index")
	if _, err := s.reader().Unsaved(s.root + "/src"); err == nil {
		t.Error("a corrupt index was read")
	}
}

func TestRevisionsAgreeWithGit(t *testing.T) {
	s := newScratch(t)
	short := s.run("git init -q -b main; " + history + `git tag -am tag v1 HEAD~2; git switch -qc side HEAD~1
		git commit -q --allow-empty -m a; git commit -q --allow-empty -m b; git switch -qc both; git merge -q -m m main
		git gc -q; git commit -q --allow-empty -m loose; git update-ref refs/remotes/origin/x side~1
		git remote add origin none; git branch -qu origin/x; git log --format=%h -2`)
	for _, revision := range append(strings.Fields(short), "HEAD", "@", "main", "v1", "both~1^2", "side^^", "HEAD^0", "@{u}", "origin/x~1") {
		c, err := s.repository().resolve(revision)
		if want := s.run("git rev-parse '" + revision + "^{commit}'"); err != nil || c.name.hex()+"\n" != want {
			t.Errorf("%s: got %s, %v, want %s", revision, c.name.hex(), err, want)
		}
	}
	for _, revision := range []string{"", "none", "main~9", "main^2", "main^{tree}", "config", "../HEAD"} {
		if s.repository().Knows(revision) {
			t.Errorf("%q is known", revision)
		}
	}
	for _, branches := range []string{"main", "side", "both", "side both", "main both"} {
		names, gone, excluded := strings.Fields(branches), []string{}, ""
		for _, name := range names {
			gone, excluded = append(gone, "refs/heads/"+name), excluded+" --exclude="+name
		}
		got, err := s.repository().Stranded(names[0], gone)
		if want := s.run("git rev-list --count " + names[0] + " --not --tags --remotes" + excluded + " --branches"); err != nil || strconv.Itoa(got)+"\n" != want {
			t.Errorf("%s: got %d, %v, want %s", branches, got, err, want)
		}
	}
}

func TestIgnoredAgreesWithGit(t *testing.T) {
	s := newScratch(t)
	names := "a.o d/a.o d/keep.o top d/top b/x b/keep d/b/x m/z m/1/2/z all all/x q1 qa #h own d/own d/e/own user local crlf bom"
	ignored := strings.Fields(s.run(`git init -q; mkdir -p d ../.config/git; echo user > ../.config/git/ignore; echo local >> .git/info/exclude
		printf '\357\273\277bom\n*.o  \n\n# top\n/top\nb/\n!b/keep\nm/**/z\nall/**\nq[!0-9]\n\\#h\ncrlf\r\n' > .gitignore
		printf '!keep.o\n/own' > d/.gitignore; git check-ignore '` + strings.ReplaceAll(names, " ", "' '") + "'"))
	for name := range strings.FieldsSeq(names) {
		if got := s.repository().Ignored(s.root+"/"+name, false); got != slices.Contains(ignored, name) {
			t.Errorf("Ignored(%s) is %t", name, got)
		}
	}
}

func TestConfigAgreesWithGit(t *testing.T) {
	s := newScratch(t)
	for name, text := range map[string]string{
		".gitconfig": "\ufeff[User]\r\n\tName = \"a # b\" ; c\r\n\r\n[include]\npath = ~/one\n[includeIf \"gitdir:repo/\"]\npath = two\n" +
			"[includeIf \"gitdir:~/other/\"]\npath = one\n[includeIf \"onbranch:topic/\"]\npath = two\n" +
			"[includeIf \"hasconfig:remote.*.url:https://a.invalid/**\"]\npath = two\n",
		"one": "[url \"Git@a.invalid:\\\"x\"] pushInsteadOf = a\\\n b\\t\n[Old.Style]\nempty =\n",
		"two": "[a]\n# no = 1\nb = 1 2  \nb = \" 3 \"",
	} {
		if err := os.WriteFile(s.home+"/"+name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := s.run("git init -q -b topic/x; git remote add origin https://a.invalid/r; git config --list")
	var got strings.Builder
	for _, setting := range s.repository().Config() {
		fmt.Fprintf(&got, "%s=%s\n", setting.Key, setting.Value)
	}
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}

// FuzzFormats passes when no reader of bytes panics or hangs.
func FuzzFormats(f *testing.F) {
	index := "DIRC\x00\x00\x00\x02\x00\x00\x00\x01" + strings.Repeat("\x00", 61) + "\x01a\x00TREE\x00\x00\x00\x0d\x00-1 1\na\x00-1 0\n" + strings.Repeat("\x00", 20)
	for _, seed := range []string{
		index, strings.Replace(index, "\x02", "\x04", 1), "[a \"b\\", "[a]\nb = \"c\\", "!a/**/[b\\ \n", "\x03\x03\x91\x01\x02\x01x",
		"\x00\x00\x00\x40\x00\x00\x00\x01\xff\xff\xff\xff\xff\xff\xff\xff\x00\x00\x00\x00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(_ *testing.T, data string) {
		_, _, _ = parseIndex(data, 20)
		_, _ = applyDelta("base", data)
		parseBitmap(&cursor{rest: data}, 100)
		parseConfig(data)
		for _, rule := range parseIgnore("", data) {
			matches(rule.pattern, "a/b/c")
		}
	})
}
