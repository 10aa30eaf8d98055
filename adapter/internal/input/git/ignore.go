package git

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// ignoreRule is one line of an ignore file.
type ignoreRule struct {
	// dir is the folder of the rule's file, from the root and with a final slash, or "".
	dir, pattern                string
	negated, dirsOnly, anchored bool
}

// Ignored reports whether the ignore files cover a path, or a folder above it. Git still follows
// such a file if it is tracked.
func (repo *Repository) Ignored(abs string, isDir bool) bool {
	name, inside := repo.Name(abs)
	if !inside || name == "" {
		return false
	}
	for i := range len(name) {
		if name[i] == '/' && repo.excludes(name[:i], true) {
			return true
		}
	}
	return repo.excludes(name, isDir)
}

// excludes asks the rules about one name, whatever they say of the folders above it.
func (repo *Repository) excludes(name string, isDir bool) bool {
	dir, _ := path.Split(name)
	for _, rule := range slices.Backward(repo.ignoreRules(dir)) {
		if rule.covers(name, isDir) {
			return !rule.negated
		}
	}
	return false
}

func (rule ignoreRule) covers(name string, isDir bool) bool {
	subject := path.Base(name)
	if rule.anchored {
		subject = name[len(rule.dir):]
	}
	return (isDir || !rule.dirsOnly) && matches(rule.pattern, subject)
}

// Matches reports whether one line of an ignore file at the root would cover a path, or a folder above it.
func (repo *Repository) Matches(line, abs string) bool {
	name, _ := repo.Name(abs)
	info, err := repo.reader.disk.Lstat(abs)
	for isDir := err == nil && info.IsDir(); name != "." && name != ""; name, isDir = path.Dir(name), true {
		if slices.ContainsFunc(parseIgnore("", line), func(rule ignoreRule) bool { return rule.covers(name, isDir) }) {
			return true
		}
	}
	return false
}

// ignoreRules returns the rules that hold in a folder, the weakest first.
func (repo *Repository) ignoreRules(dir string) []ignoreRule {
	rules, known := repo.ignores[dir]
	if known {
		return rules
	}
	r := repo.reader
	if dir == "" {
		users := r.locate(repo.Root, cmp.Or(repo.Config().Get("core.excludesfile"), r.userFile("ignore")))
		rules = parseIgnore("", r.text(users)+"\n"+r.text(repo.commonDir+"/info/exclude"))
	} else {
		parent, _ := path.Split(dir[:len(dir)-1])
		rules = slices.Clip(repo.ignoreRules(parent))
	}
	rules = append(rules, parseIgnore(dir, r.text(repo.abs(dir+".gitignore")))...)
	repo.ignores[dir] = rules
	return rules
}

func parseIgnore(dir, text string) []ignoreRule {
	var rules []ignoreRule
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \r\n"); line == "" || line[0] == '#' {
			continue
		}
		if strings.HasSuffix(line, `\`) { // it kept a final space
			line += " "
		}
		rule := ignoreRule{dir: dir}
		line, rule.negated = strings.CutPrefix(line, "!")
		line, rule.dirsOnly = strings.CutSuffix(line, "/")
		rule.pattern, rule.anchored = strings.TrimPrefix(line, "/"), strings.Contains(line, "/")
		rules = append(rules, rule)
	}
	return rules
}

// matches is git's glob: * stays inside one name, and ** stands for any number of names.
func matches(pattern, name string) bool {
	if !strings.ContainsAny(pattern, `*?[\`) {
		return pattern == name
	}
	if strings.HasSuffix(pattern, "/**") { // all that is inside, but not the folder
		pattern += "/*"
	}
	globs, names := strings.Split(strings.ReplaceAll(pattern, "[!", "[^"), "/"), strings.Split(name, "/")
	// After a mismatch, only the last ** needs to take one more name.
	g, n, afterStars, taken := 0, 0, -1, 0
	for n < len(names) {
		switch {
		case g < len(globs) && globs[g] == "**":
			g++
			afterStars, taken = g, n
		case g < len(globs) && matchesName(globs[g], names[n]):
			g, n = g+1, n+1
		case afterStars >= 0:
			taken++
			g, n = afterStars, taken
		default:
			return false
		}
	}
	return g == len(globs)
}

func matchesName(glob, name string) bool {
	matched, _ := path.Match(glob, name) // git too takes a malformed pattern as no match
	return matched
}
