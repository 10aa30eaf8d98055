// Package paths turns a path as it was written into the place that it names.
//
// The operating system is a parameter, so every system's rules run on every system.
// Results use forward slashes: /home/dev, C:/Users/dev, //server/share.
package paths

import (
	"path"
	"strings"
)

// System is an operating system, named as runtime.GOOS names it.
type System string

// The systems whose paths differ from Linux's.
const (
	Windows System = "windows"
	MacOS   System = "darwin"
)

// Abs returns name as an absolute, clean path. A relative name starts at dir, which is absolute.
func (s System) Abs(dir, name string) string { return s.clean(s.Join(dir, name)) }

// Join is Abs without the cleaning: after a symbolic link, ".." is not a matter of text.
func (s System) Join(dir, name string) string {
	name = s.respell(name)
	root, _ := s.splitRoot(dir)
	switch {
	case s.rooted(name):
		return name
	case s == Windows && hasDrive(name): // C:x is relative to that drive's directory
		if strings.EqualFold(name[:2], root) {
			return dir + "/" + name[2:]
		}
		return strings.ToUpper(name[:2]) + "/" + name[2:]
	}
	return strings.TrimSuffix(dir, "/") + "/" + name
}

// IsAbs reports whether name means the same in every directory.
func (s System) IsAbs(name string) bool { return s.rooted(s.respell(name)) }

func (s System) rooted(name string) bool {
	return strings.HasPrefix(name, "/") || s.onDrive(name)
}

// onDrive also accepts C:/x on other systems, where PowerShell and remote callers write it,
// unless ".." could lead out of a directory that is really called "C:".
func (s System) onDrive(name string) bool {
	if !hasDrive(name) || len(name) > 2 && name[2] != '/' && name[2] != '\\' {
		return false
	}
	return s == Windows || len(name) > 2 && !strings.Contains(name, "..")
}

func hasDrive(name string) bool {
	return len(name) >= 2 && name[1] == ':' && isLetter(name[0])
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// respell gives the spellings of one Windows path a single form.
func (s System) respell(name string) string {
	if s != Windows && !s.onDrive(name) {
		return name
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(name, "//?/") || strings.HasPrefix(name, "//./") {
		if share, ok := strings.CutPrefix(name[4:], "UNC/"); ok {
			return "//" + share
		}
		if hasDrive(name[4:]) {
			name = name[4:]
		}
	}
	// Git Bash and Cygwin write C:/x as /c/x and /cygdrive/c/x.
	if short := strings.TrimPrefix(name, "/cygdrive"); len(short) >= 2 && short[0] == '/' &&
		isLetter(short[1]) && (len(short) == 2 || short[2] == '/') {
		name = short[1:2] + ":/" + short[2:]
	}
	if s.onDrive(name) {
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

// splitRoot separates a drive or a server from the rest of an absolute path.
func (s System) splitRoot(abs string) (root, rest string) {
	if hasDrive(abs) {
		return abs[:2], abs[2:]
	}
	if s == Windows && len(abs) > 2 && abs[:2] == "//" && abs[2] != '/' {
		server, rest, _ := strings.Cut(abs[2:], "/")
		return "//" + server, "/" + rest
	}
	return "", abs
}

func (s System) clean(abs string) string {
	root, rest := s.splitRoot(abs)
	rest = path.Clean("/" + rest)
	switch s {
	case Windows:
		return root + path.Clean(trimWindowsNames(rest))
	case MacOS:
		return root + trimMacAliases(rest)
	}
	return root + rest
}

// trimWindowsNames drops what Windows ignores in a name: a stream, and final dots and spaces.
func trimWindowsNames(rest string) string {
	names := strings.Split(rest, "/")
	for i, name := range names {
		name, _, _ = strings.Cut(name, ":")
		if name = strings.TrimRight(name, ". "); name != "" {
			names[i] = name
		}
	}
	return strings.Join(names, "/")
}

// trimMacAliases prefers the short name of the directories that macOS shows in two places.
func trimMacAliases(abs string) string {
	if rest, ok := MacOS.Within("/System/Volumes/Data", abs); ok && rest != "" {
		abs = rest
	}
	for _, dir := range [...]string{"/etc", "/tmp", "/var"} {
		if rest, ok := MacOS.Within("/private"+dir, abs); ok {
			return dir + rest
		}
	}
	return abs
}

// Within reports whether abs is dir or lies below it, and returns what follows dir.
func (s System) Within(dir, abs string) (rest string, ok bool) {
	if dir == "" {
		return "", false
	}
	dir = strings.TrimSuffix(dir, "/")
	if len(abs) < len(dir) || len(abs) > len(dir) && abs[len(dir)] != '/' {
		return "", false
	}
	head := abs[:len(dir)]
	if head != dir && (!s.ignoresCase() || !strings.EqualFold(head, dir)) {
		return "", false
	}
	return strings.TrimSuffix(abs[len(dir):], "/"), true
}

func (s System) ignoresCase() bool { return s == Windows || s == MacOS }
