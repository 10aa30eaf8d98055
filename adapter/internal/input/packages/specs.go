package packages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
)

// parse reads one package as its ecosystem writes it. For one that comes from a URL or a git
// repository, Registry is that address. A local path gives nothing.
func parse(ecosystem, spec string) facts.Package {
	spec = strings.TrimSpace(spec)
	if strings.HasPrefix(spec, "file://") {
		_, name, _ := strings.Cut(spec, "#egg=")
		return facts.Package{Name: name}
	}
	if address.HasScheme(spec) || strings.HasPrefix(spec, "git@") && strings.Contains(spec, ":") {
		url, name, _ := strings.Cut(spec, "#egg=")
		return facts.Package{Name: name, Registry: url}
	}
	if spec == "" || strings.ContainsAny(spec[:1], `./\~`) {
		return facts.Package{}
	}
	switch ecosystem {
	case "npm":
		return parseNpm(spec)
	case "pypi":
		return parsePython(spec)
	}
	separator := "@"
	if ecosystem == "gem" {
		separator = ":"
	}
	name, version, _ := strings.Cut(spec, separator)
	if host, _, _ := strings.Cut(name, "/"); isArchive(name) || ecosystem == "go" && !strings.Contains(host, ".") {
		return facts.Package{}
	}
	return facts.Package{Name: name, Version: version}
}

func isArchive(name string) bool {
	return slices.ContainsFunc([]string{".tgz", ".tar.gz", ".tar", ".whl", ".zip", ".gem"}, func(end string) bool { return strings.HasSuffix(name, end) })
}

func parseNpm(spec string) facts.Package {
	name, from := "", spec
	if at := strings.IndexAny(spec[1:], "@:") + 1; at > 0 && spec[at] == '@' {
		name, from = spec[:at], spec[at+1:]
	} else if at == 0 && (spec[0] == '@' || !strings.Contains(spec, "/")) && !isArchive(spec) {
		return facts.Package{Name: spec}
	}
	protocol, rest, hasProtocol := strings.Cut(from, ":")
	codeHosts := map[string]string{"github": "github.com", "gitlab": "gitlab.com", "bitbucket": "bitbucket.org", "gist": "gist.github.com"}
	switch {
	case address.HasScheme(from) || strings.HasPrefix(from, "git@"):
		return facts.Package{Name: name, Registry: from}
	case protocol == "npm" && hasProtocol && rest != "" && !strings.Contains(rest, ":"): // an alias: what is installed is the other package
		return parseNpm(rest)
	case hasProtocol && codeHosts[protocol] != "":
		return facts.Package{Name: name, Registry: "https://" + codeHosts[protocol] + "/" + rest}
	case hasProtocol || isArchive(from) || strings.HasPrefix(from, ".") || strings.HasPrefix(from, "/") || strings.Count(from, "/") > 1 && !strings.Contains(from, "#"):
		return facts.Package{}
	case strings.Contains(from, "/"):
		return facts.Package{Name: name, Registry: "https://" + codeHosts["github"] + "/" + from}
	}
	return facts.Package{Name: name, Version: from}
}

// parsePython gives the name in its normal form, since Flask_Login and flask-login are one package.
func parsePython(spec string) facts.Package {
	spec, _, _ = strings.Cut(spec, ";")
	end := strings.IndexAny(spec+" ", " [<>=!~@(")
	name, rest := spec[:end], strings.TrimSpace(spec[end:])
	if strings.ContainsAny(name, `/\`) || isArchive(name) {
		return facts.Package{}
	}
	if strings.HasPrefix(rest, "[") {
		_, rest, _ = strings.Cut(rest, "]")
	}
	rest = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(rest), "@"))
	name = strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune("-_.", r) }), "-")
	if address.HasScheme(rest) {
		return facts.Package{Name: name, Registry: rest}
	}
	return facts.Package{Name: name, Version: strings.TrimSpace(strings.TrimPrefix(rest, "=="))}
}

// requirements reads a pip requirements file, but not those that it includes.
func requirements(text string) (specs, indexes []string) {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(" "+line, " #")
		line, _, _ = strings.Cut(line, "--hash")
		line = strings.TrimSpace(strings.TrimRight(line, "\\\r\n "))
		end := strings.IndexAny(line+" ", " =")
		switch flag, value := line[:end], strings.TrimLeft(line[end:], " ="); {
		case slices.Contains([]string{"-i", "--index-url", "--extra-index-url", "-f", "--find-links"}, flag):
			indexes = append(indexes, value)
		case flag == "-e" || flag == "--editable":
			specs = append(specs, value)
		case line != "" && line[0] != '-' && (line[end:] == "" || line[end] == ' ' || strings.HasPrefix(line[end:], "==") || strings.ContainsAny(cmp.Or(flag, " "), "<>!~#")):
			specs = append(specs, line) // a NAME=value line is no requirement, and may be a secret
		}
	}
	return specs, indexes
}
