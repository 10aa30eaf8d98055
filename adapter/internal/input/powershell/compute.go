package powershell

import (
	"path"
	"strconv"
	"strings"
)

// Operator is the command by which a translation asks for Compute. It is no program.
const Operator = "(operator)"

// Compute returns the items that an operation on strings gives, or false if they cannot be known.
// It runs during the analysis, when variables have their values.
func Compute(operation string, operands []string) ([]string, bool) {
	const maxOperandBytes = 4096
	if len(operands) == 0 || len(strings.Join(operands, " ")) > maxOperandBytes && operation != "fields" {
		return nil, false
	}
	first, rest := operands[0], operands[1:]
	switch operation {
	case "fields": // as a Windows program splits its command line
		return unquoted(cmdWords(strings.Join(operands, " "))), true
	case "join":
		return []string{strings.Join(rest, first)}, true
	case "format":
		var pairs []string
		for i, operand := range rest {
			pairs = append(pairs, "{"+strconv.Itoa(i)+"}", operand)
		}
		return []string{strings.NewReplacer(pairs...).Replace(first)}, !strings.Contains(first, "{0:")
	case "parent":
		dir, _ := path.Split(strings.TrimRight(first, "/"))
		return []string{path.Clean(dir)}, dir != "" && len(rest) == 0
	}
	return nil, false
}

func unquoted(words []string) []string {
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, `"`, "")
	}
	return words
}
