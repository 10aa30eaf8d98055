package npm

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// FollowChain reads npm-run-all, run-s and run-p, whose operands are scripts or patterns for them.
func FollowChain(sh task.Shell, call task.Call) {
	for _, operand := range call.Words() {
		runMatching(sh, call, operand, ":")
	}
}

// FollowShortcuts reads the npm:script operands of concurrently. Its others are command lines.
func FollowShortcuts(sh task.Shell, call task.Call) {
	for _, operand := range call.Words() {
		if runner, script, ok := strings.Cut(operand, ":"); ok && slices.Contains([]string{"npm", "pnpm", "yarn", "bun", "node"}, runner) {
			runMatching(sh, call, script, "")
		}
	}
}

// FollowNode reads node --run.
func FollowNode(sh task.Shell, call task.Call) {
	for _, name := range call.Option("--run") {
		runMatching(sh, call, name, "")
	}
}

// runMatching runs the scripts that the first word of line matches. A single * stops at the separator.
func runMatching(sh task.Shell, call task.Call, line, separator string) {
	words := slices.DeleteFunc(strings.Fields(line), func(word string) bool { return word == "--" })
	if len(words) == 0 {
		return
	}
	pattern, found := words[0], false
	for _, p := range (selection{}).packages(sh, call.Dir) {
		for _, name := range slices.Sorted(maps.Keys(p.scripts)) {
			tooDeep := separator != "" && !strings.Contains(pattern, "**") && strings.Count(name, separator) != strings.Count(pattern, separator)
			if sh.Spend(64) && task.Matches(pattern, name) && !tooDeep {
				found = p.runWithHooks(call, name, words[1:]) || found
			}
		}
	}
	if !found {
		sh.Unread("the script " + pattern + " in package.json")
	}
}

// FollowMonorepo reads turbo and lerna, which run a script in each member of a workspace.
func FollowMonorepo(sh task.Shell, call task.Call) {
	names := call.Words()
	if len(names) > 0 && (names[0] == "run" || names[0] == "watch") {
		names = names[1:]
	} else if call.Program == "lerna" || len(names) == 0 {
		return
	}
	packages := selection{members: true, filters: call.Option("-F", "--filter", "--scope")}.packages(sh, call.Dir)
	if call.Program == "turbo" {
		names = withDependencies(sh, call.Dir, names)
	}
	found := false
	for _, name := range names {
		for _, p := range packages {
			found = sh.Spend(16) && p.runWithHooks(call, name, nil) || found
		}
	}
	if !found {
		sh.Unread("the tasks of " + call.Program)
	}
}

// withDependencies adds the tasks that turbo.json puts before names.
func withDependencies(sh task.Shell, dir string, names []string) []string {
	var config struct {
		Tasks, Pipeline map[string]struct{ DependsOn []string }
	}
	if file := task.Nearest(sh, dir, "turbo.json"); file != "" {
		if text, ok := sh.ReadFile(file); ok && json.Unmarshal([]byte(text), &config) != nil {
			sh.Unread(file + ", which is not valid JSON")
		}
	}
	names = slices.Clone(names)
	for i := 0; i < len(names); i++ {
		for _, needed := range slices.Concat(config.Tasks[names[i]].DependsOn, config.Pipeline[names[i]].DependsOn) {
			if needed = needed[strings.LastIndexAny(needed, "^#")+1:]; sh.Spend(8*len(names)) && !slices.Contains(names, needed) {
				names = append(names, needed)
			}
		}
	}
	return names
}
