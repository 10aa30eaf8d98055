package powershell

import (
	"slices"
	"strings"
)

// value is something that has been read, in each form that bash may need it in.
type value struct {
	// words expands to the value's items, and text to one word. Only one of them is used.
	words, text string
	// command is set for a command or a statement, whose output is the value.
	command string
	// literal is the value, if constant is set.
	literal  string
	constant bool
	// items is set for a list that was written out, and entries for a hash table.
	items   []value
	entries []argument
	// unspaced is set for a list written as a,b.
	unspaced bool
	// variable is the name, in lower case, of the variable or the table.key that it is.
	variable string
	// test is set for a comparison that bash can make, inside [[ ]].
	test string
}

func word(bash string) value { return value{words: bash, text: bash} }

func constant(text string) value {
	v := word(literal(text))
	if rest, ok := strings.CutPrefix(text, "~"); ok && (rest == "" || rest[0] == '/' || rest[0] == '\\') {
		v = word(`"$home"` + literal(rest)) // cmdlets expand it even in quotes
	}
	v.literal, v.constant = text, true
	return v
}

// literal quotes text, but leaves wildcards live, since cmdlets expand them even in quotes.
// A backslash separates names on every system that PowerShell runs on.
func literal(text string) string {
	if strings.ContainsAny(text, "\n;|") || isRegistry(text) {
		return quote(text)
	}
	return strings.ReplaceAll(quote(strings.ReplaceAll(text, `\`, "/")), "*", "'*'")
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func list(items ...value) value {
	v := value{words: wordsOf(items), text: joined(items, " ").text, items: append([]value{}, items...)}
	if len(items) == 1 {
		v.literal, v.constant = items[0].literal, items[0].constant
	}
	return v
}

// each returns the items of a list, or else the value itself.
func (v value) each() []value {
	if v.items != nil {
		return v.items
	}
	return []value{v}
}

func wordsOf(values []value) string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = v.words
	}
	return strings.Join(words, " ")
}

// joined returns values as one string.
func joined(values []value, separator string) value {
	texts, literals := make([]string, len(values)), make([]string, len(values))
	for i, v := range values {
		texts[i], literals[i] = v.text, v.literal
	}
	if !slices.ContainsFunc(values, func(v value) bool { return !v.constant }) {
		return constant(strings.Join(literals, separator))
	}
	if separator != "" {
		separator = quote(separator)
	}
	return word(strings.Join(texts, separator))
}

// output returns what a script prints. It was typed as what has been read since rest was from.
func (t *translator) output(from, script string) value {
	if !t.spend(len(script) / 8) {
		return constant("")
	}
	words := t.site(from) + "$( " + script + "\n)"
	return value{words: words, text: `"` + words + `"`}
}

// run is output for a value that may also stand as a statement.
func (t *translator) run(from, script string) value {
	v := t.output(from, script)
	v.command = script
	return v
}

// compute returns the result of one of Compute's operations.
func (t *translator) compute(from, operation string, operands ...value) value {
	return t.output(from, quote(Operator)+" "+operation+" "+wordsOf(operands))
}

// unknown returns a value that comes from operands in a way that is not followed.
func (t *translator) unknown(from string, operands ...value) value {
	return t.compute(from, "unknown", operands...)
}

// discarded returns the bash that works a value out and prints nothing.
func (v value) discarded() string {
	if v.command != "" {
		return "{ " + v.command + "\n} >/dev/null"
	}
	return "__=(" + v.words + ")"
}

// isTrue and isFalse are both false of a value that is not known.
func (v value) isTrue() bool  { return v.constant && among(v.literal, "True 1") }
func (v value) isFalse() bool { return v.constant && among(v.literal, "False 0") }
