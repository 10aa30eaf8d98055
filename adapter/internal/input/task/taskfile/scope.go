package taskfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// scope is the variables, folder and environment in force at one place.
type scope struct {
	task.Shell
	variables map[string]string
	// given holds the command line's variables.
	given map[string]string
	at    task.Step
}

func (s scope) inner() scope {
	s.Spend(64 * len(s.variables))
	s.variables = maps.Clone(s.variables)
	maps.Copy(s.variables, s.given)
	return s
}

func (s scope) step(node *yaml.Node) task.Step {
	step := s.at
	if step.Line, step.Text = node.Line, s.fill(node.Value); node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		step.Line++
	}
	return step
}

// valueOf returns a variable's text, or the output of its sh.
func (s scope) valueOf(name string, node *yaml.Node) string {
	if command := task.Member(node, "sh"); command.Kind != 0 {
		return s.Output(s.step(command))
	} else if node.Kind != yaml.ScalarNode {
		return s.Unknown("{{." + name + "}}")
	}
	return s.fill(node.Value)
}

func (s scope) define(variables *yaml.Node) {
	for name, node := range task.Members(variables) {
		if _, given := s.given[name]; !given && s.Spend(64+len(node.Content)) {
			s.variables[name] = s.valueOf(name, node)
		}
	}
}

// only returns the values of the variables that a mapping names.
func (s scope) only(variables *yaml.Node) map[string]string {
	values := map[string]string{}
	for name := range task.Members(variables) {
		values[name] = s.variables[name]
	}
	return values
}

func (s *scope) export(env *yaml.Node) {
	s.at.Env = slices.Clip(s.at.Env)
	for name, node := range task.Members(env) {
		if !s.Spend(64 + len(node.Content)) {
			return
		}
		value := s.valueOf(name, node)
		s.at.Env = append(s.at.Env, name+"="+value)
		s.variables[name] = cmp.Or(s.variables[name], value)
	}
}

// rounds returns the items of a for. Without one, a command runs once.
func (s scope) rounds(loop *yaml.Node) []string {
	if name := task.Member(loop, "var").Value; name != "" {
		return strings.Fields(s.term("." + name))
	} else if loop.Kind != yaml.SequenceNode {
		return []string{s.Unknown("{{.ITEM}}")}
	}
	var items []string
	for _, item := range task.Items(loop) {
		items = append(items, s.valueOf("ITEM", item))
	}
	return items
}

// fill works out the templates that name a variable, with or without a default. Both sides of an if stay.
func (s scope) fill(text string) string {
	return task.Interpolate(s, text, func(action string) string {
		words := strings.Fields(strings.Trim(action, "- "))
		switch {
		case len(words) == 0:
			return ""
		case slices.Contains([]string{"if", "else", "end", "range", "with"}, words[0]):
			s.Unread("the logic of a template in " + s.at.File)
			return " "
		case len(words) == 1:
			return s.term(words[0])
		case len(words) == 3 && words[0] == "default":
			return s.withDefault(words[2], words[1])
		case len(words) >= 4 && words[1] == "|" && words[2] == "default":
			return s.withDefault(words[0], strings.Join(words[3:], " "))
		}
		return s.Unknown("{{" + action + "}}")
	})
}

func (s scope) withDefault(term, fallback string) string {
	if value, _ := s.lookup(term); value != "" {
		return value
	}
	return s.term(fallback)
}

func (s scope) term(term string) string {
	if value, ok := s.lookup(term); ok {
		return value
	}
	return s.Unknown("{{" + term + "}}")
}

func (s scope) lookup(term string) (string, bool) {
	if strings.Count(term, `"`) == 2 && term[0] == '"' && term[len(term)-1] == '"' {
		return term[1 : len(term)-1], true
	}
	name := strings.TrimPrefix(term, ".")
	if value, ok := s.variables[name]; ok {
		return value, true
	}
	return s.Getenv(name)
}
