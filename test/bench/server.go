package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// server is a resident process on loopback. It is stopped with the workspace.
type server struct {
	url string
	pid int
}

// startServer adds --addr to the command line, and waits for /health.
func (w *workspace) startServer(argv ...string) (server, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return server{}, err
	}
	addr := free.Addr().String()
	var stderr strings.Builder
	command := w.command(append(argv, "--addr", addr)...)
	command.Stderr = &stderr
	if err := errors.Join(free.Close(), command.Start()); err != nil {
		return server{}, err
	}
	stop := func() {
		_ = command.Process.Signal(syscall.SIGTERM) // it may have ended
		_ = command.Wait()
	}
	started := server{"http://" + addr, command.Process.Pid}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline) && w.ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		if _, err := body(http.Get(started.url + "/health")); err == nil {
			w.cleanups = append(w.cleanups, stop)
			return started, nil
		}
	}
	stop()
	return server{}, fmt.Errorf("%s did not start: %s", argv[0], &stderr)
}

// serve starts the service on a signed bundle of the pack, and returns its config.
func (w *workspace) serve(name string, multiple int) (server, string, error) {
	config, err := w.install(name, contents{multiple: multiple}, fmt.Sprintf("regohook: {socket: %s.sock, service_account: %d}\n", name, os.Getuid()))
	if err != nil {
		return server{}, "", err
	}
	started, err := w.startServer(w.regohook, "serve", "--config", config)
	return started, config, err
}

// checkDecided keeps a hook that fell back on its own evaluation from passing for the service's.
func (s server) checkDecided(want int) error {
	page, err := body(http.Get(s.url + "/metrics"))
	if err == nil && !strings.Contains(page, fmt.Sprintf("\nregohook_decision_duration_seconds_count %d\n", want)) {
		err = fmt.Errorf("the service did not make all %d decisions:\n%s", want, page)
	}
	return err
}

// memory is the resident memory in bytes: the peak so far on Linux, and elsewhere the present.
func (w *workspace) memory(s server) (int, error) {
	pid := strconv.Itoa(s.pid)
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	var kilobytes string
	if match := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); match != nil {
		kilobytes = string(match[1])
	} else {
		kilobytes, _ = w.output("", "ps", "-o", "rss=", "-p", pid) // a failure leaves no number
	}
	size, err := strconv.Atoi(strings.TrimSpace(kilobytes))
	return size * 1024, err
}

func body(response *http.Response, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, text)
	}
	return string(text), err
}
