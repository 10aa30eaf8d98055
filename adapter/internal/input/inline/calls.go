package inline

import (
	"slices"
	"strings"
)

// imported notes the module after import, from or require.
func (s *scanner) imported(i int) {
	name := s.at(i + 1)
	if name.is("(") {
		name = s.at(i + 2)
	}
	startsLine := i == 0 || s.at(i-1).is("\n") || s.at(i-1).is(";")
	if s.language == "python" && startsLine && (name.kind == nameToken || name.is(".")) || s.language == "javascript" && name.kind == stringToken {
		s.add(Import, s.fill(name.text))
	}
}

// request reads a call that fetches a URL, and states its method if that is DELETE.
func (s *scanner) request(entry function, name string, args [][]token) {
	deletes := name == "delete"
	if first := s.text(args[0]); len(args) > 1 && len(first) <= len("OPTIONS") && strings.ToUpper(first) == first && first != s.Unknown {
		deletes, args = first == "DELETE", args[1:]
	}
	for _, arg := range args[1:] {
		deletes = deletes || slices.ContainsFunc(arg, func(t token) bool { return t.kind == stringToken && strings.EqualFold(t.text, "DELETE") }) &&
			slices.ContainsFunc(arg, func(t token) bool { return t.text == "method" })
	}
	switch url := s.text(args[0]); {
	case url == "", entry.literalOnly && !strings.HasPrefix(url, "http://") && !strings.HasPrefix(url, "https://"):
	case deletes:
		s.effects = append(s.effects, Effect{Kind: Fetch, Words: []string{url}, Method: "DELETE"})
	case !strings.HasPrefix(url, s.Unknown):
		s.add(Fetch, url)
	}
}

// query states SQL that can remove data. A DELETE with an unknown part may have its WHERE there.
func (s *scanner) query(text string) {
	switch verb := strings.ToLower(strings.Fields(text + " .")[0]); verb {
	case "drop", "truncate", "alter":
		s.add(Query, text)
	case "delete", "update":
		if !strings.Contains(text, s.Unknown) {
			s.add(Query, text)
		}
	}
}
