package inline

import (
	"slices"
	"strings"
)

// scanSQL finds the shell escapes of database clients: psql's and mysql's \!, sqlite's .shell.
// It also finds the files that they are told to run.
func scanSQL(code string) []Effect {
	var effects []Effect
	includes := []string{`\i`, `\ir`, `\include`, `\.`, ".read", "source"}
	for line := range strings.Lines(code) {
		for _, escape := range [...]string{`\!`, ".shell ", ".system ", "system "} {
			if command, ok := strings.CutPrefix(strings.TrimSpace(line), escape); ok {
				effects = append(effects, Effect{Kind: Shell, Words: []string{command}})
			}
		}
		if words := strings.Fields(strings.TrimRight(line, "; \n")); len(words) == 2 && slices.Contains(includes, strings.ToLower(words[0])) {
			effects = append(effects, Effect{Kind: Include, Words: []string{strings.Trim(words[1], `'"`)}})
		}
	}
	return effects
}

// scanSed finds the sed commands that leave the stream: e runs a command, r and w name a file.
func scanSed(script, unknown string) []Effect {
	var effects []Effect
	for script != "" {
		command := script[0]
		script = script[1:]
		switch command {
		case '/':
			script = skipDelimited(script, '/')
		case '\\':
			if script != "" {
				script = skipDelimited(script[1:], script[0])
			}
		case 's', 'y':
			if script != "" {
				script = skipDelimited(skipDelimited(script[1:], script[0]), script[0])
				script = strings.TrimLeft(script, "gpiImM0123456789") // an e or w flag is read as that command
			}
		case 'a', 'i', 'c', '#':
			script = skipDelimited(script, '\n')
		case ':', 'b', 't', 'T':
			script = strings.TrimLeftFunc(script, func(r rune) bool { return r != ';' && r != '\n' })
		case 'e', 'r', 'R', 'w', 'W':
			argument, rest, _ := strings.Cut(script, "\n")
			script = rest
			effects = append(effects, sedEffect(command, strings.TrimSpace(argument), unknown))
		}
	}
	return effects
}

func sedEffect(command byte, argument, unknown string) Effect {
	switch {
	case command == 'e' && len(argument) <= len("gp"): // it runs the line being edited
		return Effect{Kind: Shell, Words: []string{unknown}}
	case command == 'e':
		return Effect{Kind: Shell, Words: []string{argument}}
	case command == 'r' || command == 'R':
		return Effect{Kind: Read, Words: []string{argument}}
	}
	return Effect{Kind: Write, Words: []string{argument}}
}

// skipDelimited returns what follows the first delimiter that is not escaped.
func skipDelimited(text string, delimiter byte) string {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case delimiter:
			return text[i+1:]
		case '\\':
			i++
		}
	}
	return ""
}
