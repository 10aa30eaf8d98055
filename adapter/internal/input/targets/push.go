package targets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// push finds the remote of a git push, and the URLs that git would use for it. There are none if
// they cannot be known.
func (f *finder) push(c *ambient.Command) facts.Target {
	var config git.Config
	branch := ""
	repo, root := f.repository(c)
	if repo != nil {
		config, branch = repo.Config(), cmp.Or(f.selections[branchOf+repo.Root].name, repo.Branch())
	}
	edits := f.gitEdits[root]
	for _, edit := range edits[:min(len(edits), maxGitEdits)] {
		config = edit(config)
	}
	config = slices.Concat(config, givenSettings(c))
	remote := cmp.Or(c.Argument(c.Operands[:min(1, len(c.Operands))]), c.Flag("--repo"))
	if remote.Text == "" {
		name := cmp.Or(config.Get("branch."+branch+".pushremote"), config.Get("remote.pushdefault"), config.Get("branch."+branch+".remote"), onlyRemote(config))
		remote = ambient.Value{Text: cmp.Or(name, "origin"), Source: ambient.FromDefault}
	}
	target := named("git", ambient.Value{Text: withoutLogin(remote.Text), Source: remote.Source})
	if len(edits) > maxGitEdits || f.remotesInDoubt || c.Has("--config-env") || movesConfig(c) {
		return target
	}
	for _, url := range pushURLs(config, remote.Text) {
		target.URLs = append(target.URLs, withoutLogin(url))
	}
	if len(target.URLs) > 0 {
		target.Host = gitHost(target.URLs[0])
	}
	return target
}

// maxGitEdits bounds the commands of one call that change a repository's config.
const maxGitEdits = 64

// repository returns the repository of a git command, or only the root of one that the call creates.
func (f *finder) repository(c *ambient.Command) (repo *git.Repository, root string) {
	if repo = c.Repository(f.repositories); repo == nil || repo.Root != c.Cwd && f.gitEdits[c.Cwd] != nil {
		return nil, c.Cwd
	}
	return repo, repo.Root
}

func movesConfig(c *ambient.Command) bool {
	return slices.ContainsFunc([]string{"HOME", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_PARAMETERS"},
		func(name string) bool { _, set := c.Env[name]; return set })
}

// givenSettings returns what the call sets for this command alone.
func givenSettings(c *ambient.Command) git.Config {
	config := git.SettingsIn(c.Env)
	for _, setting := range c.Options["-c"] {
		key, value, _ := strings.Cut(setting, "=")
		config = append(config, git.NewSetting(key, value))
	}
	return config
}

// onlyRemote names the remote of a repository that has just one, which git then takes for origin.
func onlyRemote(config git.Config) (only string) {
	for _, setting := range config {
		if name, ok := setting.Subsection("remote", "url"); ok && only != "" && name != only {
			return ""
		} else if ok {
			only = name
		}
	}
	return only
}

// pushURLs follows git: a pushurl replaces every url, and pushInsteadOf applies only when there is none.
func pushURLs(config git.Config, remote string) []string {
	values := func(key string) []string {
		all := config.All("remote." + remote + "." + key)
		for i, value := range slices.Backward(all) {
			if value == "" { // an empty value clears the list
				return all[i+1:]
			}
		}
		return all
	}
	urls := values("pushurl")
	if len(urls) == 0 {
		if urls = values("url"); len(urls) == 0 && strings.ContainsAny(remote, "/:.") {
			urls = []string{remote}
		}
		var forPush []string
		for _, url := range urls {
			if rewritten, ok := rewrite(config, "pushinsteadof", url); ok {
				forPush = append(forPush, rewritten)
			}
		}
		if forPush != nil {
			return forPush
		}
	}
	for i, url := range urls {
		urls[i], _ = rewrite(config, "insteadof", url)
	}
	return urls
}

// rewrite replaces the longest prefix that a url.BASE.key names. Among equals, the BASE seen first wins.
func rewrite(config git.Config, key, url string) (rewritten string, ok bool) {
	rewritten, longest, winner := url, -1, 0
	firstSeen := map[string]int{}
	for i, setting := range config {
		base, isRule := setting.Subsection("url", key)
		if !isRule {
			continue
		}
		if _, seen := firstSeen[base]; !seen {
			firstSeen[base] = i
		}
		length := len(setting.Value)
		if strings.HasPrefix(url, setting.Value) && (length > longest || length == longest && firstSeen[base] < winner) {
			rewritten, longest, winner = base+url[length:], length, firstSeen[base]
		}
	}
	return rewritten, longest >= 0
}

// withoutLogin keeps the user of an ssh address, which is no secret.
func withoutLogin(url string) string {
	if rest, isSSH := strings.CutPrefix(url, "ssh://"); isSSH && !strings.Contains(rest[:strings.LastIndexByte(rest, '@')+1], ":") {
		return url
	}
	return address.WithoutCredentials(url)
}

// gitHost returns the host of a URL or of user@host:path, and "" for a path.
func gitHost(url string) string {
	if host, _, isRemote := strings.Cut(url, ":"); !isRemote || strings.Contains(host, "/") || len(host) == 1 {
		return ""
	} else if !address.HasScheme(url) {
		url = host
	}
	return address.Parse(url, "ssh").Host
}
