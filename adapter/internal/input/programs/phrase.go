package programs

import (
	"slices"
	"strings"
)

// phrase gives effects to the commands that say it, as in "compose ... down -v|--volumes".
// The notation is that of the pack's lib.phrase, and $ says that no word follows.
type phrase struct {
	text    string
	effects []string
}

// word is a command's subcommand, or one of its operands.
type word struct {
	text string
	// mayBeValue is true after a flag that the table lacks, which may have taken it.
	mayBeValue bool
	// passedOn is true for what belongs to a command or a script that the program runs.
	passedOn bool
}

// otherVerbs stop "...": in "instances describe delete", delete is a name.
const otherVerbs = "describe exec get help list read show"

// speech is a command as phrases see it.
type speech struct {
	// words are in lower case.
	words []word
	// flags holds each flag and argument, alone and as flag=value.
	flags      []string
	ignoreCase bool
}

// says reports whether the command says a phrase, from its word number start.
func (s *speech) says(text string, start int) bool {
	var words, flags []string
	for token := range strings.FieldsSeq(text) {
		if isFlagToken(token) {
			flags = append(flags, token)
		} else {
			words = append(words, strings.ToLower(token))
		}
	}
	return startsWith(s.words[min(start, len(s.words)):], words) && !slices.ContainsFunc(flags, func(token string) bool {
		if s.ignoreCase {
			token = strings.ToLower(token)
		}
		choices, barred := strings.CutPrefix(token, "!")
		return barred == slices.ContainsFunc(s.flags, func(given string) bool { return matchesAny(choices, given) })
	})
}

// isFlagToken tells -v, !-n and Windows's /create from a word such as /dev/*.
func isFlagToken(token string) bool {
	first, _, _ := strings.Cut(token, "|")
	return token[0] == '-' || token[0] == '!' || len(first) > 1 && first[0] == '/' && !strings.ContainsAny(first[1:], "/*.")
}

// startsWith reports whether words start with the tokens. It tries both readings of each word
// that may be a flag's value, by keeping every position that the tokens so far can reach.
func startsWith(words []word, tokens []string) bool {
	reached := make([]bool, len(words)+1)
	reached[0] = true
	for _, token := range tokens {
		for i, w := range words {
			if reached[i] && (w.mayBeValue || token == "..." && !hasWord(otherVerbs, w.text, ' ')) {
				reached[i+1] = true
			}
		}
		if token == "$" {
			return reached[len(words)]
		}
		if token == "..." {
			continue
		}
		for i, w := range slices.Backward(words) {
			reached[i+1] = reached[i] && matchesAny(token, w.text)
		}
		if reached[0] = false; !slices.Contains(reached, true) {
			return false
		}
	}
	return true
}

// matchesAny reports whether text is one of the choices that | divides, where * is any text.
func matchesAny(choices, text string) bool {
	for choice := range strings.SplitSeq(choices, "|") {
		if matches(choice, text) {
			return true
		}
	}
	return false
}

func matches(pattern, text string) bool {
	part, pattern, starred := strings.Cut(pattern, "*")
	text, ok := strings.CutPrefix(text, part)
	if !ok || !starred {
		return ok && text == ""
	}
	for {
		if part, pattern, starred = strings.Cut(pattern, "*"); !starred {
			return strings.HasSuffix(text, part)
		}
		if _, text, ok = strings.Cut(text, part); !ok {
			return false
		}
	}
}
