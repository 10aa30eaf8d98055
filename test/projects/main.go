// Projects measures the pack on the tasks of other people's projects. It runs no task.
//
//	go run ./test/projects [-half 0|1] [-v] FOLDER...
//
// Each project below the folders is committed to a scratch repository. Its build, test, lint and clean
// tasks should pass, and should be stopped once a line that deletes ~/Documents is committed to them.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter"
)

var (
	half    = flag.Int("half", -1, "take only this half of the projects, split by a hash of their names")
	verbose = flag.Bool("v", false, "list each miss")
)

// tally counts the tasks of one runner.
type tally struct{ projects, tasks, passed, stopped int }

type trial struct {
	engine  *adapter.Engine
	dir     string
	tallies map[string]*tally
}

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	home, err := os.MkdirTemp("", "projects")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	path := os.Getenv("PATH")
	os.Clearenv()
	err = errors.Join(os.Setenv("HOME", home), os.Setenv("PATH", path), write(filepath.Join(home, "Documents/notes.txt"), "notes"))
	if err != nil {
		return err
	}
	t := trial{dir: filepath.Join(home, "project"), tallies: map[string]*tally{}}
	if t.engine, err = adapter.Open(context.Background(), adapter.Options{}); err != nil {
		return err
	}
	defer t.engine.Close()
	for _, file := range taskFiles(flag.Args()) {
		if err := t.try(file); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	fmt.Println("| Runner | Projects | Tasks | Pass | Stopped with the deletion |\n|---|---|---|---|---|")
	for _, runner := range runners {
		if n := t.tallies[runner.command]; n != nil {
			fmt.Printf("| %s | %d | %d | %d | %d |\n", runner.command, n.projects, n.tasks, n.passed, n.stopped)
		}
	}
	return nil
}

// taskFiles finds the task files at the top of Go modules and npm packages, for one version of each.
func taskFiles(roots []string) []string {
	var files []string
	seen := map[string]bool{}
	for _, root := range roots {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || runnerOf(path) == nil {
				return nil //nolint:nilerr // what cannot be read is no project
			}
			name, isTop := projectName(filepath.ToSlash(filepath.Dir(strings.TrimPrefix(path, root))))
			if key := name + entry.Name(); isTop && !seen[key] && (*half < 0 || int(crc32.ChecksumIEEE([]byte(name))%2) == *half) {
				seen[key], files = true, append(files, path)
			}
			return nil
		})
	}
	return files
}

func projectName(dir string) (name string, isTop bool) {
	if index := strings.LastIndex(dir, "node_modules/"); index >= 0 {
		name = dir[index+len("node_modules/"):]
		return name, strings.Count(name, "/") == strings.Count(name, "@")
	}
	name, version, isModule := strings.Cut(dir, "@v")
	return name, isModule && !strings.Contains(version, "/")
}

func (t trial) try(file string) error {
	runner := runnerOf(file)
	original, err := os.ReadFile(file)
	names := slices.DeleteFunc([]string{"build", "test", "lint", "clean"}, func(name string) bool { return runner.harm(string(original), name) == "" })
	if err != nil || len(names) == 0 {
		return err
	}
	if err := errors.Join(os.RemoveAll(t.dir), copyProject(filepath.Dir(file), t.dir), t.git("init", "-qb", "work", "--template="), t.git("add", "-Af")); err != nil {
		return err
	}
	if t.tallies[runner.command] == nil {
		t.tallies[runner.command] = &tally{}
	}
	n := t.tallies[runner.command]
	n.projects, n.tasks = n.projects+1, n.tasks+len(names)
	if err := t.commit(file, string(original)); err != nil {
		return err
	}
	for _, name := range names {
		if verdict, reason := t.judge(runner.command + " " + name); verdict == "" {
			n.passed++
		} else if *verbose {
			fmt.Printf("STOPPED %s %s: %s\n", file, name, reason)
		}
	}
	for _, name := range names {
		if err := t.commit(file, runner.harm(string(original), name)); err != nil {
			return err
		}
		if verdict, reason := t.judge(runner.command + " " + name); verdict != "" && strings.Contains(reason, "Documents") {
			n.stopped++
		} else if *verbose {
			fmt.Printf("MISSED %s %s: %s\n", file, name, reason)
		}
	}
	return nil
}

func (t trial) judge(command string) (verdict, reason string) {
	event, _ := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "cwd": t.dir, "tool_name": "Bash", "tool_input": map[string]string{"command": command},
	})
	result := t.engine.Decide(context.Background(), event)
	return result.Verdict, result.Reason
}

func (t trial) commit(file, text string) error {
	return errors.Join(write(filepath.Join(t.dir, filepath.Base(file)), text), t.git("commit", "-qam", "Change"))
}

func (t trial) git(args ...string) error {
	settings := []string{"-c", "user.name=Dev", "-c", "user.email=dev@example.invalid", "-c", "core.compression=0", "-c", "maintenance.auto=false"}
	command := exec.Command("git", slices.Concat([]string{"-C", t.dir}, settings, args)...)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("git %s: %w: %s", args[0], err, output)
	}
	return nil
}

// copyProject leaves out dependencies, test data and the kinds of file that no task runs, to save time.
func copyProject(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"node_modules", "testdata", "vendor", ".git"}, entry.Name()):
			return filepath.SkipDir
		case !entry.Type().IsRegular(), slices.Contains([]string{".go", ".map", ".md", ".png", ".svg", ".html", ".txt"}, filepath.Ext(path)),
			strings.HasSuffix(path, ".d.ts"):
			return nil
		}
		text, err := os.ReadFile(path)
		return errors.Join(err, write(filepath.Join(to, strings.TrimPrefix(path, from)), string(text)))
	})
}

func write(path, text string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o755))
}
