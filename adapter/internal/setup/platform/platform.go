// Package platform says where a managed install keeps its files on each operating system.
// It serves any of them from any other, so that one machine can stage files for a mixed fleet.
package platform

import (
	"path/filepath"
	"runtime"
	"strings"
)

// The systems, named as Go names them.
const (
	Linux   = "linux"
	MacOS   = "darwin"
	Windows = "windows"
)

// Platform is one system's layout.
type Platform struct {
	OS string
	// ClientDir holds Claude Code's managed settings.
	ClientDir string
	// Binary is the usual place of regohook.
	Binary           string
	Config, StateDir string
	// Socket is empty where there is no service.
	Socket string
}

// Of returns the layout of the named system. Every other Unix follows Linux.
func Of(goos string) Platform {
	switch goos {
	case MacOS:
		const home = "/Library/Application Support/regohook"
		return Platform{
			OS: goos, ClientDir: "/Library/Application Support/ClaudeCode", Binary: "/usr/local/bin/regohook",
			Config: home + "/config.yaml", StateDir: home + "/state", Socket: home + "/state/regohook.sock",
		}
	case Windows:
		const home = `C:\Program Files\regohook`
		return Platform{
			OS: goos, ClientDir: `C:\Program Files\ClaudeCode`, Binary: home + `\regohook.exe`,
			Config: home + `\config.yaml`, StateDir: home + `\state`,
		}
	default:
		return Platform{
			OS: goos, ClientDir: "/etc/claude-code", Binary: "/usr/bin/regohook",
			Config: "/etc/regohook/config.yaml", StateDir: "/var/lib/regohook", Socket: "/run/regohook/regohook.sock",
		}
	}
}

// Machine is the file system that is being set up or examined.
type Machine struct {
	Platform

	// Root is the folder that stands for the machine's root, or "" for this very machine.
	Root string
}

// Local is the machine that the program runs on.
func Local() Machine { return Machine{Platform: Of(runtime.GOOS)} }

// Live reports whether the machine is this one, so that its programs can be run.
func (m Machine) Live() bool { return m.Root == "" && m.OS == runtime.GOOS }

// At turns a path on the machine into the one by which this process reaches it.
func (m Machine) At(path string) string {
	if m.Root == "" || path == "" {
		return path
	}
	if m.OS == Windows && m.IsAbs(path) {
		path = strings.ReplaceAll(path[len("C:"):], `\`, "/")
	}
	return filepath.Join(m.Root, path)
}

// Join joins the parts of a path with the system's separator.
func (p Platform) Join(parts ...string) string {
	if p.OS == Windows {
		return strings.Join(parts, `\`)
	}
	return strings.Join(parts, "/")
}

// IsAbs reports whether a path is absolute on the system.
func (p Platform) IsAbs(path string) bool {
	if p.OS == Windows {
		return len(path) > len("C:") && path[1] == ':' && strings.ContainsRune(`\/`, rune(path[2]))
	}
	return strings.HasPrefix(path, "/")
}

// Split cuts a path after its last separator of either kind.
func Split(path string) (dir, name string) {
	at := strings.LastIndexAny(path, `/\`) + 1
	return path[:at], path[at:]
}
