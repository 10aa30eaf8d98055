package just

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

type recipe struct {
	at         task.Step
	parameters []parameter
	// before and after are the tokens of its dependencies.
	before, after                    []string
	body                             []string
	staysInDir, isScript, positional bool
}

type parameter struct {
	name               string
	fallback           []string
	variadic, exported bool
}

type assignment struct {
	name     string
	tokens   []string
	at       task.Step
	exported bool
}

// takes returns how many of the arguments that follow a recipe's name are its own.
func (r recipe) takes(count int) int {
	if len(r.parameters) > 0 && r.parameters[len(r.parameters)-1].variadic {
		return count
	}
	return min(count, len(r.parameters))
}

func (m *module) read(file string) {
	const workPerByte = 16
	text, ok := m.ReadFile(file)
	if !ok || m.done[file] || !m.Spend(workPerByte*len(text)) {
		return
	}
	m.done[file] = true
	var attributes []string
	for line := 1; text != ""; {
		tokens, rest := cutStatement(text)
		at := task.Step{File: file, Line: line}
		var body []string
		if len(tokens) > 0 && tokens[0] == "[" {
			attributes = append(attributes, tokens...)
		} else if len(tokens) > 0 {
			if !m.readDirective(tokens, at) {
				body, rest = cutBody(rest)
				m.addRecipe(recipe{at: at, body: body}, tokens, attributes)
			}
			attributes = nil
		}
		line, text = line+strings.Count(text[:len(text)-len(rest)], "\n"), rest
	}
}

// readDirective reads any statement but a recipe.
func (m *module) readDirective(tokens []string, at task.Step) bool {
	dir, last, assigns := path.Dir(at.File), tokens[len(tokens)-1], slices.Index(tokens, ":=")
	switch first := tokens[0]; {
	case assigns < 0 && slices.Contains(tokens, ":"):
		return false
	case first == "set" && len(tokens) > 1 && assigns != 1:
		if m.settings[tokens[1]] = last != "false"; tokens[1] == "working-directory" {
			m.dir = task.Join(m.dir, unquote(last))
		}
		if tokens[1] == "shell" && !strings.Contains(strings.Join(tokens[2:], ""), "sh") {
			m.Unread("recipes for another interpreter")
		}
	case first == "alias" && assigns == 2:
		m.aliases[tokens[1]] = last
	case assigns > 0:
		m.assignments = append(m.assignments, assignment{tokens[assigns-1], tokens[assigns+1:], at, first == "export" && assigns == 2})
	case first == "import":
		if name := task.Join(dir, unquote(last)); !slices.Contains(tokens, "?") || m.Exists(name) {
			m.read(name)
		}
	case first == "mod" && isString(last):
		name := task.Join(dir, unquote(last))
		m.modules[tokens[len(tokens)-2]] = task.First(m, name, "mod.just", "justfile", name)
	case first == "mod":
		m.modules[last] = task.First(m, dir, last+".just", last+"/mod.just", last+"/justfile")
	case first != "unexport":
		m.Unread("a line of " + at.File)
	}
	return true
}

// cutBody takes the indented lines at the start of text, less the first one's indent.
func cutBody(text string) (body []string, rest string) {
	indent := ""
	for text != "" && strings.IndexByte(" \t\n", text[0]) >= 0 {
		var line string
		if line, text, _ = strings.Cut(text, "\n"); indent == "" {
			indent = line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		}
		body = append(body, strings.TrimPrefix(line, indent))
	}
	return body, text
}

// addRecipe reads a header such as `@name first $second="default" +rest: before && after`.
func (m *module) addRecipe(r recipe, tokens, attributes []string) {
	colon := slices.Index(tokens, ":")
	head := slices.DeleteFunc(slices.Clone(tokens[:colon]), func(token string) bool { return token == "@" })
	if len(head) == 0 {
		m.Unread("a line of " + r.at.File)
		return
	}
	r.at.Task, r.parameters, r.before = head[0], parameters(head[1:]), tokens[colon+1:]
	if then := slices.Index(r.before, "&&"); then >= 0 {
		r.before, r.after = r.before[:then], r.before[then+1:]
	}
	r.staysInDir, r.isScript = slices.Contains(attributes, "no-cd"), slices.Contains(attributes, "script")
	r.positional = slices.Contains(attributes, "positional-arguments")
	if index := slices.Index(attributes, "working-directory"); index >= 0 && index+2 < len(attributes) {
		r.at.Dir = unquote(attributes[index+2])
	}
	if m.first == "" && r.at.File == m.file || slices.Contains(attributes, "default") {
		m.first = r.at.Task
	}
	m.recipes[r.at.Task] = append(m.recipes[r.at.Task], r)
}

func parameters(tokens []string) []parameter {
	var all []parameter
	var next parameter
	for i := 0; i < len(tokens); i++ {
		switch token := tokens[i]; {
		case token == "+", token == "*":
			next.variadic = true
		case token == "$":
			next.exported = true
		case token == "=" && len(all) > 0:
			length := valueLength(tokens[i+1:])
			all[len(all)-1].fallback = tokens[i+1 : i+1+length]
			i += length
		default:
			next.name = token
			all, next = append(all, next), parameter{}
		}
	}
	return all
}

// valueLength counts the tokens of a string, a name, a call or a bracket.
func valueLength(tokens []string) int {
	depth := 0
	for i, token := range tokens {
		if depth += nesting(token); depth <= 0 && (i+1 == len(tokens) || tokens[i+1] != "(") {
			return i + 1
		}
	}
	return len(tokens)
}
