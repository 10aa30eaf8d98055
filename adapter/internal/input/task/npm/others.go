package npm

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// Composer and Deno keep their tasks in JSON too, with the same shell text.

// FollowComposer reads the scripts in composer.json.
func FollowComposer(sh task.Shell, call task.Call) {
	words := call.Words()
	explicit := len(words) > 0 && (words[0] == "run" || words[0] == "run-script")
	if explicit {
		words = words[1:]
	}
	if len(words) == 0 {
		return
	}
	step, script := findTask(sh, task.First(sh, call.Dir, "composer.json"), "scripts", words[0])
	lines := make([]string, 1)
	if json.Unmarshal(script, &lines[0]) != nil && json.Unmarshal(script, &lines) != nil {
		if explicit {
			sh.Unread("the script " + words[0] + " in composer.json")
		}
		return
	}
	for _, line := range lines {
		switch first, _, _ := strings.Cut(line, " "); {
		case first == "@putenv":
			continue
		case strings.Contains(first, "::"):
			sh.Unread("the PHP method " + first)
			continue
		case first == "@php", first == "@composer":
			line = line[1:]
		case strings.HasPrefix(first, "@"):
			line = "composer run " + line[1:]
		}
		step.Text = strings.TrimSpace(line + " " + task.Quote(words[1:]...))
		sh.Run(step)
	}
}

// FollowDeno reads deno task, which takes package.json's script if deno.json has none of the name.
func FollowDeno(sh task.Shell, call task.Call) {
	if call.Subcommand != "task" || len(call.Operands) == 0 {
		return
	}
	name := call.Operands[0]
	step, written := findTask(sh, task.Nearest(sh, call.Dir, "deno.json", "deno.jsonc"), "tasks", name)
	var found struct {
		Command      string
		Dependencies []string
	}
	if json.Unmarshal(written, &found.Command) != nil && json.Unmarshal(written, &found) != nil {
		runMatching(sh, call, task.Quote(call.Operands...), "")
		return
	}
	for _, needed := range found.Dependencies {
		step.Text = "deno task " + task.Quote(needed)
		sh.Run(step)
	}
	step.Text = strings.TrimSpace(found.Command + " " + task.Quote(call.After(name)...))
	sh.Run(step)
}

// findTask returns a task from one section of a JSON file, with a step that lacks only its text.
func findTask(sh task.Shell, file, section, name string) (task.Step, json.RawMessage) {
	if file == "" {
		return task.Step{}, nil
	}
	var members, tasks map[string]json.RawMessage
	text, ok := sh.ReadFile(file)
	if ok && json.Unmarshal([]byte(text), &members) != nil {
		sh.Unread(file + ", which is not valid JSON")
	}
	_ = json.Unmarshal(members[section], &tasks) // a file without the section has no tasks
	return task.Step{File: file, Task: name, Dir: path.Dir(file), Line: task.LineOf(text, `"`+section+`"`, `"`+name+`":`)}, tasks[name]
}
