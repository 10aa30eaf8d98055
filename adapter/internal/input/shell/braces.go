package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

const (
	// maxSequence is the longest {1..n} that is written out. A longer one is an unknown number.
	maxSequence = 256
	// maxBraces bounds the braces in one word, since splitting them costs their square.
	maxBraces = 256
)

// ExpandBraces returns the words that a pattern such as *.{ts,tsx} stands for.
func ExpandBraces(text string) ([]string, error) {
	a := &analyzer{holeIndex: map[string]int{}}
	var words []string
	for _, parts := range a.braces(&syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{Value: withoutMarks(text)}}}) {
		words = append(words, a.render((&syntax.Word{Parts: parts}).Lit()))
	}
	return words, a.err
}

// braces returns the parts of each word that brace expansion makes of word.
func (a *analyzer) braces(word *syntax.Word) [][]syntax.WordPart {
	count := 0
	for _, part := range word.Parts {
		if literal, ok := part.(*syntax.Lit); ok {
			count += strings.Count(literal.Value, "{")
		}
	}
	if count == 0 {
		return [][]syntax.WordPart{word.Parts}
	}
	if count > maxBraces {
		a.refuse("a word has more than %d braces", maxBraces)
		return nil
	}
	split := &syntax.Word{Parts: slices.Clone(word.Parts)}
	syntax.SplitBraces(split)
	return a.product(split.Parts)
}

func (a *analyzer) product(parts []syntax.WordPart) [][]syntax.WordPart {
	words := [][]syntax.WordPart{nil}
	for _, part := range parts {
		endings := [][]syntax.WordPart{{part}}
		if brace, ok := part.(*syntax.BraceExp); ok {
			endings = a.alternatives(brace)
		}
		if len(words)*len(endings) > maxBraceWords {
			a.refuse("braces expand past the limit of %d words", maxBraceWords)
		}
		var longer [][]syntax.WordPart
		for _, word := range words {
			for _, ending := range endings {
				if !a.spend(16 * (len(word) + len(ending))) {
					return nil
				}
				longer = append(longer, a.joinParts(word, ending))
			}
		}
		words = longer
	}
	return words
}

// joinParts appends ending to word. Literals that meet become one, so that ~{,/x} keeps its home.
func (a *analyzer) joinParts(word, ending []syntax.WordPart) []syntax.WordPart {
	if len(word) > 0 && len(ending) > 0 {
		left, leftOK := word[len(word)-1].(*syntax.Lit)
		right, rightOK := ending[0].(*syntax.Lit)
		if leftOK && rightOK && a.spend(len(left.Value)+len(right.Value)) {
			return slices.Concat(word[:len(word)-1], []syntax.WordPart{&syntax.Lit{Value: left.Value + right.Value}}, ending[1:])
		}
	}
	return slices.Concat(word, ending)
}

func (a *analyzer) alternatives(brace *syntax.BraceExp) [][]syntax.WordPart {
	var words [][]syntax.WordPart
	if brace.Sequence {
		for _, item := range a.sequence(brace.Elems) {
			words = append(words, []syntax.WordPart{&syntax.Lit{Value: item}})
		}
		return words
	}
	for _, element := range brace.Elems {
		words = append(words, a.product(element.Parts)...)
	}
	return words
}

// sequence lists {1..9}, {01..10..2} or {a..z}.
func (a *analyzer) sequence(elements []*syntax.Word) []string {
	first, last, step, format := elements[0].Lit(), elements[1].Lit(), int64(1), "%d"
	from, fromErr := strconv.ParseInt(first, 10, 32)
	to, toErr := strconv.ParseInt(last, 10, 32)
	switch {
	case fromErr != nil && len(first) == 1 && len(last) == 1:
		from, to, format, fromErr, toErr = int64(first[0]), int64(last[0]), "%c", nil, nil
	case len(first) > 1 && first[0] == '0', len(last) > 1 && last[0] == '0':
		format = "%0" + strconv.Itoa(max(len(first), len(last))) + "d"
	}
	if len(elements) > 2 {
		step, _ = strconv.ParseInt(elements[2].Lit(), 10, 32)
		step = max(step, -step, 1)
	}
	count := max(to-from, from-to)/step + 1
	if fromErr != nil || toErr != nil || count > maxSequence || len(first)+len(last) > maxSourceBytes {
		return []string{a.unknown("{"+first+".."+last+"}", nil)}
	}
	if to < from {
		step = -step
	}
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, from+int64(i)*step)
	}
	return items
}
