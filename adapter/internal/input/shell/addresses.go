package shell

import (
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// useAddresses states the machines that an invocation reaches.
func (a *analyzer) useAddresses(in *invocation) {
	for _, use := range in.Uses {
		text := use.Value
		switch {
		case use.Role == programs.URL, (use.Role == programs.Path || use.Role == programs.Repo) && address.HasScheme(text):
			a.fetch(in, text)
		case use.Role == programs.Repo && a.isRemotePath(text):
			a.addURL(a.remoteURL(text), in.owner)
		case use.Role == programs.Host && in.Traits.Has(programs.Secure):
			a.addURL(address.Parse(a.render(text), "ssh"), in.owner)
		case use.Role == programs.Host:
			a.addURL(address.Parse(a.render(text), "tcp"), in.owner)
		case use.Role == programs.Socket:
			a.useSocket(in, text)
		}
	}
}

func (a *analyzer) fetch(in *invocation, text string) {
	if len(text) > len("file:") && strings.EqualFold(text[:len("file:/")], "file:/") {
		text = "file:///" + strings.TrimLeft(strings.TrimPrefix(text[len("file:"):], "//localhost"), "/")
	}
	url := address.Parse(a.render(text), "http")
	a.addURL(url, in.owner)
	if url.Scheme == "file" {
		a.touch(in, facts.Read, withoutMarks(url.Path), false)
	}
	if !in.Traits.Has(programs.Saves) || len(in.Values(programs.Save)) > 0 || in.HasFlag("--spider") {
		return
	}
	name, _, _ := strings.Cut(strings.ReplaceAll(text, globMark, ""), "?")
	if name = baseOf(name); url.Path == "" && !hasHoles(name) || name == "" {
		name = "index.html"
	}
	a.write(in, path.Join(append(in.Values(programs.SaveDir), ".", name)...))
}

// useSocket reads one of socat's addresses.
func (a *analyzer) useSocket(in *invocation, text string) {
	kind, rest, _ := strings.Cut(text, ":")
	rest, _, _ = strings.Cut(rest, ",")
	switch kind = strings.TrimRight(strings.ToLower(kind), "46"); kind {
	case "tcp", "udp", "tcp-connect", "openssl", "ssl":
		a.addURL(address.Parse(a.render(rest), "tcp"), in.owner)
	case "exec", "system":
		a.runBeside(in, strings.Trim(rest, `'"`))
	case "open", "file", "gopen":
		a.touch(in, facts.Read, rest, false)
	case "create", "creat":
		a.write(in, rest)
	default:
		if rest == "" && looksLikePath(text) {
			a.touch(in, facts.Read, text, false)
		}
	}
}

// reach states the address of an operand such as host:path, and reports whether it is one.
func (a *analyzer) reach(in *invocation, name string) bool {
	if !in.Traits.Has(programs.RemotePaths) || !a.isRemotePath(name) {
		return false
	}
	if address.HasScheme(name) || in.Traits.Has(programs.Secure) {
		a.addURL(a.remoteURL(name), in.owner)
	}
	return true
}

func (a *analyzer) isRemotePath(name string) bool {
	host, _, found := strings.Cut(name, ":")
	isDrive := len(host) == 1 && a.resolver.System == paths.Windows
	return found && host != "" && !isDrive && !strings.Contains(host, "/")
}

func (a *analyzer) remoteURL(name string) facts.URL {
	if name = a.render(name); !address.HasScheme(name) {
		host, rest, _ := strings.Cut(name, ":")
		name = host + "/" + strings.TrimPrefix(rest, "/")
	}
	return address.Parse(name, "ssh")
}
