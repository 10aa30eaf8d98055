// Package just follows the recipes of a justfile.
package just

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

var fileNames = [...]string{"justfile", "Justfile", ".justfile", ".Justfile"}

// module is a justfile with all that it imports.
type module struct {
	task.Shell
	// file is the justfile, dir where its recipes run, and startDir where just was called.
	file, dir, startDir string
	// recipes has several of one name when each is for another system.
	recipes          map[string][]recipe
	first            string
	aliases, modules map[string]string
	assignments      []assignment
	values           map[string]string
	settings         map[string]bool
	env              []string
	// done holds the recipes that have run, each with its arguments.
	done  map[string]bool
	depth int
}

// Follow reads a call of just.
func Follow(sh task.Shell, call task.Call) {
	if call.HasFlag("-l", "--list", "-s", "--show", "--summary", "-n", "--dry-run", "--dump", "--fmt", "--init", "--variables", "--groups", "-c", "--command") {
		return
	}
	file := task.Nearest(sh, call.Dir, fileNames[:]...)
	if file == "" { // just takes the name in any letter case
		file = cmp.Or(sh.Glob(task.Join(call.Dir, "[Jj][Uu][Ss][Tt][Ff][Ii][Ll][Ee]"))...)
	}
	for _, given := range call.Option("-f", "--justfile") {
		file = task.Join(call.Dir, given)
	}
	if file == "" || call.HasFlag("-g", "--global-justfile", "--choose") {
		sh.Unread("justfile")
		return
	}
	m, words := open(sh, file, call.Dir), call.Words()
	for _, dir := range call.Option("-d", "--working-directory") {
		m.dir = task.Join(call.Dir, dir)
	}
	for pair := range slices.Chunk(call.Option("--set"), 2) {
		m.values[pair[0]] = pair[len(pair)-1]
	}
	for ; len(words) > 0 && strings.Contains(words[0], "="); words = words[1:] {
		name, value, _ := strings.Cut(words[0], "=")
		m.values[name] = value
	}
	m.start()
	for words = m.follow(words); len(words) > 0; {
		words = m.follow(words)
	}
}

func open(sh task.Shell, file, startDir string) *module {
	m := &module{
		Shell: sh, file: file, dir: path.Dir(file), startDir: startDir, recipes: map[string][]recipe{}, aliases: map[string]string{},
		modules: map[string]string{}, values: map[string]string{}, settings: map[string]bool{}, done: map[string]bool{},
	}
	m.read(file)
	return m
}

// start works out every variable, as just does before any recipe.
func (m *module) start() {
	for _, given := range m.assignments {
		if value := m.variable(given.name); given.exported || m.settings["export"] {
			m.env = append(m.env, given.name+"="+value)
		}
	}
}

// follow runs the recipe that words start with, and returns those that it does not take as arguments.
func (m *module) follow(words []string) []string {
	if len(words) == 0 {
		words = []string{m.first}
	}
	name, args := cmp.Or(m.aliases[words[0]], words[0]), words[1:]
	if outer, rest, nested := strings.Cut(name, "::"); nested {
		name, args = outer, slices.Concat([]string{rest}, args)
	}
	m.depth++
	defer func() { m.depth-- }()
	switch {
	case m.depth > task.MaxDepth || !m.Spend(256+16*len(args)):
	case m.modules[name] != "":
		inner := open(m.Shell, m.modules[name], m.startDir)
		inner.depth = m.depth
		inner.start()
		return inner.follow(args)
	case m.recipes[name] != nil:
		count := m.recipes[name][0].takes(len(args))
		if key := task.Quote(words[:min(len(words), 1+count)]...); !m.done[key] {
			m.done[key] = true
			for _, r := range m.recipes[name] {
				m.run(r, args[:count])
			}
		}
		return args[count:]
	}
	m.Unread("the recipe " + name)
	return nil
}

func (m *module) run(r recipe, args []string) {
	s := scope{module: m, at: r.at, parameters: map[string]string{}}
	s.at.Dir, s.at.Env = task.Join(m.dir, r.at.Dir), slices.Clip(m.env)
	if r.staysInDir {
		s.at.Dir = m.startDir
	}
	for i, p := range r.parameters {
		var value string
		switch {
		case i >= len(args):
			value = s.evaluate(p.fallback)
		case p.variadic:
			value = strings.Join(args[i:], " ")
		default:
			value = args[i]
		}
		if s.parameters[p.name] = value; p.exported || m.settings["export"] {
			s.at.Env = append(s.at.Env, p.name+"="+value)
		}
	}
	if m.settings["positional-arguments"] || r.positional {
		s.at.Params = args
	}
	s.runDependencies(r.before)
	s.runBody(r)
	s.runDependencies(r.after)
}

// runDependencies reads names, and calls such as (build "release").
func (s scope) runDependencies(tokens []string) {
	for p := (parser{scope: s, rest: tokens}); len(p.rest) > 0 && s.Spend(16); {
		words := []string{p.next()}
		if words[0] == "(" {
			for words[0] = p.next(); len(p.rest) > 0 && !p.accept(")"); {
				words = append(words, p.expression())
			}
		}
		s.follow(words)
	}
}

// runBody gives each line to a shell of its own, or a script to its interpreter.
func (s scope) runBody(r recipe) {
	step, text := s.at, ""
	isScript := r.isScript || len(r.body) > 0 && strings.HasPrefix(r.body[0], "#!")
	for i, line := range r.body {
		s.at.Line = r.at.Line + 1 + i
		if text == "" {
			step.Line = s.at.Line
		}
		if isScript || !strings.HasPrefix(line, "#") {
			text += s.fill(line) + "\n"
		}
		if s.Spend(len(text)/8) && (i == len(r.body)-1 || !isScript && !strings.HasSuffix(line, `\`)) {
			step.Text, text = strings.TrimLeft(text, "@-"), ""
			s.Run(step)
		}
	}
}

func (s scope) fill(line string) string {
	const brace = `{{"\u007b\u007b"}}`
	return task.Interpolate(s, strings.ReplaceAll(line, "{{{{", brace), func(expression string) string {
		return s.evaluate(tokenize(expression))
	})
}

// unquote returns the text of a string token.
func unquote(token string) string {
	if text, err := strconv.Unquote(token); err == nil && token[0] == '"' {
		return text
	}
	return strings.Trim(token, token[:1])
}
