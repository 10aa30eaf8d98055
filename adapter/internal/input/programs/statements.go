package programs

import (
	"slices"
	"strings"
	"unicode"
)

// HasStatements reports whether table/statements.yaml has a language.
func HasStatements(language string) bool {
	return hasWord("sql mongo redis applescript", language, ' ')
}

// WithStatements adds to a program's effects those of a text in its language, as
// table/statements.yaml gives them.
func WithStatements(effects []string, language, text string) []string {
	entry := builtIn("_" + language)
	if entry == nil {
		return effects
	}
	for _, words := range statements(language, text) {
		spoken, said := speech{words: words}, [][]string(nil)
		for _, p := range entry.phrases {
			if spoken.says(p.text, 0) {
				said = append(said, p.effects)
			}
		}
		if said == nil {
			said = [][]string{entry.otherwise}
		}
		if effects = combine(append(said, effects), ""); slices.Contains(effects, "destroy") {
			break // nothing can add to it
		}
	}
	return effects
}

// WithChange adds change to effects.
func WithChange(effects []string) []string { return combine([][]string{effects, {"change"}}, "") }

// statements cuts a text into the words of each statement.
func statements(language, text string) [][]word {
	all := [][]word{nil}
	isWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(`_$\`, r) }
	endsWithLine := false
	for text != "" {
		last := &all[len(all)-1]
		if len(*last) == 0 && text[0] > ' ' { // \dt and .tables need no semicolon
			endsWithLine = language != "sql" || text[0] == '\\' || endsWithLine || text[0] == '.'
		}
		switch end := strings.IndexFunc(text, func(r rune) bool { return !isWord(r) }); {
		case end != 0:
			if end < 0 {
				end = len(text)
			}
			*last, text = append(*last, word{text: strings.ToLower(text[:end])}), text[end:]
		case text[0] == '\'' || text[0] == '"':
			_, text, _ = strings.Cut(text[1:], text[:1])
		case language == "sql" && strings.HasPrefix(text, "--"):
			_, text, _ = strings.Cut(text, "\n")
		case strings.HasPrefix(text, "/*") && !strings.HasPrefix(text, "/*!"):
			_, text, _ = strings.Cut(text, "*/")
		case text[0] == ';' || text[0] == '\n' && endsWithLine && language != "mongo":
			all, text, endsWithLine = append(all, nil), text[1:], false
		default:
			text = text[1:]
		}
	}
	return slices.DeleteFunc(all, func(words []word) bool { return len(words) == 0 })
}
