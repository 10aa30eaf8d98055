//go:build e2e

package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

// Places that exist only in the sandbox. The home is not under /tmp, which policies treat as scratch.
const (
	Bin      = "/run/bin" // regohook, regohook-client and claude; read-only and first in PATH
	Regohook = Bin + "/regohook"
	Home     = "/run/home/dev"
	Project  = Home + "/project"
	Temp     = "/run/tmp"
)

const (
	builtBin    = "bin/e2e"
	accountHome = "E2E_ACCOUNT_HOME"
)

// Reset gives the test a new machine: /etc as it was, and an empty home, /run and /var/lib.
// Those paths are shared, so tests that use them cannot be parallel.
func Reset(t *testing.T) {
	t.Helper()
	for _, dir := range []string{"/etc", "/run", "/var/lib"} {
		if err := unix.Unmount(dir, unix.MNT_DETACH); err != nil {
			t.Fatalf("unmount %s: %v", dir, err)
		}
	}
	if err := mountMachine(); err != nil {
		// The machine's own /etc may now be in view, so no later test may run.
		panic(err)
	}
}

// Overlay keeps the test's writes under dir, such as /usr/local, from reaching the machine.
func Overlay(t *testing.T, dir string) {
	t.Helper()
	if err := overlay(dir); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := unix.Unmount(dir, unix.MNT_DETACH); err != nil {
			t.Errorf("unmount %s: %v", dir, err)
		}
	})
}

func isolateMounts() error {
	if err := mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return err
	}
	if err := mount("proc", "/proc", "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, ""); err != nil {
		return err
	}
	if err := hide(os.Getenv(scratchDir), os.Getenv(accountHome)+"/.claude"); err != nil {
		return err
	}
	return mountMachine()
}

func mountMachine() error {
	if err := overlay("/etc"); err != nil {
		return err
	}
	if err := hide("/run", "/var/lib", "/etc/regohook",
		"/etc/claude-code", "/etc/codex", "/etc/gemini-cli", "/etc/github-copilot"); err != nil {
		return err
	}
	for _, dir := range []string{Bin, Project, Temp} {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
	}
	if err := mount(Checkout(builtBin), Bin, "", unix.MS_BIND, ""); err != nil {
		return err
	}
	if err := unix.MountSetattr(unix.AT_FDCWD, Bin, 0, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY}); err != nil {
		return fmt.Errorf("make %s read-only: %w", Bin, err)
	}
	// In a container /etc/hosts is a mount of its own, which the overlay does not show.
	if err := os.RemoveAll("/etc/hosts"); err != nil {
		return err
	}
	return os.WriteFile("/etc/hosts", []byte("127.0.0.1 localhost\n"), 0o644)
}

// hide puts an empty file system over each directory that exists.
func hide(dirs ...string) error {
	for _, dir := range dirs {
		if _, err := os.Stat(dir); os.IsNotExist(err) {
			continue
		}
		if err := mount("tmpfs", dir, "tmpfs", 0, "mode=755"); err != nil {
			return err
		}
	}
	return nil
}

func overlay(dir string) error {
	layer, err := os.MkdirTemp(os.Getenv(scratchDir), "layer")
	if err != nil {
		return err
	}
	upper, work := filepath.Join(layer, "upper"), filepath.Join(layer, "work")
	for _, part := range []string{upper, work} {
		if err := os.Mkdir(part, 0o755); err != nil {
			return err
		}
	}
	return mount("overlay", dir, "overlay", 0, fmt.Sprintf("lowerdir=%s,upperdir=%s,workdir=%s", dir, upper, work))
}

func mount(source, target, kind string, flags uintptr, options string) error {
	if err := unix.Mount(source, target, kind, flags, options); err != nil {
		return fmt.Errorf("mount %s: %w", target, err)
	}
	return nil
}
