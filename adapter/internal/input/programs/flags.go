package programs

import (
	"cmp"
	"slices"
	"strings"
)

// flag is how a program reads one flag.
type flag struct {
	// roles has one role for each value that it takes.
	roles []string
	// attachedOnly is true when the next argument is never the value.
	attachedOnly bool
	trait        Trait
}

func (f flag) takesValue() bool { return len(f.roles) > 0 }

// role is that of the flag's first value.
func (f flag) role() Role {
	if !f.takesValue() {
		return ""
	}
	return Role(f.roles[0])
}

// flagSet maps the names of flags to how they are read.
type flagSet map[string]flag

// findFlag looks in several sets, the last one first.
func findFlag(sets []flagSet, name string) (flag, bool) {
	for _, set := range slices.Backward(sets) {
		if f, ok := set[name]; ok {
			return f, true
		}
	}
	return flag{}, false
}

// completeFlag returns the one listed flag that starts with prefix, or else prefix itself.
func completeFlag(sets []flagSet, prefix string, ignoreCase bool) string {
	var matches []string
	for _, set := range sets {
		for name := range set {
			if len(name) < len(prefix) {
				continue
			}
			if head := name[:len(prefix)]; head != prefix && (!ignoreCase || !strings.EqualFold(head, prefix)) {
				continue
			}
			if len(name) == len(prefix) {
				return name
			}
			if !slices.Contains(matches, name) {
				matches = append(matches, name)
			}
		}
	}
	if len(matches) == 1 {
		return matches[0]
	}
	return prefix
}

// readFlags reads arg, and any values after it, if it is a flag or a cluster of them.
func (p *parser) readFlags(arg string) bool {
	name, value, attached := strings.Cut(arg, "=")
	switch {
	case p.Traits.Has(slashFlags) && len(arg) > 1 && arg[0] == '/' && isSlashFlags(arg):
		for name := range strings.SplitSeq(strings.TrimLeft(strings.ToLower(arg), "/"), "/") {
			p.addFlag("/"+name, "", false)
		}
	case len(arg) < 2 || arg[0] != '-' && (arg[0] != '+' || !p.Traits.Has(plusFlags)):
		if _, listed := findFlag(p.flagSets, name); !listed || !attached && arg != "-" {
			return false
		}
		p.addFlag(name, value, attached)
	case p.Traits.Has(cmdlet):
		name, value, attached = strings.Cut(arg, ":")
		p.addFlag(completeFlag(p.flagSets, name, true), value, attached)
	case arg[1] == '-' && p.Traits.Has(abbreviates):
		p.addFlag(completeFlag(p.flagSets, name, false), value, attached)
	case arg[1] == '-' || p.isWholeFlag(name):
		p.addFlag(name, value, attached)
	default:
		p.readCluster(arg[:1], arg[1:])
	}
	return true
}

// isSlashFlags tells /s, /s/q, //c (as Git Bash needs it) and /grant:x from a path.
func isSlashFlags(arg string) bool {
	arg = strings.TrimLeft(arg, "/")
	if !strings.Contains(arg, "/") {
		return arg != "" && !strings.ContainsAny(arg, `.*\`)
	}
	return len(arg) == 2*strings.Count(arg, "/")+1
}

func (p *parser) isWholeFlag(name string) bool {
	if _, listed := findFlag(p.flagSets, name); listed && len(name) > 2 {
		return true
	}
	const longestGuessedCluster = len("-abcd")
	return p.Traits.Has(wholeFlags) || strings.Trim(name[1:], "0123456789") == "" && len(name) > 2 ||
		p.guessesFlags && len(name) > longestGuessedCluster
}

func (p *parser) readCluster(sign, letters string) {
	for letters != "" {
		name, rest := sign+letters[:1], letters[1:]
		if letters[0] >= 0x80 {
			return
		}
		if f, _ := findFlag(p.flagSets, name); f.takesValue() || rest != "" && !isAlphanumeric(rest[0]) {
			if rest != "=" { // which is the value itself, as in cut -d=
				p.addFlag(name, strings.TrimPrefix(rest, "="), rest != "")
			} else {
				p.addFlag(name, rest, true)
			}
			return
		}
		if rest != "" { // only the last of a cluster can take the next argument
			p.noteFlag(name)
		} else {
			p.addFlag(name, "", false)
		}
		letters = rest
	}
}

func isSuffix(arg string) bool { return arg == "" || arg[0] == '.' && !strings.Contains(arg, "/") }

func isAlphanumeric(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// noteFlag records that a flag is given.
func (p *parser) noteFlag(name string) (f flag, listed bool) {
	f, listed = findFlag(p.flagSets, name)
	p.Traits |= f.trait
	if !p.seen[name] {
		p.seen[name] = true
		p.Flags = append(p.Flags, name)
		p.chooseMode()
	}
	return f, listed
}

// addFlag records a flag, and takes the values that it still needs from the remaining arguments.
func (p *parser) addFlag(name, value string, attached bool) {
	f, listed := p.noteFlag(name)
	switch {
	case listed || attached || len(p.rest) == 0 || strings.HasPrefix(p.rest[0], "-"):
	case slices.Contains(p.valued, name):
		f.roles = []string{string(Text)}
	default:
		p.doubtful, p.suspect = len(p.rest), cmp.Or(p.suspect, name)
	}
	var values []string
	if attached {
		values = append(values, value)
	}
	if f.role() == suffix && !attached && len(p.rest) > 0 && isSuffix(p.rest[0]) {
		values = append(values, p.next())
	}
	if f.takesValue() && !f.attachedOnly {
		for len(values) < len(f.roles) && len(p.rest) > 0 {
			values = append(values, p.next())
		}
	}
	if len(values) > 0 {
		p.Options[name] = append(p.Options[name], values...)
	}
	if role := f.role(); role.takesRest() {
		p.takeRest(role, values)
	} else if len(values) > 0 || role == Placeholder {
		p.given = append(p.given, givenFlag{name, f, values})
	}
}
