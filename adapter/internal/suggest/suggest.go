// Package suggest tells a mistyped name from a different one.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known name that word was probably meant to be: one that differs only in
// letter case and separators, or by a slip or two of the finger. A known word is no near miss.
func Nearest(word string, known []string) (string, bool) {
	best, bestDistance := "", 0
	for _, name := range known {
		if name == word {
			return "", false
		}
		if distance, near := distance(fold(word), fold(name)); near && (best == "" || distance < bestDistance) {
			best, bestDistance = name, distance
		}
	}
	return best, best != ""
}

// Hint words the fix for an unknown name: the nearest known one, or else all of them.
func Hint(word string, known []string) string {
	if name, ok := Nearest(word, known); ok {
		return `did you mean "` + name + `"?`
	}
	return "use one of " + strings.Join(known, ", ")
}

func fold(word string) string {
	return strings.Map(func(char rune) rune {
		if char == '_' || char == '-' || char == ' ' {
			return -1
		}
		return char
	}, strings.ToLower(word))
}

func distance(word, name string) (int, bool) {
	// Two edits turn most short words into others, so those get one.
	allowed := 1
	if len(name) >= 7 {
		allowed = 2
	}
	edits := levenshtein.ComputeDistance(word, name)
	return edits, edits <= allowed || swapsNeighbours(word, name) || inflects(word, name)
}

func swapsNeighbours(word, name string) bool {
	for i := 0; len(word) == len(name) && i+1 < len(word); i++ {
		if word[:i]+word[i+1:i+2]+word[i:i+1]+word[i+2:] == name {
			return true
		}
	}
	return false
}

// inflects matches denied, denies, denials, allowed, warnings, deferred and the like.
func inflects(word, name string) bool {
	ending, ok := strings.CutPrefix(word, strings.TrimSuffix(name, "y"))
	switch ending {
	case "ed", "red", "ied", "ies", "ial", "ials", "ing", "ings":
		return ok
	}
	return false
}
