package secrets

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// Search is what grep, or a tool like it, is told to look for.
type Search struct {
	// Patterns are in the syntax of package regexp.
	Patterns                         []string
	IgnoreCase, Invert, OnlyMatching bool
	// Before and After count the lines of context.
	Before, After int
	// Globs pick file names, or with a leading ! leave names out.
	Globs                    []string
	SkipsHidden, HeedsIgnore bool

	expression *regexp.Regexp
}

// searchOf reads a search's arguments. It returns nil for any other command.
func searchOf(c *ambient.Command) *Search {
	// Without one of these flags, git searches only what it tracks.
	isGit := c.Program == "git" && c.Subcommand == "grep" && c.Has("--no-index", "--untracked")
	isGrep := isGit || strings.HasSuffix(c.Program, "grep")
	if !isGrep && !slices.Contains([]string{"rg", "ag", "ack", "Select-String"}, c.Program) || c.Program == "pgrep" {
		return nil
	}
	lines := func(flags ...string) int {
		count, _ := strconv.Atoi(cmp.Or(c.Flag(flags...), c.Flag("-C", "--context")).Text)
		return count
	}
	search := &Search{
		IgnoreCase: c.Has("-i", "--ignore-case", "-S", "--smart-case") || c.Program == "ag" || c.Program == "Select-String",
		Invert:     c.Has("-v", "--invert-match", "-NotMatch"), OnlyMatching: c.Has("-o", "--only-matching"),
		Before: lines("-B", "--before-context"), After: lines("-A", "--after-context"),
		Globs: c.Values("--include", "-g", "--glob", "--iglob"),
	}
	for _, glob := range c.Values("--exclude", "--exclude-dir") {
		search.Globs = append(search.Globs, "!"+glob)
	}
	if isGit {
		search.HeedsIgnore = !c.Has("--no-exclude-standard") && c.Has("--untracked", "--exclude-standard")
	}
	if !isGrep {
		unrestricted := strings.Contains(" "+strings.Join(c.Args, " "), " -uu") || c.Program == "ag" && c.Has("-u")
		search.SkipsHidden = !c.Has("--hidden", "-.") && !unrestricted
		search.HeedsIgnore = !c.Has("-u", "--no-ignore", "--no-ignore-vcs", "--unrestricted")
		for _, kind := range c.Values("-t", "--type") {
			search.Globs = append(search.Globs, "*."+kind)
		}
	}
	patterns := c.Values("-e", "--regexp", "-Pattern")
	if len(patterns) == 0 && !c.Has("-f", "--file") {
		patterns = c.Operands[:min(1, len(c.Operands))]
	}
	for _, pattern := range patterns {
		switch {
		case slices.Contains(c.Unknown, pattern), c.Has("--not"):
			pattern = ""
		case c.Has("-F", "--fixed-strings") || c.Program == "fgrep":
			pattern = regexp.QuoteMeta(pattern)
		case isGrep && c.Program != "egrep" && !c.Has("-E", "-P", "--extended-regexp", "--perl-regexp"):
			pattern = fromBasic(pattern)
		default: // package regexp has no lookahead, and a plain group prints no less
			pattern = strings.ReplaceAll(pattern, "(?=", "(?:")
		}
		if c.Has("-w", "--word-regexp") {
			pattern = `\b(?:` + pattern + `)\b`
		}
		search.Patterns = append(search.Patterns, pattern)
	}
	return search
}

// fromBasic translates a POSIX basic regular expression, in which a backslash makes | and its kind special.
func fromBasic(pattern string) string {
	pairs := []string{`\\`, `\\`, `\<`, `\b`, `\>`, `\b`}
	for _, special := range []string{"|", "(", ")", "{", "}", "+", "?"} {
		pairs = append(pairs, `\`+special, special, special, `\`+special)
	}
	return strings.NewReplacer(pairs...).Replace(pattern)
}

// maxPatternBytes bounds an expression, since matching costs its length times the text's.
const maxPatternBytes = 1024

// compile takes a pattern that it cannot read to match every line whole.
func compile(pattern string) *regexp.Regexp {
	if expression, err := regexp.Compile(pattern); err == nil && len(pattern) <= maxPatternBytes {
		return expression
	}
	return regexp.MustCompile(".*")
}

// seeksSecrets is true when the pattern itself suggests that credentials would match.
func (s *Search) seeksSecrets() bool {
	pattern := strings.ToLower(strings.Join(s.Patterns, "|"))
	return len(pattern) <= 2 || slices.ContainsFunc(
		[]string{"token", "secret", "key", "passw", "credential", "bearer", "_url", "dsn", "ghp_", "sk-", "akia"},
		func(word string) bool { return strings.Contains(pattern, word) })
}

func (s *Search) skipsFolder(dir string) bool {
	return s.SkipsHidden && strings.HasPrefix(path.Base(dir), ".") || s.hasGlob("!", dir)
}

func (s *Search) picks(file string) bool {
	if s.hasGlob("!", file) {
		return false
	}
	if slices.ContainsFunc(s.Globs, func(glob string) bool { return !strings.HasPrefix(glob, "!") }) {
		return s.hasGlob("", file)
	}
	return !s.SkipsHidden || !strings.HasPrefix(path.Base(file), ".")
}

// hasGlob compares only the last name of a glob and of a path.
func (s *Search) hasGlob(sign, name string) bool {
	return slices.ContainsFunc(s.Globs, func(glob string) bool {
		glob, signed := strings.CutPrefix(glob, sign)
		head, rest, _ := strings.Cut(path.Base(strings.TrimSuffix(glob, "/**")), "{")
		choices, tail, _ := strings.Cut(rest, "}")
		return signed && slices.ContainsFunc(strings.Split(choices, ","), func(choice string) bool {
			matches, _ := path.Match(head+choice+tail, path.Base(name))
			return matches
		})
	})
}

// apply returns what the search prints of a text.
func (s *Search) apply(text string) string {
	if s.expression == nil {
		pattern := strings.Join(s.Patterns, "|")
		if s.IgnoreCase {
			pattern = "(?i)" + pattern
		}
		s.expression = compile(pattern)
	}
	var printed []string
	lines, next := strings.Split(text, "\n"), 0
	for i, line := range lines {
		switch {
		case s.OnlyMatching:
			printed = append(printed, s.expression.FindAllString(line, -1)...)
		case s.expression.MatchString(line) != s.Invert:
			end := max(next, i+1+min(max(0, s.After), len(lines)-i-1))
			printed, next = append(printed, lines[max(next, i-max(0, s.Before)):end]...), end
		}
	}
	return strings.Join(printed, "\n")
}
