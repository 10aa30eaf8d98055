package powershell

import "strings"

// wordEnds are the characters that end a command's argument.
const wordEnds = " \t\f\v\n,;|&)}"

// bareWord reads one of a command's arguments. It takes at least one byte, unless the text has ended.
func (t *translator) bareWord() value {
	var parts []value
	if t.atAny("({$'\"") || t.at("@(") || t.at("@{") || t.atHereString() {
		closed := !t.at("$")
		if parts = append(parts, t.postfix()); closed && !t.atAny(`\/`) {
			return parts[0]
		}
	}
	for t.rest != "" && !t.atAny(wordEnds+"({") && (len(parts) == 0 || parts[len(parts)-1].constant || !t.at(">")) {
		switch from := t.rest; {
		case t.atAny("'\""):
			parts = append(parts, t.primary())
		case t.take("$("):
			parts = append(parts, t.group(from))
		case t.take("$"):
			parts = append(parts, t.variable())
		case t.take("`\n"):
			return concatenated(parts)
		case t.take("`"):
			parts = append(parts, constant(t.escaped()))
		default:
			parts = append(parts, constant(t.takeUntil(wordEnds+"({'\"$`")))
		}
	}
	if len(parts) == 0 {
		t.rest = t.rest[min(1, len(t.rest)):]
	}
	return concatenated(parts)
}

// concatenated is joined, but leaves a lone list a list, and a tilde after the start a tilde.
func concatenated(parts []value) value {
	if len(parts) == 1 {
		return parts[0]
	}
	for i, part := range parts {
		if i > 0 && part.constant {
			parts[i].text = literal(part.literal)
		}
	}
	return joined(parts, "")
}

// escaped reads the character after a backtick.
func (t *translator) escaped() string {
	switch {
	case t.take("n"):
		return "\n"
	case t.take("t"):
		return "\t"
	}
	return t.takeUntil(wordEnds + "({'\"$`")
}

func (t *translator) atHereString() bool { return t.at("@'") || t.at(`@"`) }

func (t *translator) hereString() value {
	expands := t.at(`@"`)
	t.takeUntil("\n")
	if t.take("\n'@") || t.take("\n\"@") {
		return constant("")
	}
	if t.take("\n"); expands {
		return t.expandable("\n\"@")
	}
	text, rest, closed := strings.Cut(t.rest, "\n'@")
	if t.rest = rest; !closed {
		t.giveUp(text)
	}
	return constant(text)
}

func (t *translator) singleQuoted() value {
	var text strings.Builder
	for {
		part, rest, closed := strings.Cut(t.rest, "'")
		if text.WriteString(part); !closed {
			t.giveUp(part)
		}
		if t.rest = rest; !t.take("'") {
			return constant(text.String())
		}
		text.WriteByte('\'')
	}
}

// expandable reads a string in which variables and $(...) expand.
func (t *translator) expandable(closer string) value {
	var parts []value
	for t.rest != "" {
		switch from := t.rest; {
		case closer == `"` && t.take(`""`):
			parts = append(parts, constant(`"`))
		case t.take(closer):
			return concatenated(append(parts, constant("")))
		case t.take("$("):
			parts = append(parts, t.group(from))
		case t.take("$"):
			parts = append(parts, t.variable())
		case t.take("`"):
			parts = append(parts, constant(t.escaped()))
		default:
			parts = append(parts, constant(t.takeUntil("$`\"\n")))
		}
	}
	t.giveUp("a string without its closing quote")
	return concatenated(parts)
}
