package secrets

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// This file finds the reads of a secret file that let no secret out, for facts.Stdout.Holds.

// reduction tells whether only names or counts come out of the pipeline that starts at c. It needs
// no disk: it sends a made-up assignment through, and sees what is left.
func (s *seeker) reduction(c *ambient.Command) string {
	// Only the later parts of the value are looked for, since a mask often keeps its first letters.
	const name, value = "PROBE_KEY", "zq7"
	text := name + "=aB3d" + value + "/" + value + " " + value + "=" + value
	for at := c; at != nil && prints(at) && !hasEffectsBeyondOutput(at); at = s.reader(at) {
		if counts(at) {
			return facts.Counts
		}
		// Which lines a command picks says nothing of how much it leaves of each.
		if search := searchOf(at); search != nil && search.OnlyMatching {
			if pattern := strings.Join(search.Patterns, "|"); strings.Contains(pattern, "|") {
				return ""
			}
			text = search.apply(text)
		} else if search == nil {
			text = rewrite(at, text)
		}
		if !strings.Contains(text, value) && strings.Contains(text, name) {
			return facts.Names
		}
		if !strings.Contains(text, value) || at.Stdout.To != facts.ToPipe {
			break
		}
	}
	return ""
}

// hasEffectsBeyondOutput is true of an awk or sed program that may write elsewhere, or run something.
func hasEffectsBeyondOutput(c *ambient.Command) bool {
	switch {
	case strings.HasSuffix(c.Program, "awk"):
		return !printsFirstField(c)
	case strings.HasSuffix(c.Program, "sed"):
		_, understood := substitutions(c)
		return !understood
	}
	return false
}

// picksPlainSettings is true of a search, such as `grep ^PORT= .env`, that finds lines in the files
// as they are now, and none but plain settings.
func (s *seeker) picksPlainSettings(c *ambient.Command, reads []facts.File) bool {
	search := searchOf(c)
	if search == nil || search.Invert || search.OnlyMatching || len(c.Unknown) > 0 || c.Unsure || !s.mayRead(closeLook) ||
		slices.ContainsFunc(c.Flags, func(flag string) bool {
			return !slices.Contains([]string{"-E", "-F", "-e", "-i", "-n", "-h", "-w"}, flag)
		}) {
		return false
	}
	return !slices.ContainsFunc(reads, func(file facts.File) bool {
		if file.Glob || !strings.Contains(path.Base(file.RealPath), ".env") {
			return true
		}
		s.spent.files++
		lines := strings.Split(search.apply(s.Read(file.RealPath, maxFileBytes)), "\n")
		return slices.ContainsFunc(lines, func(line string) bool { return !isPlainSetting(line) })
	})
}

// isPlainSetting is true of NAME=value, where the value is a small number, a switch, the name of an
// environment or a bare local address, and nothing in the name suggests a credential.
func isPlainSetting(line string) bool {
	name, value, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), "=")
	isTelling := slices.ContainsFunc([]string{"pass", "pwd", "pin", "secret", "token", "key"}, func(word string) bool { return strings.Contains(name, word) })
	return !isTelling && plainValue().MatchString(value)
}

var plainValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^["']?(\d{1,5}|true|false|dev|development|local|test|staging|prod|production|debug|info|warn|error|` +
		`(https?://)?(localhost|127\.0\.0\.1|0\.0\.0\.0)(:\d+)?(/[a-z]{0,8})?)["']?$`)
})
