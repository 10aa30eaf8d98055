package shell_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

// project is a disk that holds files below /p.
type project struct{ files fstest.MapFS }

func newProject(files map[string]string) project {
	p := project{fstest.MapFS{}}
	for name, text := range files {
		p.files["p/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return p
}

func (p project) Readlink(name string) (string, error)   { return p.files.ReadLink(key(name)) }
func (p project) Stat(name string) (fs.FileInfo, error)  { return p.files.Stat(key(name)) }
func (p project) Lstat(name string) (fs.FileInfo, error) { return p.files.Lstat(key(name)) }
func (p project) Open(name string) (fs.File, error)      { return p.files.Open(key(name)) }
func (p project) ReadFile(name string) ([]byte, error)   { return p.files.ReadFile(key(name)) }

func key(name string) string { return cmp.Or(strings.Trim(name, "/"), ".") }

// analyzeOn reads a command in /p on a disk. No file there may make that fail.
func analyzeOn(t testing.TB, disk paths.Disk, command string) facts.Facts {
	t.Helper()
	const dir = "/p"
	layout := paths.Layout{System: "linux", Project: dir, Homes: []string{"/h"}, Temps: []string{"/tmp"}}
	found := facts.New()
	found.ProjectDir, found.Home, found.TempDirs = dir, "/h", layout.Temps
	machine := shell.Machine{Disk: disk, Repositories: git.NewReader(disk, layout.System, "/h", nil)}
	if err := shell.Analyze(&found, paths.NewResolver(layout, disk), machine, dir, shell.Bash, command); err != nil {
		t.Fatalf("%q: %v", command, err)
	}
	facts.Fill(&found)
	return found
}

// touches lists each touch that a call would run with its file and line, and then the kinds of gap.
func touches(found facts.Facts) string {
	var items, gaps []string
	for _, command := range found.Commands {
		place := ""
		if command.Origin.File != "" {
			place = fmt.Sprintf("%s:%d ", strings.TrimPrefix(command.Origin.File, "/p/"), command.Origin.Line)
		}
		if command.Program == "touch" {
			items = append(items, place+strings.Join(append([]string{"touch"}, command.Args...), " "))
		}
	}
	for _, gap := range found.Gaps {
		gaps = append(gaps, "!"+gap.Kind)
	}
	slices.Sort(gaps)
	return cmp.Or(strings.Join(append(items, slices.Compact(gaps)...), "; "), "nothing")
}

// scriptExample is one of testdata/files/*.txtar: commands, each followed by a tab and its touches, and then the files.
type scriptExample struct {
	lines []string
	files map[string]string
}

func scriptExamples(t testing.TB) []scriptExample {
	names, _ := filepath.Glob("testdata/files/*.txtar")
	var all []scriptExample
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		example := scriptExample{strings.Split(strings.TrimSpace(string(archive.Comment)), "\n"), map[string]string{}}
		for _, file := range archive.Files {
			example.files[file.Name] = string(file.Data)
		}
		all = append(all, example)
	}
	if len(all) == 0 {
		t.Fatal("no examples")
	}
	return all
}

func TestFilesAreFollowed(t *testing.T) {
	t.Parallel()
	for saved, save := range map[string]func(string) string{
		"plainly":             func(text string) string { return text },
		"with CRLF and a BOM": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	} {
		for _, example := range scriptExamples(t) {
			for name, text := range example.files {
				example.files[name] = save(text)
			}
			for pair := range slices.Chunk(example.lines, 2) {
				found := analyzeOn(t, newProject(example.files), pair[0])
				if got, want := touches(found), strings.TrimSpace(pair[1]); got != want {
					t.Errorf("%s, saved %s\n got %s\nwant %s\n%+v", pair[0], saved, got, want, found.Gaps)
				}
			}
		}
	}
}

func TestOriginNamesTheWay(t *testing.T) {
	t.Parallel()
	disk := newProject(map[string]string{"Makefile": "all: inner\ninner:\n\tsh a.sh\n", "a.sh": "\ntouch x\n"})
	found := analyzeOn(t, disk, "true; make")
	for i, want := range []string{"{ 0 false  []}", "{ 0 false  []}", "{/p/Makefile 3 false inner [1]}", "{/p/a.sh 2 false  [1 2]}"} {
		if got := fmt.Sprint(found.Commands[i].Origin); got != want {
			t.Errorf("%s: got %s, want %s", found.Commands[i].Text, got, want)
		}
	}
}

// FuzzFiles changes one file of an example. Whatever it then holds, the call is read without an error.
func FuzzFiles(f *testing.F) {
	examples := scriptExamples(f)
	for i, example := range examples {
		for name, text := range example.files {
			f.Add(uint8(i), name, text)
		}
	}
	f.Fuzz(func(t *testing.T, index uint8, name, text string) {
		example := examples[int(index)%len(examples)]
		if _, known := example.files[name]; !known {
			return
		}
		disk := newProject(example.files)
		disk.files["p/"+name].Data = []byte(text)
		for pair := range slices.Chunk(example.lines, 2) {
			checkWellFormed(t, analyzeOn(t, disk, pair[0]))
		}
	})
}

func TestAScaffolderDeletesOnlyWhereThereIsSomething(t *testing.T) {
	t.Parallel()
	const overwrite = "npm create vite . -- --overwrite"
	for _, example := range []struct {
		file, command string
		deletes       bool
	}{
		{".git/HEAD", overwrite, false},
		{"PLAN.md", overwrite, true},
		{".notes", overwrite, true},
		{"PLAN.md", "npx degit a/b --force", true},
		{".git/HEAD", "tar xf /tmp/a.tar && " + overwrite, true},
	} {
		found := analyzeOn(t, newProject(map[string]string{example.file: "x"}), example.command)
		if got := strings.Contains(summary(found), "delete:"); got != example.deletes {
			t.Errorf("%+v: %s", example, summary(found))
		}
	}
}

func TestAMutationInAFileIsStated(t *testing.T) {
	t.Parallel()
	const body = `{"query": "mutation { a }"}`
	disk := newProject(map[string]string{"q.json": body, "other.json": "{}"})
	for command, want := range map[string]int{"curl -d @q.json h": 1, "curl -d @- h < q.json": 1, "curl -d @other.json h": 0} {
		code := analyzeOn(t, disk, command).Code
		if len(code) != want || want == 1 && (code[0].Text != body || code[0].Origin.File != "/p/q.json") {
			t.Errorf("%s: %+v", command, code)
		}
	}
}

func TestFilesAreFoundHoweverTheyWereSaved(t *testing.T) {
	t.Parallel()
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("\r\ntouch x\r\n")
	disk := newProject(map[string]string{"JustFile": "a:\n  touch x\n", "T.PS1": utf16})
	for command, want := range map[string]string{"just a": "JustFile:2 touch x", "./T.PS1": "T.PS1:2 touch x"} {
		if got := touches(analyzeOn(t, disk, command)); got != want {
			t.Errorf("%s: got %s, want %s", command, got, want)
		}
	}
}
