package secrets

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// filter returns what a command prints of a text. What is not understood leaves the text whole.
func filter(c *ambient.Command, text string) string {
	search, fromFile := searchOf(c), c.Stdin.Source != "pipe"
	switch {
	case counts(c):
		return ""
	case search != nil:
		return search.apply(text)
	case c.Program == "jq" || c.Program == "gojq" || c.Program == "yq":
		return query(c, text)
	case c.Program == "head" && fromFile && !c.Has("-c", "--bytes"):
		return lineRange(text, 1, lineCount(c))
	case c.Program == "tail" && fromFile && !c.Has("-c", "--bytes") && lineCount(c) > 0:
		return lineRange(text, strings.Count(text, "\n")+1-lineCount(c), 0)
	case c.Program == "head" && len(c.Values("-c", "--bytes")) > 0:
		if size, err := strconv.ParseUint(c.Flag("-c", "--bytes").Text, 10, 31); err == nil {
			return text[:min(int(size), len(text))]
		}
	case c.Program == "sed" && fromFile && c.Has("-n") && len(c.Operands) > 0:
		from, to, _ := strings.Cut(strings.TrimSuffix(c.Operands[0], "p"), ",")
		first, _ := strconv.Atoi(from)
		if last, _ := strconv.Atoi(cmp.Or(to, from)); first > 0 && last >= first {
			return lineRange(text, first, last-first+1)
		}
	}
	return rewrite(c, text)
}

func counts(c *ambient.Command) bool {
	return c.Program == "wc" || searchOf(c) != nil &&
		(c.Has("-c", "-q", "-l", "--count", "--quiet", "--silent", "--files-with-matches", "--files-without-match", "--files", "-Quiet") ||
			c.Has("-L") && c.Program != "rg")
}

// lineCount returns how many lines head or tail prints, or 0 if that is not a plain number.
func lineCount(c *ambient.Command) int {
	given := c.Flag("-n", "--lines").Text
	if given == "" && len(c.Flags) > 0 {
		given = strings.TrimPrefix(c.Args[0], "-")
	}
	count, _ := strconv.ParseUint(cmp.Or(given, "10"), 10, 31)
	return int(count)
}

// lineRange returns count lines, or all if count is 0, from the line numbered first.
func lineRange(text string, first, count int) string {
	lines := strings.Split(text, "\n")
	if lines = lines[min(max(first, 1)-1, len(lines)):]; count > 0 {
		lines = lines[:min(count, len(lines))]
	}
	return strings.Join(lines, "\n")
}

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

// query understands the jq programs that end in keys or the like, and those that are one plain path.
func query(c *ambient.Command, text string) string {
	if len(c.Operands) == 0 || strings.Contains(c.Operands[0], ",") {
		return text
	}
	stages := strings.Split(c.Operands[0], "|")
	last, _, _ := strings.Cut(strings.TrimSuffix(strings.TrimSpace(stages[len(stages)-1]), "[]"), "(")
	if slices.Contains([]string{"keys", "keys_unsorted", "length", "type", "has", "empty", ".key"}, last) {
		return ""
	}
	names := strings.Split(strings.TrimSpace(stages[0]), ".")
	if names[0] != "" || strings.ContainsAny(strings.TrimSpace(stages[0]), ` []()"?/*$=`) {
		return text
	}
	for _, name := range names[1:] {
		var object map[string]json.RawMessage
		if name == "" || json.Unmarshal([]byte(text), &object) != nil {
			break
		}
		text = string(object[name])
	}
	return text
}
