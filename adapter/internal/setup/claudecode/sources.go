package claudecode

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

const dropInDir = "managed-settings.d"

// Sources are settings that exist, each overriding those before it.
type Sources []Source

// ReadSources reads the settings of the scopes, as Claude Code would in the working directory.
func ReadSources(machine platform.Machine, scopes ...Scope) Sources {
	var all Sources
	for _, scope := range scopes {
		if scope == Managed {
			all = append(all, readManaged(machine)...)
			continue
		}
		path, err := scope.Path(machine.Platform)
		// In the home folder, the project's file is the user's.
		if err == nil && !slices.ContainsFunc(all, func(s Source) bool { return s.Name == machine.At(path) }) {
			all = append(all, readFiles(scope, machine.At(path))...)
		}
	}
	return all
}

// readManaged applies Claude Code's rule: the first tier that holds anything applies alone,
// unless it asks for the tiers to be merged.
func readManaged(machine platform.Machine) Sources {
	var all Sources
	winner, merged := "", false
	for _, tier := range []Sources{readServerCache(machine), readDevicePolicy(machine), readManagedFiles(machine)} {
		for i := range tier {
			if !merged {
				tier[i].OverriddenBy = winner
			}
		}
		if at := slices.IndexFunc(tier, func(s Source) bool { return !s.empty }); winner == "" && at >= 0 {
			winner, merged = tier[at].Name, slices.ContainsFunc(tier, func(s Source) bool { return s.merges })
		}
		all = append(tier, all...)
	}
	return all
}

func readManagedFiles(machine platform.Machine) Sources {
	dir := machine.At(machine.ClientDir)
	paths := []string{filepath.Join(dir, "managed-settings.json")}
	entries, err := os.ReadDir(filepath.Join(dir, dropInDir))
	if os.IsPermission(err) {
		return Sources{{Scope: Managed, Name: filepath.Join(dir, dropInDir), Err: err}}
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".json") && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(dir, dropInDir, name))
		}
	}
	return readFiles(Managed, paths...)
}

func readFiles(scope Scope, paths ...string) Sources {
	var found Sources
	for _, path := range paths {
		if text, err := ReadFile(path); text != nil || err != nil {
			found = append(found, newSource(scope, path, text, err))
		}
	}
	return found
}

func newSource(scope Scope, name string, text []byte, err error) Source {
	source := Source{Scope: scope, Name: name, Err: err}
	if err == nil {
		source.Settings, source.Err = Parse(text)
	}
	return source
}

// Where returns the sources that pass the test.
func (s Sources) Where(test func(Source) bool) Sources {
	return slices.DeleteFunc(slices.Clone(s), func(source Source) bool { return !test(source) })
}

// Silencer returns the source that keeps another's hooks from running, and the setting that
// does it. The setting is empty when they run.
func (s Sources) Silencer(of Source) (name, setting string) {
	if of.OverriddenBy != "" {
		return of.OverriddenBy, "managedSourcesBehavior"
	}
	applied := s.Where(func(source Source) bool { return source.OverriddenBy == "" })
	managed := applied.Where(func(source Source) bool { return source.Scope == Managed })
	disables := func(source Source) *bool { return source.DisableAllHooks }
	if name := managed.turnsOn(disables); name != "" || of.Scope == Managed {
		return silencer(name, "disableAllHooks")
	}
	if name := managed.turnsOn(func(source Source) *bool { return source.ManagedHooksOnly }); name != "" {
		return name, "allowManagedHooksOnly"
	}
	return silencer(applied.turnsOn(disables), "disableAllHooks")
}

func silencer(name, setting string) (string, string) {
	if name == "" {
		return "", ""
	}
	return name, setting
}

// turnsOn names the last source that sets a switch, if it sets it to true.
func (s Sources) turnsOn(value func(Source) *bool) string {
	for _, source := range slices.Backward(s) {
		if on := value(source); on != nil && *on {
			return source.Name
		} else if on != nil {
			break
		}
	}
	return ""
}
