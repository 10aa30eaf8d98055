package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// The bounds of a call that runs a file.
const (
	maxTaskRatio       = 1.3
	maxScriptSeconds   = 0.3
	maxScriptMegabytes = 100
)

const usualMakefile = `GO ?= go
VERSION := $(shell git describe --tags --always)
LDFLAGS = -X main.version=$(VERSION)
.PHONY: all build test lint clean

all: lint test

build:
	$(GO) build -ldflags "$(LDFLAGS)" -o bin/ ./cmd/...

test: build
	$(GO) vet ./...
	$(GO) test -race -coverprofile=cover.out ./...

lint:
	golangci-lint run

clean:
	rm -rf bin cover.out
`

const usualManifest = `{
  "name": "shop",
  "scripts": {"build": "tsc -p .", "lint": "eslint src", "pretest": "npm run lint", "test": "vitest run --coverage"},
  "devDependencies": {"eslint": "^9.0.0", "typescript": "^5.4.0", "vitest": "^3.0.0"}
}`

// hostileFile is a kind of file that comes in any size, and the command that runs it.
type hostileFile struct {
	name, command, file string
	make                func(size int) string
}

func hostileFiles() []hostileFile {
	lines := func(start, format, end string) func(int) string {
		return func(size int) string {
			var text strings.Builder
			for i := 0; text.Len() < size; i++ {
				fmt.Fprintf(&text, format, i, i+1)
			}
			return start + text.String() + end
		}
	}
	return []hostileFile{
		{"a script of many commands", "sh big.sh", "big.sh", lines("", "cp src/%d.go out/%d.go\n", "")},
		{"a script of many deletions", "sh big.sh", "big.sh", lines("", "rm -rf ~/old/%d $D/%d\n", "")},
		{"a script of nested substitutions", "sh big.sh", "big.sh", lines("", "a%d=$(b%d ", "")},
		{"a script that runs itself twice", "sh big.sh", "big.sh", lines("sh big.sh a$1; sh big.sh b$1\n", "# %d %d\n", "")},
		{"a Makefile of doubling variables", "make", "Makefile", lines("all: ; echo $(v0)\n", "v%d = $(v%d) $(v%[2]d)\n", "")},
		{"a Makefile of many targets", "make", "Makefile", lines("", "t%d: | u%[1]d\n\tcc -c %[1]d.c\nt0: t%[2]d\n", "")},
		{"package scripts in a chain", "npm run s0", "package.json", lines(`{"scripts": {`, `"s%d": "npm run s%d && npm run s%[2]d x",`, `"a": ""}}`)},
		{"a justfile of many recipes", "just", "justfile", lines("", "r%d: r%d\n  echo {{`date`}}\n", "")},
		{"a Taskfile of doubling tasks", "task t0", "Taskfile.yml", lines("tasks:\n", "  t%d: {deps: [t%d, t%[2]d]}\n", "")},
		{"a mise.toml of deep keys", "mise run a", "mise.toml", lines("a", ".k%d.%d", " = 1\n")},
		{"Python", "python3 big.py", "big.py", lines("import os\n", "cache.delete(f'key{n%d}', exec_%d(socket))\n", "")},
		{"SQL", "psql -f big.sql", "big.sql", lines("", "DELETE FROM t WHERE id IN (%d, %d);\n", "")},
	}
}

func measureScripts(w *workspace, goals *targets) error {
	const folder = "dev/project/tasks/"
	defer os.RemoveAll(w.path(folder))
	config, err := w.config("scripts", "")
	err = errors.Join(err, w.write(folder+"Makefile", usualMakefile), w.write(folder+"package.json", usualManifest), w.commit(w.path(folder)))
	if err != nil {
		return err
	}
	inFolder := func(command string) call {
		each := w.bash(command, command)
		each.event = strings.Replace(each.event, `"`+w.project()+`"`, `"`+w.path(folder)+`"`, 1)
		return each
	}
	if err := w.raceTasks(config, goals, inFolder("make test"), inFolder("npm test")); err != nil {
		return err
	}
	rows := newTable("A call that runs\twall ms at 2.5 KB\tat 25 KB\tat 250 KB\tat 2.5 MB\tpeak MB")
	defer rows.print()
	for _, each := range hostileFiles() {
		var wall []time.Duration
		var worst cost
		for size := 2500; size <= 2_500_000; size *= 10 {
			err := w.write(folder+each.file, each.make(size))
			got, failed := w.cost(config, inFolder(each.command))
			if err = errors.Join(err, failed); err != nil || got.exit != 0 || strings.Contains(got.stdout, "regohook could not") {
				return errors.Join(err, fmt.Errorf("%s was not judged at %d bytes: %.300s%.300s", each.name, size, got.stdout, got.stderr))
			}
			wall, worst.wall, worst.peak = append(wall, got.wall), max(worst.wall, got.wall), max(worst.peak, got.peak)
		}
		rows.add("%s\t%.0f\t%.0f\t%.0f\t%.0f\t%.0f", each.name,
			milliseconds(wall[0]), milliseconds(wall[1]), milliseconds(wall[2]), milliseconds(wall[3]), megabytes(worst.peak))
		goals.add(
			target{name: each.name + ", time", unit: " s", value: worst.wall.Seconds(), must: maxScriptSeconds},
			target{name: each.name + ", peak memory", unit: " MB", value: megabytes(worst.peak), must: maxScriptMegabytes},
			target{name: each.name + ", of a tenth of it", unit: "x", value: float64(wall[2]) / float64(wall[1]), must: maxGrowth})
	}
	return nil
}

// raceTasks times tasks among the ordinary calls, so that drift falls on all alike.
func (w *workspace) raceTasks(config string, goals *targets, tasks ...call) error {
	calls := slices.Concat(tasks, w.ordinaryCalls())
	wall := make([][]time.Duration, len(calls))
	for range w.rounds {
		for i, each := range calls {
			got, err := w.time(each.event, w.regohook, "hook", "--config", config)
			if err != nil || got.exit != 0 || got.stdout != "" {
				return errors.Join(err, fmt.Errorf("%s did not pass: %s%s", each.name, got.stdout, got.stderr))
			}
			wall[i] = append(wall[i], got.wall)
		}
	}
	for i, each := range tasks {
		ratio := typical(wall[i:i+1]) / typical(wall[len(tasks):])
		goals.add(target{name: each.name + " in a usual project, of an ordinary call", unit: "x", value: ratio, must: maxTaskRatio})
	}
	return nil
}
