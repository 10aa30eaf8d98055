package paths_test

import (
	"io/fs"
	"regexp"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// links is a disk that holds only symbolic links.
type links map[string]string

func (l links) Readlink(name string) (string, error) { return l[name], nil }
func (links) Stat(string) (fs.FileInfo, error)       { return nil, fs.ErrNotExist }
func (links) Lstat(string) (fs.FileInfo, error)      { return nil, fs.ErrNotExist }
func (links) Open(string) (fs.File, error)           { return nil, fs.ErrNotExist }
func (links) ReadFile(string) ([]byte, error)        { return nil, fs.ErrNotExist }

func layoutOf(system paths.System) paths.Layout {
	home := map[paths.System]string{"linux": "/home/dev", paths.MacOS: "/Users/dev", paths.Windows: "C:/Users/dev"}[system]
	return paths.Layout{System: system, Project: home + "/app", Homes: []string{home}, Temps: []string{"/tmp"}}
}

var places = []struct {
	system            paths.System
	name, place, zone string
}{
	{"linux", "src/./a//b/../c", "/home/dev/app/src/a/c", "project"},
	{"linux", ".", "/home/dev/app", "project"},
	{"linux", "../app2", "/home/dev/app2", "home"},
	{"linux", "/home/dev2", "/home/dev2", "system"},
	{"linux", "/../tmp/x", "/tmp/x", "temp"},
	{"linux", "/home/dev/APP", "/home/dev/APP", "home"},
	{"linux", `a\b`, `/home/dev/app/a\b`, "project"},
	{"linux", "/c/x", "/c/x", "system"},
	{"linux", "C:/../../x", "/home/dev/x", "home"},
	{"linux", "keys/missing/leaf", "/home/dev/.ssh/missing/leaf", "home"},
	{"linux", "keys/../x", "/home/dev/x", "home"},
	{"linux", "dangling", "/etc/new", "system"},
	{"linux", "loop/x", "/home/dev/app/loop/x", "project"},
	{paths.MacOS, "/users/DEV/App/Src", "/Users/dev/app/Src", "project"},
	{paths.MacOS, "/System/Volumes/Data/Users/dev/x", "/Users/dev/x", "home"},
	{paths.MacOS, "/private/etc/hosts", "/etc/hosts", "system"},
	{paths.MacOS, "/tmp/x", "/tmp/x", "temp"},
	{paths.MacOS, "/private/tmp/x", "/tmp/x", "temp"},
	{paths.Windows, `src\a`, "C:/Users/dev/app/src/a", "project"},
	{paths.Windows, `c:\USERS\Dev\app\..\.ssh`, "C:/Users/dev/.ssh", "home"},
	{paths.Windows, "/c/Users/dev/app/x", "C:/Users/dev/app/x", "project"},
	{paths.Windows, "/cygdrive/d", "D:/", "system"},
	{paths.Windows, `\\?\C:\Windows`, "C:/Windows", "system"},
	{paths.Windows, `C:\..\..`, "C:/", "system"},
	{paths.Windows, "c:x", "C:/Users/dev/app/x", "project"},
	{paths.Windows, ".env. ", "C:/Users/dev/app/.env", "project"},
	{paths.Windows, ".env::$DATA", "C:/Users/dev/app/.env", "project"},
	{paths.Windows, `\\server\share\a\..\b`, "//server/share/b", "system"},
	{paths.Windows, `junction\x`, "D:/data/x", "system"},
	{paths.Windows, "/tmp/x", "/tmp/x", "temp"},
}

func disk(system paths.System) links {
	return map[paths.System]links{
		"linux":       {"/home/dev/app/keys": "../.ssh", "/home/dev/app/dangling": "/etc/new", "/home/dev/app/loop": "loop"},
		paths.MacOS:   {"/tmp": "private/tmp", "/etc": "private/etc"},
		paths.Windows: {"C:/Users/dev/app/junction": `D:\data`},
	}[system]
}

func TestPlaces(t *testing.T) {
	for _, test := range places {
		layout := layoutOf(test.system)
		file := paths.NewResolver(layout, disk(test.system)).File(facts.Read, test.system.Join(layout.Project, test.name))
		if file.RealPath != test.place || file.Zone != test.zone {
			t.Errorf("%s %q: got %s in %s, want %s in %s", test.system, test.name, file.RealPath, file.Zone, test.place, test.zone)
		}
	}
}

func TestDeletingALinkLeavesItsTarget(t *testing.T) {
	resolver := paths.NewResolver(layoutOf("linux"), disk("linux"))
	for name, want := range map[string]string{"/home/dev/app/keys": "/home/dev/app/keys", "/home/dev/app/keys/": "/home/dev/.ssh"} {
		if got := resolver.File(facts.Delete, name).RealPath; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestAProjectBehindALinkKeepsItsName(t *testing.T) {
	file := paths.NewResolver(layoutOf("linux"), links{"/home": "/data/home"}).File(facts.Read, "/data/home/dev/app/x")
	if file.RealPath != "/home/dev/app/x" || file.Zone != "project" {
		t.Errorf("got %+v", file)
	}
}

func TestPatterns(t *testing.T) {
	for _, test := range []struct {
		system     paths.System
		glob, name string
		dots, want bool
	}{
		{"linux", "/a/.en?", "/a/.env", false, true},
		{"linux", "/a/*", "/a/.env", false, false},
		{"linux", "/a/*", "/a/.env", true, true},
		{"linux", "/a/*", "/a/b/c", false, false},
		{"linux", "/a/**/id_*", "/a/.ssh/id_rsa", true, true},
		{"linux", "/a/**/.env", "/a/.env", true, true},
		{"linux", "/a/[[:lower:]]", "/a/b", false, true},
		{"linux", "/a/!(b)", "/a/c", false, true},
		{"linux", "/a/B*", "/a/b", false, false},
		{paths.MacOS, "/a/B*", "/a/b", false, true},
	} {
		pattern := test.system.Pattern(test.glob, test.dots)
		if got := regexp.MustCompile(pattern).MatchString(test.name); got != test.want {
			t.Errorf("%+v: got %v from %s", test, got, pattern)
		}
	}
}

func FuzzPaths(f *testing.F) {
	for _, test := range places {
		f.Add(test.name)
	}
	f.Add("/a/[z-a]*@(b|c")
	f.Fuzz(func(t *testing.T, name string) {
		for _, system := range []paths.System{"linux", paths.MacOS, paths.Windows} {
			layout := layoutOf(system)
			file := paths.NewResolver(layout, disk(system)).File(facts.Read, system.Join(layout.Project, name))
			if !system.IsAbs(file.Path) || !system.IsAbs(file.RealPath) {
				t.Errorf("%s: not absolute: %+v", system, file)
			}
			if _, err := regexp.Compile(system.Pattern(file.Path, false)); err != nil {
				t.Errorf("%s: %v", system, err)
			}
		}
	})
}
