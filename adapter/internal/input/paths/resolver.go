package paths

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

const (
	// MaxBytes is the longest path that any supported system opens.
	MaxBytes = 32767
	// maxLinks is where Linux gives up on a chain of symbolic links.
	maxLinks = 40
	// maxDepth bounds the look-ups for one path, whose cost grows with the square of its depth.
	maxDepth = 256
)

// Layout names the directories that zones are measured from. All are absolute and clean.
type Layout struct {
	System  System
	Project string
	Homes   []string
	Temps   []string
}

// Resolver places paths in a Layout. It serves one call, and caches what it reads.
type Resolver struct {
	Layout
	disk  Disk
	links map[string]string
	roots []root
}

// root is the top of a zone, under its given name and with its links resolved.
type root struct{ zone, name, real string }

// NewResolver returns a resolver that follows links on disk, or none if disk is nil.
func NewResolver(layout Layout, disk Disk) *Resolver {
	return &Resolver{Layout: layout, disk: disk, links: map[string]string{}}
}

// Link makes later look-ups follow a symbolic link that the call itself creates.
func (r *Resolver) Link(abs, target string) {
	r.loadRoots()
	r.links[r.follow(abs, false)] = target
}

// IsDir reports whether the disk has a directory at abs, and whether it has anything there.
func (r *Resolver) IsDir(abs string) (isDir, exists bool) {
	if r.disk == nil || r.OnNetwork(abs) {
		return false, false
	}
	info, err := r.disk.Stat(abs)
	return err == nil && info.IsDir(), err == nil
}

// File describes an access to joined, a result of System.Join or System.Abs.
func (r *Resolver) File(access, joined string) facts.File {
	// Deleting a link leaves its target alone, unless a slash follows the name.
	followLeaf := access != facts.Delete || strings.HasSuffix(joined, "/")
	file := facts.File{Access: access, Path: r.System.clean(joined), Command: facts.NoCommand}
	file.RealPath, file.Zone = r.place(r.follow(joined, followLeaf))
	return file
}

// place finds the innermost zone around a resolved path, and spells the path from that zone's
// given name, so that rules can compare it with project_dir and home.
func (r *Resolver) place(resolved string) (spelled, zone string) {
	r.loadRoots()
	spelled, zone = resolved, facts.ZoneSystem
	longest := 0
	for _, root := range r.roots {
		if rest, ok := r.System.Within(root.real, resolved); ok && len(root.real) > longest {
			spelled, zone, longest = root.name+rest, root.zone, len(root.real)
		}
	}
	return spelled, zone
}

func (r *Resolver) loadRoots() {
	if r.roots != nil {
		return
	}
	add := func(zone string, names ...string) {
		for _, name := range names {
			// Starting in /, or with HOME=/, does not make the whole system one's own.
			if resolved := r.follow(name, true); !strings.HasSuffix(resolved, "/") {
				r.roots = append(r.roots, root{zone, name, resolved})
			}
		}
	}
	// Nor does starting in a home, or above it, make all of a person's files the project's.
	if !slices.ContainsFunc(r.Homes, func(home string) bool {
		_, inside := r.System.Within(r.follow(r.Project, true), r.follow(home, true))
		return inside
	}) {
		add(facts.ZoneProject, r.Project)
	}
	add(facts.ZoneHome, r.Homes...)
	add(facts.ZoneTemp, r.Temps...)
}

// follow resolves links name by name, as the kernel does. Names that do not exist stay as
// they are, and so does the rest of a path that loops.
func (r *Resolver) follow(joined string, followLeaf bool) string {
	if r.disk == nil && len(r.links) == 0 {
		return r.System.clean(joined)
	}
	if r.System == Windows { // it removes ".." before it looks at the disk
		joined = r.System.clean(joined)
	}
	drive, rest := r.System.splitRoot(joined)
	todo, done := strings.Split(rest, "/"), []string{""}
	for links := 0; len(todo) > 0; {
		name := todo[0]
		todo = todo[1:]
		switch name {
		case "", ".":
			continue
		case "..":
			done = done[:max(1, len(done)-1)]
			continue
		}
		done = append(done, name)
		if links == maxLinks || len(done) > maxDepth || len(todo) == 0 && !followLeaf {
			continue
		}
		target := r.System.respell(r.readlink(drive + strings.Join(done, "/")))
		if target == "" {
			continue
		}
		links++
		done = done[:len(done)-1]
		if r.System.rooted(target) {
			drive, target = r.System.splitRoot(target)
			done = done[:1]
		}
		todo = slices.Concat(strings.Split(target, "/"), todo)
	}
	return r.System.clean(drive + strings.Join(done, "/") + "/")
}

func (r *Resolver) readlink(abs string) string {
	target, known := r.links[abs]
	if known || r.disk == nil || r.OnNetwork(abs) || perProcess(abs) {
		return target
	}
	target, _ = r.disk.Readlink(abs) // anything but a link has no target
	r.links[abs] = target
	return target
}

// OnNetwork is true where a look-up would contact a server that the model chose.
func (r *Resolver) OnNetwork(abs string) bool {
	return r.System == Windows && strings.HasPrefix(abs, "//")
}

// perProcess is true of links that lead elsewhere for the hook than for the tool.
func perProcess(abs string) bool {
	switch abs {
	case "/dev/fd", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/proc/self", "/proc/thread-self":
		return true
	}
	return false
}

// ExpandHome replaces a leading ~ or ~user. Another user's home is taken to lie beside this one's.
func (r *Resolver) ExpandHome(name string) (expanded string, ok bool) {
	if !strings.HasPrefix(name, "~") || len(r.Homes) == 0 {
		return name, false
	}
	user, rest := name[1:], ""
	if end := strings.IndexAny(user, `/\`); end >= 0 {
		user, rest = user[:end], user[end:]
	}
	home := r.Homes[0]
	switch {
	case user == "":
		return home + rest, true
	case user == "root" && r.System != MacOS:
		return "/root" + rest, true
	case path.Dir(home) == "/":
		return "/home/" + user + rest, true
	}
	return path.Dir(home) + "/" + user + rest, true
}
