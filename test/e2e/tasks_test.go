//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// taskMaker writes task files whose only programs are stubs, each of which records that it ran.
type taskMaker struct {
	*rand.Rand
	stubs int
}

func (m *taskMaker) pick(items ...string) string { return items[m.IntN(len(items))] }

func (m *taskMaker) stub() string {
	m.stubs++
	return fmt.Sprint("stub", m.stubs)
}

// fill puts a new stub in place of each STUB, and a later task's name in place of each NEXT.
func (m *taskMaker) fill(text string, task, tasks int) string {
	for strings.Contains(text, "STUB") {
		text = strings.Replace(text, "STUB", m.stub(), 1)
	}
	for strings.Contains(text, "NEXT") {
		text = strings.Replace(text, "NEXT", fmt.Sprint("t", task+1+m.IntN(tasks-task)), 1)
	}
	return text
}

func (m *taskMaker) makefiles() (files map[string]string, command string) {
	const tasks = 5
	text := m.fill("A = STUB\nB := $(A)\nC ?= STUB\nL = STUB STUB\nF = STUB\ndefine TWO\n@$(1)\n-STUB\nendef\nrule = $(1): ; STUB\n", 0, tasks)
	for range 4 {
		text += m.fill(m.pick("A = STUB", "override C = STUB", "L += STUB", "B ?= STUB", "export C", "X != STUB", "X := $(shell STUB)", "include more.mk",
			"ifeq ($(MODE),on)\nA = STUB\nelse ifdef L\nB = STUB\nendif", "ifneq \"$(A)\" \"$(B)\"\nC = STUB\nendif", "t2: A = STUB", ".DEFAULT_GOAL := t1",
			".ONESHELL:", "ifeq (,$(shell STUB))\nF = STUB\nendif", "F := $(if $(filter on,$(MODE)),STUB,STUB)"), 0, tasks) + "\n"
	}
	for task := range tasks {
		text += m.fill(fmt.Sprintf("t%d:%s\n", task, m.pick("", " NEXT", " NEXT | NEXT", " a.out", " made", " twice", " ; STUB", " b.static")), task, tasks)
		for range 1 + m.IntN(3) {
			text += m.fill(m.pick("\tSTUB", "\t@$(A) && ${B}", "\t-$(C) \\\n\t  arg; STUB", "\t$(call TWO,STUB)", "\t$(foreach p,$(L),$(p);)", "\t$(word 2,$(L))",
				"\t$(MAKE) NEXT", "\t$(MAKE) -C sub", "\tcd sub && $(MAKE) A=STUB", "\tfor p in $(L); do $$p; done", "\t$(F) $(shell STUB)", "\t$(subst x,,$(A)x)",
				"\t[ \"$(MODE)\" = on ] || exit 0; STUB", "ifndef MODE\n\tSTUB\nelse\n\tSTUB\nendif", "# STUB", "\t+STUB", "\tx=$(A); $$x"), task, tasks) + "\n"
		}
	}
	text += m.fill("t5:\n\tSTUB\n%.out: %.in\n\tSTUB $<\n$(eval $(call rule,made))\ntwice::\n\tSTUB\ntwice::\n\tSTUB\nb.static: %.static: a.out\n\tSTUB\n", 0, tasks)
	return map[string]string{
		"Makefile": text, "a.in": "", "more.mk": m.fill("B = STUB\n", 0, tasks), "sub/Makefile": m.fill("A = STUB\nC ?= STUB\nall:\n\t$(A); $(C)\n", 0, tasks),
	}, m.fill("make -k "+m.pick("", "t0", "t1 t3", "t0 MODE=on", "t0 A=STUB", "-j 2 t0", "-n t0", "-C sub", "t0 C=STUB"), 0, tasks)
}

