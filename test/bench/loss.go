package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
)

const largeRepository = 100_000

// measureLoss times calls in a repository of 100,000 files: ordinary ones beside the same in an
// almost empty repository, and those that need a look at every file beside `git status`.
func measureLoss(w *workspace, goals *targets) error {
	small, large := w.path("dev/small"), w.path("dev/large")
	config, err := w.config("loss", "")
	if err = errors.Join(err, w.fillRepository("dev/small", 0), w.fillRepository("dev/large", largeRepository)); err != nil {
		return err
	}
	hook := func(project string, each call) func() (result, error) {
		return func() (result, error) {
			got, err := w.time(strings.ReplaceAll(each.event, w.project(), project),
				"env", "CLAUDE_PROJECT_DIR="+project, w.regohook, "hook", "--config", config)
			if err == nil && (got.exit != 0 || hookObjects(got.stdout)) {
				err = fmt.Errorf("%q was stopped: %s%s", each.name, got.stdout, got.stderr)
			}
			return got, err
		}
	}

	rows, worst := newTable("An ordinary call\tms, almost empty\tms, 100,000 files\tratio"), 0.0
	newFile := w.call("Write, new", "Write", fields{"file_path": w.project() + "/src/new.go", "content": "package cart\n"})
	for _, each := range append(w.ordinaryCalls(), newFile, w.bash("rm node_modules", "rm -rf node_modules")) {
		inSmall, inLarge, err := w.alternate(hook(small, each), hook(large, each))
		if err != nil {
			return err
		}
		worst = max(worst, inLarge/inSmall)
		rows.add("%s\t%.1f\t%.1f\t%.2f", each.name, inSmall, inLarge, inLarge/inSmall)
	}
	rows.print()
	goals.add(target{name: "an ordinary call among 100,000 files, of one among none (the worst)", unit: "x", value: worst, must: 1.2})

	rows, worst = newTable("A look at 100,000 files\tms\tms for git status"), 0
	for _, command := range []string{"git reset --hard", "git checkout .", "git clean -fd", "rm -rf src"} {
		look, status, err := w.alternate(hook(large, w.bash(command, command)), func() (result, error) {
			return w.time("", "git", "-C", large, "status", "--porcelain")
		})
		if err != nil {
			return err
		}
		worst = max(worst, look/(2*status+20))
		rows.add("%s\t%.0f\t%.0f", command, look, status)
	}
	rows.print()
	goals.add(target{name: "a look at 100,000 files, of twice git status plus 20 ms (the worst)", unit: "x", value: worst, must: 1})
	return nil
}

// fillRepository commits some files, and adds a tenth as many in each of two ignored folders.
func (w *workspace) fillRepository(name string, files int) error {
	err := errors.Join(w.write(name+"/.gitignore", "build/\nnode_modules/\n"), w.write(name+"/src/cart.go", "package cart\n"))
	for folder, count := range map[string]int{"src": files, "build": files / 10, "node_modules": files / 10} {
		for i := 0; i < count && err == nil; i++ {
			err = w.write(fmt.Sprintf("%s/%s/p%d/q%d/f%d.go", name, folder, i%100, i/100%50, i), sourceText(i%1000+1))
		}
	}
	if err = errors.Join(err, w.commit(w.path(name))); err != nil {
		return err
	}
	// Git distrusts what it knows of the files that are as new as the index.
	later := time.Now().Add(time.Second)
	return os.Chtimes(w.path(name+"/.git/index"), later, later)
}

// alternate runs two programs in turn, and returns the median milliseconds of each.
func (w *workspace) alternate(first, second func() (result, error)) (_, _ float64, _ error) {
	var walls [2][]time.Duration
	for range w.rounds {
		for i, run := range []func() (result, error){first, second} {
			got, err := run()
			if err != nil {
				return 0, 0, err
			}
			walls[i] = append(walls[i], got.wall)
		}
	}
	return milliseconds(median(walls[0])), milliseconds(median(walls[1])), nil
}
