package secrets

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// filter returns what a command prints of a text. What is not understood leaves the text whole.
func filter(c *ambient.Command, text string) string {
	search, fromFile := searchOf(c), c.Stdin.Source != "pipe"
	switch {
	case counts(c):
		return ""
	case search != nil:
		return search.apply(text)
	case isQuery(c):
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
	// With a value, -c is git's own flag for a setting.
	return output(c) == programs.Summary || searchOf(c) != nil &&
		(c.Has("-c") && len(c.Options["-c"]) == 0 || c.Has("-q", "-l", "--name-only", "--count", "--quiet", "--silent", "--files-with-matches", "--files-without-match", "--files", "-Quiet") ||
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
