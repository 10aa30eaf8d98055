package input

import (
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/account"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// Disk is the file system that facts may look at.
type Disk = paths.Disk

// Env is everything but the payload that facts depend on.
type Env struct {
	// OS is named as runtime.GOOS names it. Empty means Windows if the payload's cwd has a drive, else Linux.
	OS string
	// Home is HOME, and AccountHome the home that the system has on record.
	Home, AccountHome string
	User, Host        string
	// UID is nil when the account's number is not known.
	UID    *int
	Groups []string
	Labels map[string]string
	// ProjectDir is the payload's cwd when empty.
	ProjectDir string
	TempDir    string
	OwnPaths   []string
	// Branch, when set, states that the project is a repository on this branch.
	Branch string
	// Variables is the hook's environment, which the call inherits. Its values may be secrets.
	Variables map[string]string
	// Programs gives the table of programs, when a command line is to be read. Nil means the built-in one.
	Programs func() (*programs.Table, error)
	// Disk is nil when the call was made elsewhere or earlier, and no file may be read.
	Disk Disk
}

// ProcessEnv describes this process. What cannot be found is left empty.
func ProcessEnv() Env {
	env := Env{
		OS:         runtime.GOOS,
		ProjectDir: os.Getenv("CLAUDE_PROJECT_DIR"),
		TempDir:    os.TempDir(),
		Disk:       paths.LocalDisk{},
		Variables:  map[string]string{},
	}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		env.Variables[name] = value
	}
	env.Home, _ = os.UserHomeDir()
	env.Host, _ = os.Hostname()
	own := account.Current()
	env.User, env.AccountHome, env.UID, env.Groups = own.Name, own.Home, &own.UID, own.Groups
	if executable, err := os.Executable(); err == nil {
		env.OwnPaths = []string{executable}
	}
	return env
}

func (e Env) system(cwd string) paths.System {
	switch {
	case e.OS != "":
		return paths.System(e.OS)
	case len(cwd) > 1 && cwd[1] == ':':
		return paths.Windows
	}
	return "linux"
}

func (e Env) layout(cwd string) paths.Layout {
	system := e.system(cwd)
	layout := paths.Layout{System: system, Homes: absolute(system, e.Home, e.AccountHome)}
	layout.Project = absolute(system, e.ProjectDir, cwd, "/")[0]
	layout.Temps = absolute(system, "/tmp", "/var/tmp", "/private/tmp", "/var/folders", "/private/var/folders", "/dev/shm")

	// TMPDIR comes from the environment, so it must not turn a home or the system into scratch space.
	for _, dir := range absolute(system, e.TempDir) {
		if namedAsTemp(dir) && !slices.Contains(layout.Temps, dir) {
			layout.Temps = slices.Insert(layout.Temps, 0, dir)
		}
	}
	return layout
}

// absolute cleans the names that are absolute, and drops the rest and any repeats.
func absolute(system paths.System, names ...string) []string {
	cleaned := []string{}
	for _, name := range names {
		if abs := system.Abs("/", name); system.IsAbs(name) && !slices.Contains(cleaned, abs) {
			cleaned = append(cleaned, abs)
		}
	}
	return cleaned
}

func namedAsTemp(dir string) bool {
	for name := range strings.SplitSeq(strings.ToLower(dir), "/") {
		if name = strings.Trim(name, "._"); name == "tmp" || name == "temp" {
			return true
		}
	}
	return false
}
