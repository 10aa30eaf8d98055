package secrets

import (
	"os"
	"regexp"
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
	case len(c.Code) > 0 && !sends(c):
		from := s.variables(c, printedByCode(c))
		s.followOutput(c, from, from.text)
	case len(c.Unknown) == 0:
	case echoes(c):
		from := s.variables(c, references(strings.Join(c.Unknown, " ")))
		s.followOutput(c, from, ambient.Expand(strings.Join(c.Operands, " "), func(name string) ambient.Value { return c.Variable(name) }))
	case sends(c):
		for _, word := range c.Unknown {
			from := s.variables(c, references(word))
			s.state(from, from.text, exposure(c, word), c.Index)
		}
	}
}

func (s *seeker) dumpsEnvironment(c *ambient.Command) bool {
	switch c.Program {
	case "env":
		runsSomething := c.Index+1 < len(s.commands) && s.commands[c.Index+1].Parent == c
		return !runsSomething && !c.Has("-i", "-", "--ignore-environment", "--help", "--version")
	case "printenv":
		return len(c.Operands) == 0
	case "set":
		return len(c.Args) == 0
	case "export", "declare", "typeset":
		return len(c.Operands) == 0 && !c.Has("-f", "-F")
	}
	return false
}

// printedByCode returns the variables that a command's inline code prints as they are.
func printedByCode(c *ambient.Command) (names []string) {
	for _, code := range c.Code {
		if code.Origin.File != "" || !strings.Contains(code.Text, "process.env") && !strings.Contains(code.Text, "os.environ") && !strings.Contains(code.Text, "os.getenv") {
			continue
		}
		const printer, environment = `(?:^|print\(|log\()(?:dict\(|JSON\.stringify\()?`, `(?:process\.env|os\.environ(?:\.get)?|os\.getenv)`
		for _, match := range regexp.MustCompile(printer+environment+`(?:\.(\w+)|[\[(]['"](\w+)['"][\])])?(?:[,)]|$)`).FindAllStringSubmatch(code.Text, maxHeld) {
			if match[1]+match[2] == "" {
				return c.VariableNames()
			}
			names = append(names, match[1]+match[2])
		}
	}
	return names
}

// variables returns the named variables as env prints them.
func (s *seeker) variables(c *ambient.Command, names []string) (all source) {
	var text strings.Builder
	for _, name := range names {
		if s.variablesRead++; s.variablesRead > maxVariables {
			break
		}
		if value := c.Variable(name).Text; value != "" {
			line := name + "=" + value + "\n"
			text.WriteString(line)
			all.held = append(all.held, scan(line, facts.Secret{Variable: name}, true).held...)
		}
	}
	all.text = text.String()
	return all
}

func valuesOnly(assignments string) string {
	var values strings.Builder
	for line := range strings.Lines(assignments) {
		values.WriteString(line[strings.IndexByte(line, '=')+1:])
	}
	return values.String()
}

// references lists the variables whose whole value is in a word. Those in a substitution belong to its own commands.
func references(word string) (names []string) {
	if start, end := strings.Index(word, "$("), strings.LastIndex(word, ")"); start >= 0 && end > start {
		word = word[:start] + word[end:]
	}
	os.Expand(strings.ReplaceAll(word, "$env:", "$"), func(reference string) string {
		if name, operation, _ := strings.Cut(reference, ":"); operation == "" || strings.ContainsAny(operation[:1], "-?=") {
			names = append(names, name)
		}
		return ""
	})
	return names
}

// exposure tells a login, in a header or before a URL's host, from data.
func exposure(c *ambient.Command, word string) string {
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
