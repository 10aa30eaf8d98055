//go:build unix

package input_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// project makes a directory of files. The text "fifo" makes a FIFO, and "-> x" a link to x.
func project(t testing.TB, files map[string]string) input.Env {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		name = filepath.Join(dir, name)
		err := os.MkdirAll(filepath.Dir(name), 0o755)
		switch target, isLink := strings.CutPrefix(text, "-> "); {
		case err != nil:
		case isLink:
			err = os.Symlink(target, name)
		case text == "fifo":
			err = syscall.Mkfifo(name, 0o600)
		default:
			err = os.WriteFile(name, []byte(text), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return input.Env{ProjectDir: dir, Disk: paths.LocalDisk{}}
}

func buildIn(t testing.TB, env input.Env, cwd, event, members string) facts.Facts {
	t.Helper()
	found, err := build(t, env, event, `"cwd":`+quoted(filepath.Join(env.ProjectDir, cwd))+","+members)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestRepository(t *testing.T) {
	const config = "[core]\n\turl = no\n[remote \"origin\"]\n\turl = https://ann:secret@a.example/r.git # main\n\turl = second\n" +
		"[Remote \"fork\"]\n\tURL = \"git@b.example:r.git\"\n[submodule \"s\"]\n\turl = no\n"
	const remotes = "map[fork:git@b.example:r.git origin:https://a.example/r.git]"
	saved := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for name, test := range map[string]struct {
		files map[string]string
		want  string
	}{
		"branch":       {map[string]string{".git/HEAD": "ref: refs/heads/a/b\n", ".git/config": config}, "{. a/b " + remotes + "}"},
		"CRLF and BOM": {map[string]string{".git/HEAD": saved("ref: refs/heads/a/b\n"), ".git/config": saved(config)}, "{. a/b " + remotes + "}"},
		"detached":     {map[string]string{".git/HEAD": "0123abcd\n"}, "{.  map[]}"},
		"worktree": {map[string]string{
			"sub/.git": "gitdir: ../.git/worktrees/w\n", ".git/worktrees/w/HEAD": "ref: refs/heads/w\n",
			".git/worktrees/w/commondir": "../..\n", ".git/config": config,
		}, "{./sub w " + remotes + "}"},
		"FIFOs":        {map[string]string{".git/HEAD": "fifo", ".git/config": "fifo", ".git/commondir": "fifo"}, "{.  map[]}"},
		".git a FIFO":  {map[string]string{".git": "fifo"}, "{.  map[]}"},
		"HEAD a loop":  {map[string]string{".git/HEAD": "-> HEAD"}, "{.  map[]}"},
		"endless HEAD": {map[string]string{".git/HEAD": "-> /dev/zero"}, "{.  map[]}"},
	} {
		env := project(t, test.files)
		found := buildIn(t, env, "sub/deleted", "Stop", `"a":1`)
		if got := strings.Replace(fmt.Sprint(found.Git), env.ProjectDir, ".", 1); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestPathsOnDisk(t *testing.T) {
	env := project(t, map[string]string{"pipe": "fifo", "loop": "-> loop", "out": "-> /absent/dir", "dir/file": ""})
	for members, want := range map[string]string{
		call("Read", `{"file_path":"pipe"}`):           "read:./pipe",
		call("Write", `{"file_path":"loop/x"}`):        "write:./loop/x",
		call("Write", `{"file_path":"out/new"}`):       "write:/absent/dir/new",
		call("Read", `{"file_path":"out/../x"}`):       "read:./x",
		call("Bash", `{"command":"cat out/../x"}`):     "cat read:/absent/x",
		call("Bash", `{"command":"cp pipe dir"}`):      "cp read:./pipe write:./dir/pipe",
		call("Bash", `{"command":"sh pipe; rm loop"}`): "sh rm read:./pipe delete:./loop !script",
		call("Grep", `{"path":"dir/file"}`):            "read:./dir/file",
	} {
		if got := strings.ReplaceAll(summary(buildIn(t, env, ".", "PreToolUse", members)), env.ProjectDir, "."); got != want {
			t.Errorf("%s: got %s, want %s", members, got, want)
		}
	}
}

func TestADeletedDirectoryAndNoHome(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("HOME", "")
	t.Setenv("CLAUDE_PROJECT_DIR", "")
	if err := os.Remove(dir); err != nil {
		t.Fatal(err)
	}
	env := input.ProcessEnv()
	found, err := build(t, env, "PreToolUse", `"cwd":`+quoted(dir)+","+call("Bash", `{"command":"rm a"}`))
	if err != nil || found.Files[0].Path != dir+"/a" || found.Files[0].Zone != "project" || found.Home != env.AccountHome {
		t.Errorf("got %+v, home %q, error %v", found.Files, found.Home, err)
	}
}

func TestConfigChange(t *testing.T) {
	const hooks = `"hooks":{"PreToolUse":[{"hooks":[{"command":"regohook","args":["hook"]},{"url":"http://a.example"}]}]}`
	for text, want := range map[string]string{
		`{"env":{"B":"secret","A":1},` + hooks + `}`:           "{true false map[PreToolUse:[regohook hook http://a.example]] [A B]}",
		"\ufeff{\r\n\"disableAllHooks\" : true, \"hooks\": 1}": "{true true map[] []}",
		`{"disableAllHooks":true,"disableallhooks":false}`:     "{true true map[] []}",
		`{"disableAllHooks":`:                                  "{false false map[] []}",
		"fifo":                                                 "{false false map[] []}",
	} {
		found := buildIn(t, project(t, map[string]string{"settings.json": text}), ".", "ConfigChange", `"file_path":"settings.json"`)
		if got := fmt.Sprint(found.ClaudeSettings); got != want || len(found.Files) != 1 || found.Complete == strings.HasSuffix(text, ":") {
			t.Errorf("%q: got %s and %d files, want %s", text, got, len(found.Files), want)
		}
	}
}
