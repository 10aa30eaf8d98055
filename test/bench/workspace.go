package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// workspace is a scratch home with a repository in it, and the programs to run there.
type workspace struct {
	options

	ctx                         context.Context
	checkout, dir               string
	regohook, client, opa, noop string
	bundles                     map[contents]bundle
	cleanups                    []func()
}

func newWorkspace(ctx context.Context, o options) (*workspace, error) {
	checkout, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	programs := []string{"bin/regohook", "bin/regohook-client", ".tools/bin/opa"}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			return nil, fmt.Errorf("%w: run `make bench` in the checkout", err)
		}
	}
	w := &workspace{options: o, ctx: ctx, checkout: checkout, bundles: map[contents]bundle{}}
	if w.dir, err = os.MkdirTemp("", "bench"); err != nil {
		return nil, err
	}
	w.regohook, w.client, w.opa, w.noop = w.path("bin/regohook"), w.path("bin/regohook-client"), w.path("bin/opa"), w.path("bin/noop")
	build := exec.CommandContext(ctx, "go", "build", "-o", w.dir, "./test/bench/noop", "./test/bench/peak")
	// As the linker leaves a program in the page cache, its start varies by up to a tenth.
	install := exec.CommandContext(ctx, "install", append(programs, w.path("noop"), w.path("bin"))...)
	build.Stderr, install.Stderr = os.Stderr, os.Stderr
	return w, errors.Join(build.Run(), os.Mkdir(w.path("bin"), 0o755), install.Run(),
		w.write("dev/project/src/cart.go", "package cart\n"), w.commit(w.project()))
}

// commit makes a packed repository of a folder.
func (w *workspace) commit(dir string) error {
	_, err := w.output("", "sh", "-ec", `cd "$0"; git init -q -b feature; git remote add origin https://example.com/shop.git
		git add -A; git -c gc.auto=0 -c user.name=Dev -c user.email=dev@example.invalid commit -qm base; git gc -q`, dir)
	return err
}

func (w *workspace) close() {
	for _, cleanup := range slices.Backward(w.cleanups) {
		cleanup()
	}
	if w.keep {
		fmt.Println("kept", w.dir)
	} else {
		_ = os.RemoveAll(w.dir) // it lies in the temporary folder
	}
}

func (w *workspace) path(name string) string { return filepath.Join(w.dir, name) }

func (w *workspace) project() string { return w.path("dev/project") }

func (w *workspace) write(name, text string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(w.path(name)), 0o755), os.WriteFile(w.path(name), []byte(text), 0o600))
}

// command runs in the project, with none of the caller's settings.
func (w *workspace) command(argv ...string) *exec.Cmd {
	command := exec.CommandContext(w.ctx, argv[0], argv[1:]...)
	command.Dir = w.project()
	command.Env = []string{"HOME=" + w.path("dev"), "PATH=" + os.Getenv("PATH"), "CLAUDE_PROJECT_DIR=" + w.project()}
	return command
}

// output runs a step of the set-up, which must succeed.
func (w *workspace) output(stdin string, argv ...string) (string, error) {
	got, err := w.time(stdin, argv...)
	if err == nil && got.exit != 0 {
		err = fmt.Errorf("%s: exit status %d: %s%s", strings.Join(argv, " "), got.exit, got.stdout, got.stderr)
	}
	return got.stdout, err
}

// config writes NAME.yaml, with a state directory of its own, and returns its path.
func (w *workspace) config(name, text string) (string, error) {
	return w.path(name + ".yaml"), w.write(name+".yaml", "persistence_directory: "+name+"-state\n"+text)
}
