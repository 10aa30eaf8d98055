package git

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
)

// maxIncludes bounds the files that one config may include, at all depths together.
const maxIncludes = 64

// Setting is one line of a config. In Key, the section and the name are in lower case, and a
// subsection is as it was written: remote.Fork.pushurl.
type Setting struct{ Key, Value string }

// Config holds settings in the order in which git reads them, so the last one wins.
type Config []Setting

// NewSetting makes a setting from a key in any letter case, as `git -c` takes it.
func NewSetting(key, value string) Setting {
	first, last := strings.Index(key, ".")+1, strings.LastIndex(key, ".")+1
	return Setting{strings.ToLower(key[:first]) + key[first:last] + strings.ToLower(key[last:]), value}
}

// All returns every value of a key.
func (c Config) All(key string) []string {
	var values []string
	for _, setting := range c {
		if setting.Key == key {
			values = append(values, setting.Value)
		}
	}
	return values
}

// Get returns the value of a key that wins, or "".
func (c Config) Get(key string) string {
	if values := c.All(key); len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

// IsOn reports whether a key is set to true.
func (c Config) IsOn(key string) bool { return isTrue(c.Get(key)) }

func isTrue(value string) bool {
	return !slices.Contains([]string{"", "0", "false", "no", "off"}, strings.ToLower(value))
}

// Subsection returns "origin" for the section "remote" and the name "url", if the key is remote.origin.url.
func (s Setting) Subsection(section, name string) (string, bool) {
	rest, inSection := strings.CutPrefix(s.Key, section+".")
	subsection, named := strings.CutSuffix(rest, "."+name)
	return subsection, inSection && named
}

// LocalConfig returns the repository's own config file, without what it includes.
func (repo *Repository) LocalConfig() Config {
	if repo.local == nil {
		repo.local = parseConfig(repo.reader.text(repo.commonDir + "/config"))
	}
	return repo.local
}

// Config returns all that git would read here: the system's, the user's, the repository's and the
// work tree's files with their includes, and GIT_CONFIG_COUNT. Clone it before appending to it.
func (repo *Repository) Config() Config {
	if repo.config != nil {
		return repo.config
	}
	// A hasconfig: condition looks at the remotes of all files, so those must be read first.
	loader := configLoader{repo: repo}
	if repo.config = loader.loadAll(); loader.needsRemotes {
		repo.config = (&configLoader{repo: repo, firstPass: repo.config}).loadAll()
	}
	return repo.config
}

func (repo *Repository) configFiles() []string {
	r := repo.reader
	var files []string
	if !isTrue(r.variables["GIT_CONFIG_NOSYSTEM"]) {
		files = append(files, cmp.Or(r.variables["GIT_CONFIG_SYSTEM"], "/etc/gitconfig"))
	}
	if global, ok := r.variables["GIT_CONFIG_GLOBAL"]; ok {
		files = append(files, global)
	} else {
		files = append(files, r.userFile("config"), r.home+"/.gitconfig")
	}
	files = append(files, repo.commonDir+"/config")
	if repo.LocalConfig().IsOn("extensions.worktreeconfig") {
		files = append(files, repo.gitDir+"/config.worktree")
	}
	return files
}

func (r *Reader) userFile(name string) string {
	return cmp.Or(r.variables["XDG_CONFIG_HOME"], r.home+"/.config") + "/git/" + name
}

// locate resolves a path that a config gives.
func (r *Reader) locate(dir, name string) string {
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		dir, name = r.home, rest
	}
	return r.system.Abs(dir, name)
}

type configLoader struct {
	repo              *Repository
	loaded, firstPass Config
	includes          int
	needsRemotes      bool
}

func (l *configLoader) loadAll() Config {
	l.loaded = Config{}
	for _, file := range l.repo.configFiles() {
		l.load(file)
	}
	return append(l.loaded, SettingsIn(l.repo.reader.variables)...)
}

// SettingsIn returns the settings that GIT_CONFIG_COUNT and its numbered variables give.
func SettingsIn(variables map[string]string) (config Config) {
	count, _ := strconv.Atoi(variables["GIT_CONFIG_COUNT"])
	for i := range min(count, len(variables)) {
		number := strconv.Itoa(i)
		config = append(config, NewSetting(variables["GIT_CONFIG_KEY_"+number], variables["GIT_CONFIG_VALUE_"+number]))
	}
	return config
}

func (l *configLoader) load(file string) {
	for _, setting := range parseConfig(l.repo.reader.text(file)) {
		l.loaded = append(l.loaded, setting)
		condition, conditional := setting.Subsection("includeif", "path")
		if l.includes < maxIncludes && (setting.Key == "include.path" || conditional && l.holds(condition, path.Dir(file))) {
			l.includes++
			l.load(l.repo.reader.locate(path.Dir(file), setting.Value))
		}
	}
}

// holds decides the condition of an includeIf section in a file of dir.
func (l *configLoader) holds(condition, dir string) bool {
	kind, pattern, _ := strings.Cut(condition, ":")
	if strings.HasSuffix(pattern, "/") {
		pattern += "**"
	}
	switch kind {
	case "onbranch":
		return matches(pattern, l.repo.Branch())
	case "hasconfig":
		l.needsRemotes = true
		return slices.ContainsFunc(l.firstPass, func(setting Setting) bool {
			_, isURL := setting.Subsection("remote", "url")
			return isURL && matches(strings.TrimPrefix(pattern, "remote.*.url:"), setting.Value)
		})
	case "gitdir", "gitdir/i":
		if strings.HasPrefix(pattern, "~/") || strings.HasPrefix(pattern, "./") {
			pattern = l.repo.reader.locate(dir, pattern)
		} else if !l.repo.reader.system.IsAbs(pattern) {
			pattern = "**/" + pattern
		}
		return matches(pattern, l.repo.gitDir) || kind == "gitdir/i" && matches(strings.ToLower(pattern), strings.ToLower(l.repo.gitDir))
	}
	return false
}
