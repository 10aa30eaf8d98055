package makefile

import (
	"strings"
	"unicode/utf8"
)

// expand replaces the references to variables and functions in text.
func (r *run) expand(text string) string {
	if !strings.Contains(text, "$") {
		r.Spend(len(text))
		return text
	}
	var expanded strings.Builder
	r.deeper(func() {
		for text != "" {
			before, rest, _ := strings.Cut(text, "$")
			expanded.WriteString(before)
			reference, after := cutReference(rest)
			// An empty variable beside a slash would name the root or a parent. More likely it is set somewhere unseen.
			value := r.reference(reference, strings.HasSuffix(before, "/") || strings.HasPrefix(after, "/"))
			if !r.Spend(16 + len(text) - len(after) + len(value)) {
				return
			}
			expanded.WriteString(value)
			text = after
		}
	})
	return expanded.String()
}

// cutReference splits what follows a dollar sign into the reference, without its brackets, and the rest.
func cutReference(text string) (reference, rest string) {
	if text == "" || text[0] != '(' && text[0] != '{' {
		_, size := utf8.DecodeRuneInString(text)
		return text[:size], text[size:]
	}
	opener, closer, depth := text[0], ")}"[strings.IndexByte("({", text[0])], 0
	for i := range len(text) {
		switch text[i] {
		case opener:
			depth++
		case closer:
			if depth--; depth == 0 {
				return text[1:i], text[i+1:]
			}
		}
	}
	return text[1:], ""
}

func (r *run) reference(reference string, inPath bool) string {
	if reference == "$" || reference == "" {
		return reference
	}
	if name, arguments := firstWord(reference); name != reference && !strings.ContainsAny(name, "$:") {
		return r.function(name, strings.ReplaceAll(arguments, "\\\n", " "))
	}
	name, edit, _ := cutOutside(reference, ":")
	name = r.expand(name)
	if _, defined := r.lookup(name); !defined && (inPath || !r.IsKnown(name) || r.partial && len(name) > 1) {
		return r.Unknown("$(" + name + ")")
	}
	from, to, edits := cutOutside(edit, "=")
	if !edits {
		return r.value(name)
	}
	if from, to = r.expand(from), r.expand(to); !strings.Contains(from, "%") {
		from, to = "%"+from, "%"+to
	}
	return r.substitute(from, to, r.value(name))
}

// indexOutside finds the first of chars that is not inside a reference.
func indexOutside(text, chars string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '$' {
			_, rest := cutReference(text[i+1:])
			i = len(text) - len(rest) - 1
		} else if strings.IndexByte(chars, text[i]) >= 0 {
			return i
		}
	}
	return -1
}

func cutOutside(text, char string) (before, after string, found bool) {
	if i := indexOutside(text, char); i >= 0 {
		return text[:i], text[i+1:], true
	}
	return text, "", false
}

// splitArguments cuts text at the commas outside brackets, into at most count parts if count is positive.
func splitArguments(text string, count int) []string {
	var arguments []string
	start, depth := 0, 0
	for i := 0; i < len(text) && len(arguments) != count-1; i++ {
		switch text[i] {
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		case ',':
			if depth == 0 {
				arguments, start = append(arguments, text[start:i]), i+1
			}
		}
	}
	return append(arguments, text[start:])
}
