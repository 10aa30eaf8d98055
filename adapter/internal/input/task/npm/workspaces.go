package npm

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

const (
	manifestName  = "package.json"
	pnpmWorkspace = "pnpm-workspace.yaml"
)

// manifest is one package.json.
type manifest struct {
	sh               task.Shell
	file, text, name string
	scripts          map[string]string
	// workspaces are patterns for the folders of its members.
	workspaces []string
}

func readManifest(sh task.Shell, file string) (manifest, bool) {
	p := manifest{sh: sh, file: file}
	var ok bool
	if p.text, ok = sh.ReadFile(file); !ok {
		return p, false
	}
	// A struct would match "Scripts" as well, which npm does not.
	var members map[string]json.RawMessage
	if json.Unmarshal([]byte(p.text), &members) != nil {
		sh.Unread(file + ", which is not valid JSON")
		return p, false
	}
	// What has the wrong type is left out, as npm leaves it out.
	var yarnStyle struct{ Packages []string }
	_ = json.Unmarshal(members["name"], &p.name)
	_ = json.Unmarshal(members["scripts"], &p.scripts)
	if json.Unmarshal(members["workspaces"], &p.workspaces) != nil && json.Unmarshal(members["workspaces"], &yarnStyle) == nil {
		p.workspaces = yarnStyle.Packages
	}
	return p, true
}

// selection says which packages a command is for. The zero value means the nearest one.
type selection struct {
	// members asks for the members of the workspace: those that filters name, or else all.
	members bool
	filters []string
	root    bool
}

// selectionOf takes the choice of packages out of a call, and returns the words that are left.
func selectionOf(call task.Call) ([]string, selection) {
	words := call.Words()
	s := selection{filters: call.Option("--workspace", "-F", "--filter")}
	s.members = call.HasFlag("--workspaces", "--ws", "-r", "--recursive") || slices.Contains(call.Args, "-ws")
	s.root = call.HasFlag("--include-workspace-root", "--workspace-root") || call.Program == "pnpm" && call.HasFlag("-w")
	switch {
	case call.Program == "npm" && !s.members:
		s.filters = append(s.filters, call.Option("-w")...)
	case len(words) > 2 && words[0] == "workspace":
		s.filters, words = words[1:2], words[2:]
	case len(words) > 2 && words[0] == "workspaces" && words[1] == "foreach":
		s.members, s.root, words = true, true, words[2:]
	case len(words) > 2 && words[0] == "workspaces" && words[1] == "run":
		s.members, words = true, words[1:]
	}
	s.members = s.members || len(s.filters) > 0
	return words, s
}

func (s selection) packages(sh task.Shell, dir string) []manifest {
	file := task.Nearest(sh, dir, manifestName)
	if !s.members && !s.root {
		if file == "" {
			return nil
		}
		if p, ok := readManifest(sh, file); ok {
			return []manifest{p}
		}
		return nil
	}
	root := workspaceRoot(sh, dir)
	var chosen []manifest
	if s.root || len(root.workspaces) == 0 && root.text != "" {
		chosen = append(chosen, root)
	}
	for _, pattern := range root.workspaces {
		if !s.members || strings.HasPrefix(pattern, "!") {
			continue
		}
		for _, file := range sh.Glob(path.Join(path.Dir(root.file), pattern, manifestName)) {
			if p, ok := readManifest(sh, file); ok && s.names(p, dir) {
				chosen = append(chosen, p)
			}
		}
	}
	return chosen
}

// workspaceRoot returns the closest package that has members, or else the closest package.
func workspaceRoot(sh task.Shell, dir string) manifest {
	var nearest manifest
	for file := task.Nearest(sh, dir, manifestName, pnpmWorkspace); file != ""; {
		dir = path.Dir(file)
		p := manifest{sh: sh, file: path.Join(dir, manifestName)}
		if file == p.file {
			p, _ = readManifest(sh, file)
		}
		if list := task.First(sh, dir, pnpmWorkspace); list != "" {
			p.workspaces = pnpmMembers(sh, list)
		}
		if len(p.workspaces) > 0 {
			return p
		}
		if nearest.file == "" {
			nearest = p
		}
		if file = ""; path.Dir(dir) != dir {
			file = task.Nearest(sh, path.Dir(dir), manifestName, pnpmWorkspace)
		}
	}
	return nearest
}

func pnpmMembers(sh task.Shell, file string) []string {
	var patterns []string
	for _, item := range task.Items(task.Member(task.ReadYAML(sh, file), "packages")) {
		if item.Kind == yaml.ScalarNode {
			patterns = append(patterns, item.Value)
		}
	}
	return patterns
}

// names reports whether a filter names a package, or its folder. One that goes by dependencies,
// by changes or by exclusion may name any.
func (s selection) names(p manifest, dir string) bool {
	return len(s.filters) == 0 || slices.ContainsFunc(s.filters, func(filter string) bool {
		folder := task.Join(dir, strings.Trim(filter, "{}"))
		return strings.ContainsAny(filter, "[!^") || strings.Contains(filter, "...") || !p.sh.IsKnown(filter) ||
			task.Matches(filter, p.name) || task.Matches(filter, path.Base(p.name)) ||
			task.Matches(folder, path.Dir(p.file)) || strings.HasPrefix(p.file, folder+"/")
	})
}
