package secrets

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// maxPathSteps bounds a jq path, since each step decodes the text again.
const maxPathSteps = 8

func isQuery(c *ambient.Command) bool {
	return slices.Contains([]string{"jq", "gojq", "jaq", "yq"}, c.Program)
}

// queriedVariables returns the variables that a jq program takes from env or $ENV, or yq's from env(NAME).
func queriedVariables(c *ambient.Command, program string) (names []string) {
	if !strings.Contains(strings.ToLower(program), "env") {
		return nil
	}
	// In .env, $env, "env", {env} and {env: 1} the word is only a name.
	const environment, pick = `(?:\$ENV|(?:^|[|(\[:=+])\s*(?:str)?env)\b`, `(?:\s*\|\s*)?(?:\.(\w+)|\.?\["(\w+)"\]|\((\w+)\))?`
	for _, match := range regexp.MustCompile(environment+pick).FindAllStringSubmatch(program, maxHeld) {
		name := strings.Join(match[1:], "")
		if name == "" {
			return c.VariableNames()
		}
		names = append(names, name)
	}
	return names
}

// endsInOutline is true of a jq program whose last step leaves no value, as keys does.
func endsInOutline(program string) bool {
	last := strings.TrimSpace(program[strings.LastIndexByte(program, '|')+1:])
	last, _, _ = strings.Cut(strings.TrimSuffix(last, "[]"), "(")
	return !strings.Contains(program, ",") && slices.Contains([]string{"keys", "keys_unsorted", "length", "type", "has", "empty", ".key"}, last)
}

// query returns what jq prints of a text. It understands the programs that end in keys or the like,
// and those that start by picking or deleting plain paths such as .servers[].env.
func query(c *ambient.Command, text string) string {
	if len(c.Operands) == 0 || strings.Contains(c.Operands[0], ",") {
		return text
	}
	if endsInOutline(c.Operands[0]) {
		return ""
	}
	stages := strings.Split(c.Operands[0], "|")
	if deleted, deletes := strings.CutPrefix(strings.TrimSpace(stages[0]), "del("); deletes {
		if values, ok := pick(text, strings.TrimSuffix(deleted, ")")); ok {
			for _, value := range values[:min(len(values), maxHeld)] {
				text = strings.Replace(text, value, "", 1)
			}
		}
		return text
	}
	selector := ""
	for _, stage := range stages {
		stage = strings.TrimSpace(stage)
		if function, inner, isCall := strings.Cut(strings.TrimSuffix(stage, ")"), "("); isCall && (function == "map" || function == "map_values") {
			stage = ".[]" + inner
		}
		if !isPlainPath(stage) {
			break
		}
		selector += stage
	}
	if values, ok := pick(text, selector); ok {
		return strings.Join(values, "\n")
	}
	return text
}

func isPlainPath(selector string) bool {
	return strings.HasPrefix(selector, ".") && !strings.Contains(selector, "..") && !strings.ContainsAny(strings.ReplaceAll(selector, "[]", ""), ` []()"?/*$=+`)
}

// pick returns the JSON values at a plain path. It reports false if the path or the text is of another kind.
func pick(text, selector string) (values []string, ok bool) {
	steps := strings.FieldsFunc(strings.ReplaceAll(selector, "[]", ".[]"), func(r rune) bool { return r == '.' })
	if !isPlainPath(selector) || len(steps) > maxPathSteps {
		return nil, false
	}
	found := []json.RawMessage{json.RawMessage(text)}
	for _, step := range steps {
		var next []json.RawMessage
		for _, value := range found {
			var object map[string]json.RawMessage
			var list []json.RawMessage
			switch {
			case step == "[]" && json.Unmarshal(value, &list) == nil:
				next = append(next, list...)
			case json.Unmarshal(value, &object) != nil:
				return nil, false
			case step == "[]":
				next = slices.AppendSeq(next, maps.Values(object))
			case object[step] != nil:
				next = append(next, object[step])
			}
		}
		found = next
	}
	for _, value := range found {
		values = append(values, string(value))
	}
	return values, true
}
