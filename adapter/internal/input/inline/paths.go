package inline

import (
	"path"
	"strings"
)

func (s *scanner) withHome(name string) string {
	if name == "~" || strings.HasPrefix(name, "~/") {
		return s.Home + name[1:]
	}
	return name
}

func (s *scanner) parent(name string) string {
	if strings.Contains(name, s.Unknown) {
		return s.Unknown
	}
	return path.Join(name, "..")
}

// pattern marks the wildcards in a path as live.
func (s *scanner) pattern(name string) string { return strings.Replace(name, "*", s.Wildcard+"*", 1) }

// chained is members for a call's value. rest starts inside the call's brackets.
func (s *scanner) chained(value string, rest []token) string {
	depth := 0
	for i, t := range rest {
		if depth += t.nesting(); depth < 0 {
			return s.members(value, rest[i+1:])
		}
	}
	return value
}

// members returns what becomes of a path through the members of pathlib's Path that follow it, as in .parent.glob("*").
func (s *scanner) members(value string, rest []token) string {
	if len(rest) < 2 {
		return value
	}
	inside := rest[min(3, len(rest)):]
	switch name := rest[1].text; name {
	case "parent":
		return s.members(s.parent(value), rest[2:])
	case "expanduser":
		value = s.withHome(value)
	case "resolve", "absolute":
	case "iterdir":
		value += s.pattern("/*")
	case "joinpath", "glob", "rglob":
		below := ""
		if name == "rglob" {
			below = "/**"
		}
		for _, arg := range split(inside) {
			below += "/" + s.text(arg)
		}
		if name != "joinpath" {
			below = s.pattern(below)
		}
		value += below
	default:
		return s.Unknown
	}
	return s.chained(value, inside)
}
