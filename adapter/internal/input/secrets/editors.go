package secrets

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// rewrite applies the commands that change each line by itself: cut, sed and awk.
func rewrite(c *ambient.Command, text string) string {
	var change func(line string) string
	switch {
	case c.Program == "cut" && !c.Has("--complement"):
		change = func(line string) string { return cut(c, line) }
	case strings.HasSuffix(c.Program, "awk") && printsFirstField(c):
		change = func(line string) string { name, _, _ := strings.Cut(line, "="); return name }
	case strings.HasSuffix(c.Program, "sed"):
		steps, understood := substitutions(c)
		if !understood {
			return text
		}
		change = func(line string) string {
			for _, step := range steps {
				line = step(line)
			}
			return line
		}
	default:
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = change(line)
	}
	return strings.Join(lines, "\n")
}

// cut understands only a list that starts a line: 1, 1-8 or -8.
func cut(c *ambient.Command, line string) string {
	list, separator := c.Flag("-c", "-b", "--characters", "--bytes").Text, ""
	if list == "" {
		list, separator = c.Flag("-f", "--fields").Text, cmp.Or(c.Flag("-d", "--delimiter").Text, "\t")
	}
	last, err := strconv.ParseUint(strings.TrimPrefix(strings.TrimPrefix(list, "1-"), "-"), 10, 16)
	if err != nil || last > 1 && !strings.Contains(list, "-") {
		return line
	}
	parts := strings.SplitN(line, separator, int(last)+1)
	return strings.Join(parts[:min(int(last), len(parts))], separator)
}

// printsFirstField is true of awk -F= '{print $1}', with any test before it and any text or length beside it.
func printsFirstField(c *ambient.Command) bool {
	if c.Flag("-F", "--field-separator").Text != "=" || len(c.Operands) == 0 || c.Has("-f", "-e") {
		return false
	}
	const test, part = `(?:!?/[^/]*/|NF|\$1|[\s&|!=~<>\d]|"[^"]*")*`, `\$1|"[^"]*"|length\(\$\d\)|[\s,]`
	return regexp.MustCompile(`^` + test + `\{\s*printf?(?:` + part + `)+;?\s*\}\s*$`).MatchString(c.Operands[0])
}

// substitutions reads a sed script that does nothing but s/this/that/ and delete lines.
func substitutions(c *ambient.Command) (steps []func(string) string, understood bool) {
	const maxSubstitutions = 8
	scripts := c.Values("-e", "--expression")
	if len(scripts) == 0 && !c.Has("-f", "--file") {
		scripts = c.Operands[:min(1, len(c.Operands))]
	}
	for rest := strings.Join(scripts, ";"); ; {
		if rest = strings.TrimLeft(rest, "; \n"); len(rest) < len("//d") || len(steps) == maxSubstitutions {
			return steps, rest == "" && len(steps) > 0
		}
		if parts := strings.SplitN(rest, "/", 3); len(parts) == 3 && parts[0] == "" && strings.HasPrefix(parts[2], "d") {
			rest = parts[2][1:]
			continue
		}
		parts := strings.SplitN(rest[2:], rest[1:2], 3)
		if rest[0] != 's' || len(parts) < 3 || strings.Contains(parts[1], "&") {
			return nil, false
		}
		pattern, replacement := parts[0], strings.NewReplacer("$", "", `\1`, "${1}", `\2`, "${2}", `\3`, "${3}").Replace(parts[1])
		if !c.Has("-E", "-r", "--regexp-extended") {
			pattern = fromBasic(pattern)
		}
		rest = strings.TrimLeft(parts[2], "gpiI")
		if strings.ContainsAny(parts[2][:len(parts[2])-len(rest)], "iI") {
			pattern = "(?i)" + pattern
		}
		expression, err := regexp.Compile(pattern)
		// Each use of a group can double a line.
		if err != nil || len(rest)+len(pattern)+len(replacement) > maxPatternBytes || strings.Count(replacement, "$") > 2 || strings.Contains(replacement, `\`) {
			return nil, false
		}
		isGlobal := strings.Contains(parts[2][:len(parts[2])-len(rest)], "g")
		steps = append(steps, func(line string) string {
			if match := expression.FindStringSubmatchIndex(line); match != nil && !isGlobal {
				return line[:match[0]] + string(expression.ExpandString(nil, replacement, line, match)) + line[match[1]:]
			}
			if len(line)*len(replacement) > maxFileBytes {
				return line
			}
			return expression.ReplaceAllString(line, replacement)
		})
	}
}
