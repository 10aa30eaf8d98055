package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// result is one run of a program.
type result struct {
	stdout, stderr string
	exit           int
	wall, cpu      time.Duration
}

// time runs a program as Claude Code runs a hook: a fresh process with pipes for its streams.
func (w *workspace) time(stdin string, argv ...string) (result, error) {
	var stdout, stderr strings.Builder
	command := w.command(argv...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	started := time.Now()
	err := command.Run()
	wall := time.Since(started)
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		return result{}, err
	}
	state := command.ProcessState
	return result{stdout.String(), stderr.String(), state.ExitCode(), wall, state.UserTime() + state.SystemTime()}, w.ctx.Err()
}

// peak runs a program once and returns its peak resident memory in bytes.
func (w *workspace) peak(stdin string, argv ...string) (result, int, error) {
	got, err := w.time(stdin, append([]string{w.path("peak"), w.path("peak.txt")}, argv...)...)
	if err != nil {
		return got, 0, err
	}
	text, err := os.ReadFile(w.path("peak.txt"))
	if err != nil {
		return got, 0, err
	}
	bytes, err := strconv.Atoi(string(text))
	return got, bytes, errors.Join(err, os.Remove(w.path("peak.txt")))
}
