package secrets

import (
	"os"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// maxVariables bounds the variables that the commands of one call look into.
const maxVariables = 4096

func echoes(c *ambient.Command) bool {
	return slices.Contains([]string{"echo", "printf", "Write-Output", "Write-Host"}, c.Program)
}

// addVariables states the variables that a command prints or sends.
func (s *seeker) addVariables(c *ambient.Command) {
	switch {
	case s.variablesRead > maxVariables:
	case s.dumpsEnvironment(c):
		from := s.variables(c, c.VariableNames())
		s.followOutput(c, from, from.text)
	case c.Program == "printenv", c.Program == "declare" && c.Has("-p"):
		from := s.variables(c, c.Operands)
		s.followOutput(c, from, valuesOnly(from.text))
	case isQuery(c) && prints(c) && len(c.Operands) > 0 && !endsInOutline(c.Operands[0]):
		from := s.variables(c, queriedVariables(c, c.Operands[0]))
		s.followOutput(c, from, from.text)
	case len(c.Code) > 0 && !sends(c):
		from := s.variables(c, printedByCode(c))
		s.followOutput(c, from, from.text)
	case len(c.Unknown) == 0:
	case echoes(c):
		from := s.variables(c, references(strings.Join(c.Unknown, " ")))
		s.followOutput(c, from, ambient.Expand(strings.Join(c.Operands, " "), func(name string) ambient.Value { return c.Variable(name) }))
	case c.Program == "git" && c.Subcommand == "commit":
		from := s.variables(c, references(strings.Join(c.Unknown, " ")))
		s.state(from, from.text, facts.Committed, c.Index)
	case sends(c):
		for _, word := range c.Unknown {
			from := s.variables(c, references(word))
			s.state(from, from.text, exposure(c, word), c.Index)
			if c.Program == "curl" && c.Has("-v", "--verbose") { // it prints the request
				s.followOutput(c, from, from.text)
			}
		}
	}
}

// addTraced states the variables that the shell prints as it runs a command under "set -x" or "bash -x".
func (s *seeker) addTraced(c *ambient.Command) {
	turnsOn := func(c *ambient.Command) bool { return c.Has("-x") || slices.Contains(c.Options["-o"], "xtrace") }
	if c.Program == "set" && turnsOn(c) {
		s.tracing = c
	} else if c.Program == "set" && (c.Has("+x") || slices.Contains(c.Args, "xtrace")) {
		s.tracing = nil
	}
	isTraced := s.tracing != nil && s.tracing.Parent == c.Parent ||
		c.Parent != nil && slices.Contains([]string{"sh", "bash", "zsh"}, c.Parent.Program) && turnsOn(c.Parent)
	if isTraced && len(c.Unknown) > 0 {
		from := s.variables(c, references(strings.Join(c.Unknown, " ")))
		s.state(from, from.text, facts.Shown, c.Index)
	}
}

func (s *seeker) dumpsEnvironment(c *ambient.Command) bool {
	switch c.Program {
	case "env":
		runsSomething := c.Index+1 < len(s.commands) && s.commands[c.Index+1].Parent == c
		return !runsSomething && !c.Has("-i", "-", "--ignore-environment", "--help", "--version")
	case "printenv":
		return len(c.Operands) == 0
	case "ps": // its own environment is among those that it prints
		return c.Has("-E") || len(c.Args) > 0 && strings.Contains(c.Args[0], "e") && strings.Trim(c.Args[0], "aeuwx") == ""
	case "set":
		return len(c.Args) == 0
	case "export", "declare", "typeset":
		return len(c.Operands) == 0 && !c.Has("-f", "-F")
	}
	return false
}

// variables returns the named variables as env prints them.
func (s *seeker) variables(c *ambient.Command, names []string) (all source) {
	var text strings.Builder
	for _, name := range names {
		if s.variablesRead++; s.variablesRead > maxVariables {
			break
		}
		value := c.Variable(name).Text
		if value == "" && loadsDotenv(c) {
			value = c.File(".env").Get("", name).Text
		}
		if value != "" {
			line := name + "=" + value + "\n"
			text.WriteString(line)
			all.held = append(all.held, scan(line, facts.Secret{Variable: name}, true).held...)
		}
	}
	all.text = text.String()
	return all
}

// loadsDotenv is true of a command that reads .env by itself.
func loadsDotenv(c *ambient.Command) bool {
	return isCompose(c) || slices.ContainsFunc(c.Code, func(code facts.Code) bool { return strings.Contains(code.Text, "dotenv") })
}

func valuesOnly(assignments string) string {
	var values strings.Builder
	for line := range strings.Lines(assignments) {
		values.WriteString(line[strings.IndexByte(line, '=')+1:])
	}
	return values.String()
}

// references lists the variables whose whole value is in a word. Those in a substitution belong to its own commands.
func references(word string) []string {
	if start, end := strings.Index(word, "$("), strings.LastIndex(word, ")"); start >= 0 && end > start {
		word = word[:start] + word[end:]
	}
	return namesIn(word)
}

// namesIn lists the variables whose whole value a text refers to.
func namesIn(text string) (names []string) {
	os.Expand(strings.ReplaceAll(text, "$env:", "$"), func(reference string) string {
		if name, operation, _ := strings.Cut(reference, ":"); operation == "" || strings.ContainsAny(operation[:1], "-?=") {
			names = append(names, name)
		}
		return ""
	})
	return names
}

// exposure tells a login, in a header or before a URL's host, from data.
func exposure(c *ambient.Command, word string) string {
	if len(c.URLs) == 0 || slices.Contains(c.Values("-d", "--data", "--data-raw", "--data-binary", "--body"), word) {
		return facts.Sent
	}
	logins := c.Values("-u", "--user", "--oauth2-bearer", "--password", "-a", "--auth", "--token", "-Headers")
	header, _, isHeader := strings.Cut(strings.ToLower(strings.TrimPrefix(word, "--header=")), ":")
	isHeader = isHeader && !strings.ContainsAny(header, ` ="{$`) && slices.ContainsFunc([]string{"auth", "token", "key", "secret", "cookie"},
		func(part string) bool { return strings.Contains(header, part) })
	_, rest, isURL := strings.Cut(word, "://")
	authority, _, _ := strings.Cut(rest, "/")
	isAddress := isURL && strings.Contains(authority, "@") || slices.ContainsFunc(c.URLs, func(url facts.URL) bool {
		return strings.HasPrefix(word, "$") && !strings.Contains(url.Host, ".") && strings.HasSuffix(url.URL, "://"+word)
	})
	if isAddress || isHeader || slices.ContainsFunc(logins, func(login string) bool { return strings.HasSuffix(word, login) }) {
		return facts.Presented
	}
	return facts.Sent
}
