package inline

import (
	"cmp"
	"slices"
	"strings"
)

// Besides its value, a variable may hold what a later request needs, under its name and one of these.
const (
	baseSuffix   = " base"
	methodSuffix = " method"
)

// noteRequest keeps the base URL of the HTTP client, or the method in the options, that a variable is given.
func (s *scanner) noteRequest(name string, value []token) {
	base := s.option(value, "baseURL", "base_url", "prefixUrl")
	if i := slices.IndexFunc(value, func(t token) bool { return t.text == "HTTPSConnection" || t.text == "HTTPConnection" }); i >= 0 {
		if args := split(value[min(i+2, len(value)):]); len(args) > 0 {
			base = "https://" + s.text(args[0])
		}
	}
	for suffix, found := range map[string]string{baseSuffix: base, methodSuffix: s.option(value, "method")} {
		if delete(s.variables, name+suffix); found != "" {
			s.variables[name+suffix] = []string{found}
		}
	}
}

// option returns the value after the first of some keys, as in method: "GET" or method="GET".
func (s *scanner) option(tokens []token, keys ...string) string {
	for i, t := range tokens[:max(0, len(tokens)-1)] {
		if !slices.Contains(keys, t.text) {
			continue
		}
		if next := tokens[i+1]; next.is(",") || next.is("}") { // JavaScript's { method }
			return s.text(tokens[i : i+1])
		} else if value := split(tokens[i+2:]); len(value) > 0 && (next.is(":") || next.is("=")) {
			return s.text(value[0])
		}
	}
	return ""
}

// request reads a call that fetches a URL, and states its method if that is DELETE.
func (s *scanner) request(entry function, owner, name string, args [][]token) {
	method := name
	if first := s.text(args[0]); len(args) > 1 && len(first) <= len("OPTIONS") && strings.ToUpper(first) == first && first != s.Unknown {
		method, args = first, args[1:]
	}
	url := s.urlOf(args[0])
	for _, arg := range args {
		if given := s.option(arg, "method"); given != "" && given != s.Unknown {
			method = given
		} else if len(arg) == 1 && s.variables[arg[0].text+methodSuffix] != nil {
			method = s.variables[arg[0].text+methodSuffix][0]
		}
	}
	if base := s.variables[owner+baseSuffix]; base != nil && !isAbsoluteURL(url) {
		url = below(base[0], url)
	}
	switch {
	case url == "", entry.literalOnly && !isAbsoluteURL(url):
	case strings.EqualFold(method, "DELETE"):
		s.effects = append(s.effects, Effect{Kind: Fetch, Words: []string{url}, Method: "DELETE"})
	case !strings.HasPrefix(url, s.Unknown):
		s.add(Fetch, url)
	}
}

// urlOf returns the URL that an argument is, or that it holds as options.
func (s *scanner) urlOf(arg []token) string {
	if len(arg) < 2 || !arg[0].is("{") && !arg[1].is("=") {
		return s.text(arg)
	}
	if host := s.option(arg, "hostname", "host"); host != "" {
		return "https://" + host + s.option(arg, "path")
	}
	return cmp.Or(s.option(arg, "url"), s.text(arg))
}

// newURL returns the value of JavaScript's new URL(url) or new URL(path, base).
func (s *scanner) newURL(args [][]token) string {
	if len(args) == 0 {
		return s.Unknown
	}
	url := s.text(args[0])
	if len(args) > 1 && !isAbsoluteURL(url) {
		return below(s.text(args[1]), url)
	}
	return url
}

func below(base, path string) string {
	return strings.TrimSuffix(base, "/") + "/" + strings.TrimPrefix(path, "/")
}

func isAbsoluteURL(text string) bool {
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}

// mutation states a string that is a GraphQL mutation, alone or inside JSON.
func (s *scanner) mutation(text string) {
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "mutation") || strings.HasPrefix(start, "{") {
		s.add(GraphQL, text)
	}
}
