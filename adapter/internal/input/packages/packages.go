// Package packages states what a call would install or run from a registry, and the addresses of
// those registries and repositories. The table of programs says which arguments they are.
package packages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// maxStated bounds the packages of one call, and the addresses that are added for them.
const maxStated = 2000

// lister holds the state of one call.
type lister struct {
	out *facts.Facts
	// configured holds the registries that earlier commands have set, by the setting's name.
	configured map[string]string
	urls       map[facts.URL]bool
	isFull     bool
}

// Add states the packages and registries of each command.
func Add(stated *facts.Facts, commands []*ambient.Command) {
	l := &lister{out: stated}
	for _, c := range commands {
		l.noteSetting(c)
		if c.Reading.Ecosystem != "" && !c.Reading.Traits.Has(programs.Inert) && !l.isFull {
			l.addCommand(c)
		} else {
			for _, registry := range c.Reading.Values(programs.Registry) {
				l.addURL(c, registry)
			}
		}
	}
	if l.isFull {
		stated.AddGap(facts.Gap{Kind: facts.GapLimit, Detail: "only the first 2,000 packages are listed", Command: facts.NoCommand})
	}
}

func (l *lister) addCommand(c *ambient.Command) {
	ecosystem, specs, given := c.Reading.Ecosystem, c.Reading.Values(programs.Package), c.Reading.Values(programs.Registry)
	if c.Reading.Traits.Has(programs.Fetches) && len(c.Reading.Rest) > 0 && !c.Has("--package", "--from", "--spec") && (ecosystem != "npm" || !c.Has("-p")) {
		if program := c.Reading.Rest[0]; ecosystem != "npm" || !isInstalled(c, program) {
			specs = append(specs, program)
		} else if len(specs) == 0 {
			return
		}
	}
	if ecosystem == "pypi" {
		for _, name := range c.Values("-r", "--requirement", "--requirements", "--with-requirements") {
			listed, indexes := requirements(c.File(name).Text)
			specs, given = append(specs, listed...), append(given, indexes...)
		}
	}
	main, others := l.registries(c, given)
	// Without a package, it installs those of the project, unless it only runs what is there.
	mainIsUsed := len(specs) == 0 && c.Subcommand != "run" && (ecosystem != "go" || c.Subcommand == "get")
	for _, spec := range specs {
		if l.isFull = len(l.out.Packages) == maxStated; l.isFull {
			return
		}
		found := parse(ecosystem, c.Expand(spec))
		found.Ecosystem, found.Command = ecosystem, c.Index
		if ecosystem == "go" && c.Subcommand != "get" && found.Version == "" || found.Name == "" && found.Registry == "" {
			continue // it is on this machine
		}
		if ecosystem == "gem" || ecosystem == "cargo" {
			found.Version = cmp.Or(found.Version, c.Argument(slices.Concat(c.Options["-v"], c.Options["--version"], c.Options["--vers"])).Text)
		}
		if found.Registry = cmp.Or(found.Registry, l.scoped(c, found)); found.Registry == "" {
			found.Registry, mainIsUsed = main, true
		}
		found.Registry = cmp.Or(l.addURL(c, found.Registry), withoutSecrets(found.Registry))
		l.out.Packages = append(l.out.Packages, found)
	}
	if !mainIsUsed && len(given) == 0 {
		return
	}
	for _, registry := range append(others, main) {
		l.addURL(c, registry)
	}
}

// isInstalled is true of a program that npx finds in the project, and so does not fetch.
func isInstalled(c *ambient.Command, program string) bool {
	if c.Remote || strings.ContainsAny(program, "@/") {
		return false
	}
	return slices.ContainsFunc([]string{c.Cwd, c.Facts.ProjectDir}, func(dir string) bool {
		_, exists := c.Resolver.IsDir(dir + "/node_modules/.bin/" + program)
		return exists
	})
}

// addURL states an address, and returns it as it was stated. It returns "" for a path or a name.
func (l *lister) addURL(c *ambient.Command, text string) string {
	text = strings.TrimPrefix(strings.TrimPrefix(c.Expand(text), "git+"), "sparse+")
	if host, rest, found := strings.Cut(text, ":"); found && !address.HasScheme(text) && strings.Contains(host, "@") {
		text = "ssh://" + host + "/" + rest
	}
	url := address.Parse(withoutSecrets(text), "")
	if !address.HasScheme(text) || url.Scheme == "file" {
		return ""
	}
	url.Command = c.Index
	if l.urls == nil {
		l.urls = map[facts.URL]bool{}
	}
	isNamed := slices.ContainsFunc(c.URLs, func(named facts.URL) bool { return named.Host == url.Host && named.Path == url.Path })
	if l.isFull = l.isFull || len(l.urls) == maxStated; !l.urls[url] && !isNamed && !l.isFull {
		l.urls[url], l.out.URLs = true, append(l.out.URLs, url)
	}
	return url.URL
}

// withoutSecrets drops the login and the query of a URL, which may come from a private file.
func withoutSecrets(url string) string {
	if scheme, rest, found := strings.Cut(url, "://"); found {
		// A password with a slash in it would otherwise pass for the host.
		if login, after, found := strings.Cut(rest, "@"); found && strings.Contains(strings.Split(login, "/")[0], ":") && !hasPort(login) {
			url = scheme + "://" + after
		}
	}
	url, _, _ = strings.Cut(address.WithoutCredentials(url), "?")
	return url
}

// hasPort is true of "host:8080/path".
func hasPort(text string) bool {
	authority, _, found := strings.Cut(text, "/")
	return found && strings.Trim(authority[strings.LastIndexByte(authority, ':')+1:], "0123456789") == ""
}
