package powershell

import "strings"

// equals returns the inside of a bash [[ ]] that compares a variable with a plain word as -eq does,
// ignoring case. For any other operands it returns "".
func equals(subject, wanted value) string {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	text := strings.ToLower(wanted.literal)
	if subject.variable == "" || subject.variable == "args" || !wanted.constant || text == "true" || text == "false" ||
		!strings.ContainsAny(text, letters) || strings.Trim(text, letters+"0123456789_-") != "" {
		return ""
	}
	var pattern strings.Builder
	for _, letter := range strings.Split(text, "") {
		pattern.WriteString("[" + letter + strings.TrimLeft(strings.ToUpper(letter), letter) + "]")
	}
	return subject.text + " == " + pattern.String()
}

// asTest returns the bash that succeeds when a value is true, or "" if there is none.
func (v value) asTest() string {
	switch {
	case v.test != "":
		return "[[ " + v.test + " ]]"
	case v.variable != "" && v.command == "" && !strings.Contains(v.text, "$("):
		return "[[ " + v.text + " && " + v.text + " != False && " + v.text + " != 0 ]]"
	}
	return ""
}
