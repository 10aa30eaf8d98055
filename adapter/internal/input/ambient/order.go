package ambient

import (
	"slices"
	"strings"
)

// InOrder reports whether the text shows that each command runs only after those before it have run,
// and whether they must also have succeeded. It errs towards false.
func (c *Call) InOrder() (ran, succeeded bool) {
	text := strings.ReplaceAll(strings.TrimSpace(c.Text), "&&\n", "&&")
	hasAnd, hasList := strings.Contains(text, "&&"), strings.ContainsAny(text, ";\n")
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n;&(", r) }) {
		if slices.Contains([]string{"if", "case", "while", "until", "for", "trap", "!"}, word) {
			return false, false
		}
	}
	inBackground := strings.Contains(strings.NewReplacer("&&", "", ">&", "").Replace(text), "&")
	ran = !strings.Contains(text, "||") && !inBackground && (!hasAnd || !hasList)
	return ran, ran && !hasList
}
