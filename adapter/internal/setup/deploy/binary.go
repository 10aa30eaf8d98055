package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// findBinary returns regohook as the settings will name it: by its absolute path, but in a shared project file.
func findBinary(request Request) (string, error) {
	machine, path := request.Machine, request.Binary
	switch {
	case request.Scope == claudecode.Project:
		path = cmp.Or(path, claudecode.Program)
	case path != "" && !machine.IsAbs(path):
		return "", badRequestf("--binary must be an absolute path, such as %s", machine.Binary)
	case path == "" && machine.OS != runtime.GOOS:
		path = machine.Binary
	case path == "":
		var err error
		if path, err = ownPath(); err != nil {
			return "", err
		}
		if staged, err := filepath.Rel(machine.Root, path); machine.Root != "" && err == nil && filepath.IsLocal(staged) {
			path = string(filepath.Separator) + staged
		}
	}
	if !claudecode.IsOurProgram(path) {
		return "", fmt.Errorf("%s must be named regohook, or uninstall and doctor would not know it: rename it", path)
	}
	return path, nil
}

// ownPath prefers the link that this process was started by, since a package manager keeps
// that in place while the file behind it moves with every version.
func ownPath() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("find this program: %w", err)
	}
	if isTemporary(path) {
		return "", errors.New("this binary comes from `go run`, and Go will delete it: " +
			"run `make install` or `go install ./cmd/...`, and then `regohook install`")
	}
	if link, err := exec.LookPath(os.Args[0]); err == nil && SameFile(link, path) && claudecode.IsOurProgram(link) {
		return filepath.Abs(link)
	}
	return path, nil
}

// isTemporary knows the two places that `go run` runs from: its work folder and its cache.
func isTemporary(path string) bool {
	return regexp.MustCompile(`/go-build\d+/b\d+/|/[0-9a-f]{64}-d/[^/]+$`).MatchString(filepath.ToSlash(path))
}

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// Beside is the path of one of the two programs, given that of either.
func Beside(path, program string) string {
	dir, name := platform.Split(path)
	if strings.HasSuffix(name, ".exe") {
		program += ".exe"
	}
	return dir + program
}
