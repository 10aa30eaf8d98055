//go:build e2e

// Package sandbox runs a test binary as root of private network, mount and PID namespaces.
//
// Inside, loopback is the only network; /etc, /run and /var/lib can be written without
// touching the machine's; and every process ends with the tests. Other files are not
// protected, so a scripted command must be harmless even if the policy lets it through.
package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// The outer process tells the inner one about itself through these variables.
const (
	outerNamespaces = "E2E_OUTER_NAMESPACES"
	checkoutDir     = "E2E_CHECKOUT"
	scratchDir      = "E2E_SCRATCH"
)

// Main builds the binaries and runs the tests in new namespaces. It returns the exit status.
func Main(m *testing.M) int {
	run := runOutside
	if os.Getenv(outerNamespaces) != "" {
		run = func() (int, error) { return runInside(m) }
	}
	status, err := run()
	if err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		return 1
	}
	return status
}

// Checkout returns the absolute path of a file in the repository.
func Checkout(path string) string { return filepath.Join(os.Getenv(checkoutDir), path) }

func runOutside() (int, error) {
	goEnv, err := exec.Command("go", "env", "GOMOD", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		return 0, fmt.Errorf("go env: %w", err)
	}
	values := strings.Split(string(goEnv), "\n")
	checkout := filepath.Dir(values[0])
	if err := build(checkout); err != nil {
		return 0, err
	}
	scratch, err := os.MkdirTemp("", "regohook-e2e-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(scratch)
	outer, err := namespaces()
	if err != nil {
		return 0, err
	}
	return rerun([]string{
		outerNamespaces + "=" + strings.Join(outer, " "), checkoutDir + "=" + checkout, scratchDir + "=" + scratch,
		"HOME=" + Home, "PATH=" + Bin + ":" + os.Getenv("PATH") + ":/usr/sbin:/sbin",
		"GOCACHE=" + values[1], "GOMODCACHE=" + values[2], "CGO_ENABLED=0",
	})
}

// build fills bin/e2e with the product and a link to the pinned client.
func build(checkout string) error {
	clients, _ := filepath.Glob(checkout + "/.tools/npm/node_modules/@anthropic-ai/claude-code-linux-*/claude")
	if len(clients) == 0 {
		return errors.New("the Claude Code client is not in .tools/npm: run `make e2e`")
	}
	bin := filepath.Join(checkout, builtBin)
	command := exec.Command("go", "build", "-buildvcs=false", "-o", bin+"/", "./cmd/...")
	command.Dir, command.Env = checkout, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, output)
	}
	_ = os.Remove(bin + "/claude") // Symlink reports whatever is still in the way.
	return os.Symlink(clients[0], bin+"/claude")
}

// rerun starts this test binary again, in new namespaces, and waits for it.
func rerun(env []string) (int, error) {
	inner := exec.Command("/proc/self/exe", os.Args[1:]...)
	inner.Env, inner.Stdout, inner.Stderr = env, os.Stdout, os.Stderr
	inner.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: unix.CLONE_NEWNET | unix.CLONE_NEWNS | unix.CLONE_NEWPID,
		Pdeathsig:  unix.SIGKILL,
	}
	if os.Geteuid() != 0 {
		inner.SysProcAttr.Cloneflags |= unix.CLONE_NEWUSER
		inner.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		inner.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	account, err := user.Current()
	if err != nil {
		return 0, err
	}
	inner.Env = append(inner.Env, accountHome+"="+account.HomeDir)
	runtime.LockOSThread() // Pdeathsig fires when the starting thread ends.
	if err := inner.Run(); inner.ProcessState == nil {
		return 0, unavailable(err)
	}
	return inner.ProcessState.ExitCode(), nil
}

func runInside(m *testing.M) (int, error) {
	for _, step := range []func() error{verifyNamespaces, raiseLoopback, isolateMounts} {
		if err := step(); err != nil {
			return 0, unavailable(err)
		}
	}
	return m.Run(), nil
}

func unavailable(cause error) error {
	return fmt.Errorf("cannot isolate the tests, so none ran: %w (they need root, or unprivileged user namespaces)", cause)
}

func namespaces() ([]string, error) {
	var ids []string
	for _, kind := range []string{"net", "mnt", "pid"} {
		id, err := os.Readlink("/proc/self/ns/" + kind)
		if err != nil {
			return nil, unavailable(err)
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// verifyNamespaces comes before every mount, since a mistake would change the machine.
func verifyNamespaces() error {
	inner, err := namespaces()
	if err != nil {
		return err
	}
	outer := strings.Fields(os.Getenv(outerNamespaces))
	shared := slices.ContainsFunc(inner, func(id string) bool { return slices.Contains(outer, id) })
	if shared || len(outer) != len(inner) || os.Getpid() != 1 {
		return errors.New("the namespaces are not new")
	}
	return nil
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return fmt.Errorf("raise loopback: %w", err)
	}
	defer unix.Close(socket)
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return fmt.Errorf("raise loopback: %w", err)
	}
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}