func (m *taskMaker) manifests() (files map[string]string, command string) {
	const tasks = 3
	scripts := map[string]string{"t3": m.stub(), "test": "npm run t0"}
	for task := range tasks {
		for _, prefix := range []string{"", m.pick("pre", "post", "other")} {
			scripts[fmt.Sprint(prefix, "t", task)] = m.fill(m.pick("STUB", "STUB && npm run NEXT", "STUB | STUB; STUB", "A=1 STUB $(STUB)",
				"npm run -s NEXT -- arg", "cd packages/a && npm test", "npm test --workspaces", "npm test -w b", "npm --prefix packages/b test"), task, tasks)
		}
	}
	encoded, _ := json.Marshal(scripts)
	return map[string]string{
		"package.json":            `{"workspaces": ["packages/*"], "scripts": ` + string(encoded) + "}",
		"packages/a/package.json": m.fill(`{"name": "a", "scripts": {"pretest": "STUB", "test": "STUB"}}`, 0, tasks),
		"packages/b/package.json": m.fill(`{"name": "b", "scripts": {"test": "STUB", "posttest": "STUB"}}`, 0, tasks),
	}, "npm " + m.pick("test", "run t0", "run-script t1", "t", "run t0 --ignore-scripts")
}

// Each program that the real runner starts must be in facts.programs, unless the facts say that they are incomplete.
func TestTasksAgreeWithTheRealRunners(t *testing.T) {
	for _, runner := range []struct {
		name     string
		rounds   int
		generate func(*taskMaker) (map[string]string, string)
	}{{"make", 150, (*taskMaker).makefiles}, {"npm", 15, (*taskMaker).manifests}} {
		t.Run(runner.name, func(t *testing.T) {
			bin, random, complete, started := t.TempDir(), rand.New(rand.NewPCG(15, 2)), 0, 0
			installStubs(t, bin)
			for range runner.rounds {
				files, command := runner.generate(&taskMaker{Rand: random})
				stated, ran := statedAndRan(t, bin, files, command)
				if started += len(ran); !stated.Complete {
					continue
				}
				complete++
				if unseen := slices.DeleteFunc(ran, func(name string) bool { return slices.Contains(stated.Programs, name) }); len(unseen) > 0 {
					t.Errorf("%s ran %v, which the facts lack:\n%s%s", command, unseen, files["Makefile"], files["package.json"])
				}
			}
			t.Logf("%d stubs ran; the facts were complete in %d of %d rounds", started, complete, runner.rounds)
			if 2*complete < runner.rounds || started < runner.rounds {
				t.Error("too few rounds test anything")
			}
		})
	}
}

// installStubs fills a folder that is then all of PATH.
func installStubs(t *testing.T, bin string) {
	t.Helper()
	recorder := filepath.Join(bin, "recorder")
	err := os.WriteFile(recorder, []byte("#!/bin/sh\necho \"${0##*/}\" >> \"$HOME/ran\"\n"), 0o755)
	for i := 1; i < 100 && err == nil; i++ {
		err = os.Symlink(recorder, filepath.Join(bin, fmt.Sprint("stub", i)))
	}
	for _, name := range []string{"make", "npm", "node", "sh", "regohook"} {
		program, missing := exec.LookPath(name)
		if missing != nil || err != nil {
			t.Fatal(missing, err)
		}
		err = os.Symlink(program, filepath.Join(bin, name))
	}
}

type statedPrograms struct {
	Programs []string
	Complete bool
}

func statedAndRan(t *testing.T, bin string, files map[string]string, line string) (statedPrograms, []string) {
	t.Helper()
	home := t.TempDir()
	for name, text := range files {
		name = filepath.Join(home, "project", name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil || os.WriteFile(name, []byte(text), 0o644) != nil {
			t.Fatalf("cannot write %s", name)
		}
	}
	run := func(program string, args ...string) ([]byte, error) {
		command := exec.CommandContext(t.Context(), filepath.Join(bin, program), args...)
		command.Dir, command.Env = filepath.Join(home, "project"), []string{"PATH=" + bin, "HOME=" + home, "npm_config_update_notifier=false", "npm_config_offline=true"}
		return command.Output()
	}
	var input struct{ Facts statedPrograms }
	if output, err := run("regohook", "input", line); err != nil || json.Unmarshal(output, &input) != nil {
		t.Fatalf("regohook input %s: %v", line, err)
	}
	_, _ = run("sh", "-c", line) // what ran before a failure counts too
	ran, _ := os.ReadFile(filepath.Join(home, "ran"))
	return input.Facts, strings.Fields(string(ran))
}
