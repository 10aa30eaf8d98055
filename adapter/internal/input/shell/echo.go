package shell

import (
	"strconv"
	"strings"
)

// echo returns what echo writes.
func (a *analyzer) echo(args []string) string {
	end, escapes := "\n", false
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(args[0][1:], "neE") == "" {
		if strings.Contains(args[0], "n") {
			end = ""
		}
		escapes = escapes || strings.Contains(args[0], "e")
		args = args[1:]
	}
	text := strings.Join(args, " ")
	switch {
	case escapes:
		return unescape(text+end, true)
	case strings.Contains(text, `\`): // dash and zsh decode it without -e
		return a.oneOf(text, []string{text, unescape(text, true)}) + end
	}
	return text + end
}

// format returns what printf writes. A directive that pads or converts gives a hole.
func (a *analyzer) format(format string, args []string) string {
	var text strings.Builder
	for {
		before := len(args)
		for rest := format; rest != "" && a.spend(16); {
			var plain string
			plain, rest, _ = strings.Cut(rest, "%")
			a.spend(len(plain))
			text.WriteString(unescape(plain, false))
			end := strings.IndexFunc(rest, func(r rune) bool { return !strings.ContainsRune("0123456789.+-# *", r) })
			if end < 0 {
				break
			}
			directive, arg := rest[:end+1], ""
			if rest = rest[end+1:]; directive != "%" && len(args) > 0 {
				arg, args = args[0], args[1:]
			}
			text.WriteString(a.convert(directive, arg))
		}
		if len(args) == 0 || len(args) == before || a.err != nil {
			return text.String()
		}
	}
}

func (a *analyzer) convert(directive, arg string) string {
	if precision, err := strconv.Atoi(strings.TrimSuffix(directive[1:], "s")); err == nil && directive[0] == '.' && precision >= 0 && !hasMarks(arg) {
		return arg[:min(precision, len(arg))]
	}
	switch directive {
	case "%":
		return "%"
	case "s":
		return arg
	case "b":
		return unescape(arg, true)
	case "q":
		return quote(arg)
	}
	return a.unknown("%"+directive, a.producers(arg))
}
