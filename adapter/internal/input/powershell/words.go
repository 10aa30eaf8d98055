package powershell

import "strings"

// word reads one argument. It always takes at least one byte, unless the text has ended.
func (t *translator) word() word {
	source := t.rest
	var bash strings.Builder
	bare := true
	for t.rest != "" && !strings.ContainsAny(t.rest[:1], " \t\n,;|&)}>") {
		part, isBare := t.part()
		bash.WriteString(part)
		bare = bare && isBare
	}
	if bash.Len() == 0 {
		t.rest = t.rest[min(1, len(t.rest)):]
		return word{bash: "''"}
	}
	if !bare {
		return word{bash: bash.String()}
	}
	return word{bash: bash.String(), plain: strings.ReplaceAll(source[:len(source)-len(t.rest)], "`", "")}
}

func (t *translator) part() (bash string, bare bool) {
	switch source := t.rest; {
	case t.take("@'"):
		var text string
		text, t.rest, _ = strings.Cut(t.rest, "\n'@")
		return quote(text), false
	case t.take(`@"`):
		return t.expandable("\n\"@"), false
	case t.take("'"):
		return literal(t.singleQuoted()), false
	case t.take(`"`):
		return t.expandable(`"`), false
	case t.take("$("), t.take("@("), t.take("("):
		return t.members(source, `"$(`+t.statements(')')+"\n)\""), false
	case t.take("@{"), t.take("{"):
		script := t.statements('}')
		if block := source[:len(source)-len(t.rest)]; strings.Contains(block, "=") { // what it assigns is lost
			t.giveUp(block)
		}
		return `"$(` + script + "\n)\"" + unknownValue, false
	case t.rest[0] == '$':
		return t.members(source, t.variable()), false
	case t.rest[0] == '[' && strings.Contains(t.rest[:min(len(t.rest), maxTypeBytes)], "]::"):
		_, t.rest, _ = strings.Cut(t.rest, "]")
		return t.members(source, unknownValue), false
	case t.take("`") && t.rest == "":
		return "''", true
	}
	text := t.takeUntil(" \t\n,;|&)}>({'\"$`")
	if home, ok := strings.CutPrefix(text, "~"); ok {
		return `"$HOME"` + literal(home), false
	}
	return literal(text), true
}

const maxTypeBytes = 100

// takeUntil takes one byte, and then all before the first of stops.
func (t *translator) takeUntil(stops string) string {
	text := t.rest
	if end := strings.IndexAny(text[1:], stops); end >= 0 {
		text = text[:1+end]
	}
	t.rest = t.rest[len(text):]
	return text
}

// literal quotes text, but leaves wildcards live, since cmdlets expand them even in quotes.
// A backslash separates names on every system that PowerShell runs on.
func literal(text string) string {
	if strings.ContainsAny(text, "\n;|") {
		return quote(text)
	}
	quoted := quote(strings.ReplaceAll(text, `\`, "/"))
	return strings.ReplaceAll(quoted, "*", "'*'")
}

func (t *translator) singleQuoted() string {
	var text strings.Builder
	for {
		part, rest, _ := strings.Cut(t.rest, "'")
		text.WriteString(part)
		if t.rest = rest; !t.take("'") {
			return text.String()
		}
		text.WriteByte('\'')
	}
}

// expandable reads a string in which variables and $(...) expand.
func (t *translator) expandable(closer string) string {
	var bash strings.Builder
	bash.WriteString("''")
	for t.rest != "" {
		switch {
		case closer == `"` && t.take(`""`):
			bash.WriteString(`'"'`)
		case t.take(closer):
			return bash.String()
		case t.take("$("):
			bash.WriteString(`"$(` + t.statements(')') + "\n)\"")
		case t.rest[0] == '$':
			bash.WriteString(t.variable())
		case t.take("`n"):
			bash.WriteString("'\n'")
		case t.take("`") && t.rest == "":
		default:
			bash.WriteString(literal(t.takeUntil("$`\"\n")))
		}
	}
	t.giveUp("a string without its closing quote")
	return bash.String()
}

func (t *translator) variable() string {
	t.rest = t.rest[1:]
	name := variableName(t.rest)
	if t.take("{") {
		name, t.rest, _ = strings.Cut(t.rest, "}")
	} else {
		t.rest = t.rest[len(name):]
	}
	switch strings.ToLower(name) {
	case "":
		return "'$'"
	case "null":
		return "/dev/null"
	case "true", "false":
		return name
	case "profile":
		return `"$HOME"/Documents/PowerShell/Microsoft.PowerShell_profile.ps1`
	case "env:systemroot", "env:windir":
		return "C:/Windows"
	case "env:systemdrive":
		return "C:"
	case "env:programfiles":
		return "'C:/Program Files'"
	case "env:appdata":
		return `"$HOME"/AppData/Roaming`
	case "env:localappdata":
		return `"$HOME"/AppData/Local`
	}
	return `"$` + bashName(name) + `"`
}

func variableName(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return r != ':' && !isNameRune(r) })
	if end < 0 {
		return text
	}
	return text[:end]
}

func isNameRune(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r|0x20 && r|0x20 <= 'z'
}

// bashName returns the bash variable for a PowerShell one, whose case does not matter.
func bashName(name string) string {
	name, inEnv := strings.CutPrefix(strings.ToUpper(name), "ENV:")
	switch {
	case name == "HOME", name == "USERPROFILE" && inEnv:
		return "HOME"
	case (name == "TEMP" || name == "TMP") && inEnv:
		return "TMPDIR"
	case name == "PWD":
		return name
	case !inEnv:
		name = strings.ToLower(name)
	}
	name = strings.Map(func(r rune) rune {
		if isNameRune(r) {
			return r
		}
		return '_'
	}, name)
	if name == "" || name[0] <= '9' {
		return "_" + name
	}
	return name
}

// members reads .Name and ::Name(...) after a value. A property keeps the value's origin.
func (t *translator) members(source, value string) string {
	var bash strings.Builder
	bash.WriteString(value)
	for len(t.rest) > 1 && isNameRune(rune(t.rest[1])) && t.take(".") || t.take("::") {
		name := variableName(t.rest)
		t.rest = t.rest[len(name):]
		if !t.take("(") {
			bash.WriteString(unknownValue)
			continue
		}
		words := t.arguments()
		t.giveUp(source[:len(source)-len(t.rest)])
		bash.WriteString(`"$(` + method(name, words) + `)"`)
	}
	return bash.String()
}

// method returns the command that stands for a method call: the cmdlet that does the same, if
// it is one of the few that download or use a file, and otherwise a program called .Name.
func method(name string, args []word) string {
	switch lower := strings.ToLower(name); {
	case lower == "downloadfile" && len(args) == 2:
		return "Invoke-WebRequest " + args[0].bash + " -OutFile " + args[1].bash
	case strings.HasPrefix(lower, "download"):
		return "Invoke-WebRequest " + join(args)
	case lower == "delete" && len(args) == 2:
		return "Remove-Item -Recurse " + args[0].bash
	case lower == "delete":
		return "Remove-Item " + join(args)
	case strings.HasPrefix(lower, "readall"):
		return "Get-Content " + join(args)
	case strings.HasPrefix(lower, "writeall"), strings.HasPrefix(lower, "appendall"):
		return "Set-Content " + join(args)
	}
	return quote("."+name) + " " + join(args)
}

// arguments reads a method's arguments and its closing bracket.
func (t *translator) arguments() []word {
	if t.depth++; t.depth > maxDepth {
		t.rest = ""
	}
	words, _ := t.words()
	t.depth--
	t.take(")")
	return words
}
