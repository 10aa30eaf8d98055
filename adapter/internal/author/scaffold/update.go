package scaffold

import (
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// EditedSuffix ends the name under which an edited copy is saved. Neither OPA nor the hook loads such a file.
const EditedSuffix = ".edited"

// Update is what it takes to bring a repository's copies up to this program's.
type Update struct {
	// Written and Removed are files. Edited are those among them that the user has changed.
	Written, Removed, Edited []string
	// Rules has a line for each rule that comes, goes or changes its level.
	Rules []string

	dir     string
	minimal bool
	copied  files
}

// PlanUpdate compares the copies with this program's, and changes nothing.
func PlanUpdate(dir string) (Update, error) {
	old, err := readLock(dir)
	if err != nil {
		return Update{}, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Update{}, err
	}
	defer root.Close()
	u, present := Update{dir: dir, minimal: old.Minimal}, files{}
	if u.copied, err = copies(old.Minimal); err != nil {
		return u, err
	}
	for _, name := range old.Files {
		if text, err := readCopy(root, name); err == nil && (u.copied[name] != nil || strings.HasPrefix(path.Clean(name), "claude/")) {
			present[name] = text
		}
	}

	for _, name := range slices.Sorted(maps.Keys(u.copied)) {
		switch {
		case holds(root, name, u.copied[name]):
		case !slices.Contains(old.Files, name) && exists(root, name):
			return u, fmt.Errorf("%s is yours, and the pack now has a file of that name: rename it", name)
		default:
			u.Written = append(u.Written, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(present)) {
		if u.copied[name] == nil {
			u.Removed = append(u.Removed, name)
		}
		if digest(present[name]) != old.Digests[name] && digest(present[name]) != digest(u.copied[name]) {
			u.Edited = append(u.Edited, name)
		}
	}
	u.Rules = ruleChanges(present.levels(), u.copied.levels())
	return u, nil
}

// Apply saves each edited copy beside itself, and then replaces the copies.
func (u Update) Apply() error {
	root, err := os.OpenRoot(u.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range u.Edited {
		if exists(root, name+EditedSuffix) {
			return fmt.Errorf("%s holds an earlier edit, and would be overwritten: remove it", name+EditedSuffix)
		}
	}
	for _, name := range u.Edited {
		if err := root.Rename(name, name+EditedSuffix); err != nil {
			return err
		}
	}
	for _, name := range u.Removed {
		if err := root.RemoveAll(name); err != nil {
			return err
		}
	}
	if err := write(root, u.copied); err != nil {
		return err
	}
	return write(root, files{lockPath: newLock(u.minimal, u.copied)})
}

// levels maps the id of each rule in the files to its default level. A file that does not parse has none.
func (f files) levels() map[string]string {
	levels := map[string]string{}
	for name, text := range f {
		if path.Ext(name) != ".rego" {
			continue
		}
		rules, _ := policy.Source{Modules: []policy.Module{{Path: name, Text: string(text)}}}.Rules()
		for _, rule := range rules {
			levels[rule.ID] = rule.Level
		}
	}
	return levels
}

func ruleChanges(before, after map[string]string) []string {
	all := maps.Clone(before)
	maps.Copy(all, after)
	var lines []string
	for _, id := range slices.Sorted(maps.Keys(all)) {
		switch was, is := before[id], after[id]; {
		case was == is:
		case was == "":
			lines = append(lines, fmt.Sprintf("new rule %s: %s", id, is))
		case is == "":
			lines = append(lines, "dropped rule "+id)
		default:
			lines = append(lines, fmt.Sprintf("changed rule %s: %s, was %s", id, is, was))
		}
	}
	return lines
}
