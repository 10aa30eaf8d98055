package powershell

import (
	"slices"
	"strings"
)

func isKeyword(name string) bool {
	return slices.Contains(strings.Fields("switch function filter param class trap return throw"), strings.ToLower(name))
}

// control reads one clause of if, try or a loop. Each clause stands alone, as a block that may
// or may not run, so no condition needs to be understood.
func (t *translator) control() (string, bool) {
	keyword := strings.ToLower(variableName(t.rest))
	rest := strings.TrimLeft(t.rest[len(variableName(t.rest)):], " \t\n")
	opener, closer := "if [[ 1 ]]; then", "fi"
	switch keyword {
	case "if", "elseif", "foreach", "for", "while", "until":
		if !strings.HasPrefix(rest, "(") {
			return "", false
		}
	case "else", "try", "catch", "finally", "do":
	default:
		return "", false
	}
	if keyword == "for" || keyword == "while" || keyword == "do" {
		opener, closer = "while [[ 1 ]]; do", "done"
	}
	header := ""
	if t.rest = rest; t.take("(") {
		name := t.loopVariable()
		if header = t.statements(')'); name != "" {
			header, opener, closer = "", "for "+name+" in $("+header+"\n); do", "done"
		}
	}
	if t.rest = strings.TrimLeft(t.rest, " \t\n"); keyword == "catch" && t.take("[") {
		_, t.rest, _ = strings.Cut(t.rest, "]")
		t.skipSpace()
	}
	body := ""
	if t.take("{") {
		body = t.statements('}')
	}
	return "{ " + header + "\n" + opener + " [[ 1 ]]\n" + body + "\n" + closer + "; }", true
}

// loopVariable reads the "$name in" of foreach.
func (t *translator) loopVariable() string {
	rest, ok := strings.CutPrefix(strings.TrimLeft(t.rest, " "), "$")
	name := variableName(rest)
	if rest = rest[len(name):]; !ok || len(rest) < len(" in ") || !strings.EqualFold(rest[:len(" in ")], " in ") {
		return ""
	}
	t.rest = rest[len(" in "):]
	return bashName(name)
}

// isPlain reports whether an expression only lists or compares values, and so changes nothing.
func isPlain(words []word) bool {
	if !slices.ContainsFunc(words, func(w word) bool { return w.plain != "" }) {
		return true
	}
	operators := strings.Fields("-eq -ne -gt -ge -lt -le -like -notlike -match -notmatch -contains -notcontains -in -notin -and -or -not !")
	return slices.ContainsFunc(words, func(w word) bool { return slices.Contains(operators, strings.ToLower(w.plain)) }) &&
		!slices.ContainsFunc(words, func(w word) bool { return strings.Contains(w.plain, "=") })
}
