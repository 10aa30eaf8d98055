package claudecode

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// Selection is what a handler's flags choose: a config, or "" for the usual one, and more policy paths.
type Selection struct {
	Config   string
	Policies []string
}

// Selections returns what Claude Code would judge an event by, had it been started in any of dirs.
// Handlers with one config are joined, which is as strict as running each.
func Selections(event string, dirs ...string) (selections []Selection, err error) {
	machine, projects := platform.Local(), projectsOf(dirs)
	add := func(source Source, project string) {
		if source.Err != nil && source.Hooks == nil {
			err = cmp.Or(err, fmt.Errorf("read %s: %w", source.Name, source.Err))
		}
		for _, group := range source.Hooks[event] {
			for _, handler := range group.Hooks {
				if handler.Ours() {
					selections = selectAlso(selections, handler, project)
				}
			}
		}
	}
	for _, source := range ReadSources(machine, User, Managed) {
		add(source, projects[0])
	}
	for _, project := range projects {
		for _, name := range []string{"settings.json", "settings.local.json"} {
			source := Source{Name: filepath.Join(project, ".claude", name)}
			text, readErr := ReadFile(source.Name)
			source.Settings, source.Err = Parse(text)
			source.Err = cmp.Or(readErr, source.Err)
			add(source, project)
		}
	}
	return selections, err
}

func selectAlso(selections []Selection, handler Handler, project string) []Selection {
	locate := func(path string) string {
		if path = strings.NewReplacer(ProjectDir, project, "$CLAUDE_PROJECT_DIR", project).Replace(path); filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(project, path)
	}
	config := ""
	for _, path := range handler.Flag("config") {
		config = locate(path)
	}
	at := slices.IndexFunc(selections, func(s Selection) bool { return s.Config == config })
	if at < 0 {
		at, selections = len(selections), append(selections, Selection{Config: config})
	}
	for _, path := range handler.Flag("policy") {
		if path = locate(path); !slices.Contains(selections[at].Policies, path) {
			selections[at].Policies = append(selections[at].Policies, path)
		}
	}
	return selections
}

// projectsOf returns the folders, the working directory, and the root of the repository around each.
func projectsOf(dirs []string) (projects []string) {
	add := func(dir string) {
		if !slices.Contains(projects, dir) {
			projects = append(projects, dir)
		}
	}
	for _, dir := range append(slices.DeleteFunc(dirs, func(dir string) bool { return dir == "" }), ".") {
		dir, _ = filepath.Abs(dir)
		for add(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
				add(dir)
				break
			}
		}
	}
	return projects
}
