package targets

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// ssh names the machine as the command does, and finds its real host in ssh's configuration.
func (f *finder) ssh(c *ambient.Command, url facts.URL) facts.Target {
	name := url.Host
	if strings.Contains(url.URL, "$") { // the host is in lower case, which a variable's name is not
		name = address.Parse(c.Expand(url.URL), "ssh").Host
	}
	host := ""
	for _, option := range c.Values("-o") {
		if keyword, values := sshLine(option); keyword == "hostname" && host == "" {
			host = values[0]
		}
	}
	config := c.Home(".ssh/config")
	if c.Program != "rsync" {
		config = cmp.Or(c.Flag("-F").Text, config)
	}
	host = cmp.Or(host, f.sshHostName(c, c.File(config), name, 1), name)
	target := named("ssh", ambient.Value{Text: name, Source: ambient.FromArgument})
	target.Host = strings.ToLower(strings.ReplaceAll(host, "%h", name))
	return target
}

// sshHostName returns the first HostName that applies to name. Match blocks are skipped, since they
// can run commands.
func (f *finder) sshHostName(c *ambient.Command, config ambient.File, name string, includes int) string {
	const maxLines = 200_000 // for all the commands of a call
	applies := true
	for line := range strings.Lines(config.Text) {
		if f.sshLines++; f.sshLines > maxLines {
			break
		}
		switch keyword, values := sshLine(line); {
		case keyword == "host":
			matches := func(pattern string) bool { ok, _ := path.Match(strings.ToLower(pattern), name); return ok }
			excludes := func(pattern string) bool { return strings.HasPrefix(pattern, "!") && matches(pattern[1:]) }
			applies = slices.ContainsFunc(values, matches) && !slices.ContainsFunc(values, excludes)
		case keyword == "match":
			applies = false
		case keyword == "hostname" && applies:
			return values[0]
		case keyword == "include" && applies && includes > 0:
			for _, included := range f.sshIncludes(c, values) {
				if host := f.sshHostName(c, c.File(included), name, includes-1); host != "" {
					return host
				}
			}
		}
	}
	return ""
}

// sshIncludes returns the files that an Include names. A wildcard counts only in the last part of a path.
func (f *finder) sshIncludes(c *ambient.Command, patterns []string) (files []string) {
	const maxEntries = 64
	for _, pattern := range patterns {
		if !strings.HasPrefix(pattern, "~") {
			pattern = c.Resolver.System.Abs(c.Home(".ssh"), pattern)
		}
		dir, glob := path.Split(c.Path(pattern))
		if !strings.ContainsAny(glob, "*?[") {
			files = append(files, pattern)
			continue
		}
		entries, _ := f.repositories.ReadDir(dir, maxEntries) // ssh too passes over a folder that is not there
		first := len(files)
		for _, entry := range entries {
			if matches, _ := path.Match(glob, entry.Name()); matches {
				files = append(files, dir+entry.Name())
			}
		}
		slices.Sort(files[first:])
	}
	return files
}

// sshLine splits "Keyword value..." or "Keyword=value". A keyword comes with at least one value.
func sshLine(line string) (keyword string, values []string) {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n=\"", r) })
	if comment := slices.IndexFunc(words, func(word string) bool { return word[0] == '#' }); comment >= 0 {
		words = words[:comment]
	}
	if len(words) < 2 {
		return "", nil
	}
	return strings.ToLower(words[0]), words[1:]
}
