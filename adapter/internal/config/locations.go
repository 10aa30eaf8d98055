package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

const (
	folderName = "regohook"
	fileName   = "config.yaml"
)

// SystemPath is the administrator's config file. No variable moves it.
func SystemPath() string {
	switch runtime.GOOS {
	case "darwin":
		return "/Library/Application Support/regohook/" + fileName
	case "windows":
		return `C:\Program Files\regohook\` + fileName
	default:
		return "/etc/regohook/" + fileName
	}
}

// UserPath is the user's config file, or "" when the user has no config directory.
func UserPath() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return inAccountHome(".config", folderName, fileName)
	}
	if !filepath.IsAbs(dir) {
		return ""
	}
	return filepath.Join(dir, folderName, fileName)
}

// userStateDir is where bundles and logs go by default, or "" when the user has no such place.
func userStateDir() string {
	dir := os.Getenv("XDG_STATE_HOME")
	switch home := os.Getenv("HOME"); {
	case runtime.GOOS == "windows":
		dir = os.Getenv("LOCALAPPDATA")
	case filepath.IsAbs(dir):
	case filepath.IsAbs(home):
		dir = filepath.Join(home, ".local", "state")
	default:
		dir = inAccountHome(".local", "state")
	}
	if !filepath.IsAbs(dir) {
		return ""
	}
	return filepath.Join(dir, folderName)
}

// resolveStateDir takes ~ for the home, as the default does. The first release took it for a
// folder's name, and a store that it made there stays in use.
func (c Config) resolveStateDir(path string) (string, error) {
	if !startsAtHome(path) || exists(c.Resolve(path)) {
		return c.Resolve(path), nil
	}
	home, err := os.UserHomeDir()
	if err != nil || !filepath.IsAbs(home) || c.Managed() {
		return "", fmt.Errorf("persistence_directory is %s, but ~ stands for no one home here: write the path out", path)
	}
	return filepath.Join(home, path[1:]), nil
}

func startsAtHome(path string) bool { return strings.HasPrefix(filepath.ToSlash(path)+"/", "~/") }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !absent(err)
}

// RepositoryPolicyDir is where, in a project, a repository keeps its own policy.
const RepositoryPolicyDir = ".claude/policy"

// RepositoryPolicy is that folder's path. One that cannot be examined counts as present.
func RepositoryPolicy(projectDir string) (path string, present bool) {
	path = filepath.Join(projectDir, RepositoryPolicyDir)
	return path, exists(path)
}

func inAccountHome(elements ...string) string {
	account, err := user.Current()
	if err != nil || !filepath.IsAbs(account.HomeDir) {
		return ""
	}
	return filepath.Join(append([]string{account.HomeDir}, elements...)...)
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
