package audit

import (
	"encoding/json"
	"strings"

	"github.com/regohook/regohook/adapter/internal/audit/redact"
)

// jsonString is one string in a JSON document.
type jsonString struct {
	// start and end include the quotes.
	start, end int
	value      string
	isKey      bool
	// label is the key that a value stands under, or the flag before it in a list.
	label string
}

// eachString visits the strings of a valid JSON document in order, and returns its depth.
// Building a tree for this would cost more than the rest of logging.
func eachString(document []byte, visit func(jsonString)) (deepest int) {
	text := string(document)
	depth, key, previous := 0, "", ""
	// vault is the depth of the object of secrets that the walk is in, or 0.
	vault := 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '{', '[':
			depth++
			if deepest = max(deepest, depth); vault == 0 && text[at] == '{' && redact.HoldsSecrets(key) {
				vault = depth
			}
		case '}', ']':
			if depth, key, previous = depth-1, "", ""; depth < vault {
				vault = 0
			}
		case '"':
			found := stringAt(document, text, at)
			if found.isKey = strings.HasPrefix(strings.TrimLeft(text[found.end:], " \t\r\n"), ":"); found.isKey {
				if found.value == "value" && key == "name" && redact.HoldsSecrets(previous) {
					key, previous = previous, "" // {"name": "PASSWORD", "value": "x"}
				} else {
					key, previous = found.value, ""
				}
			} else {
				if found.label = key; vault > 0 {
					found.label = "secret"
				} else if strings.HasPrefix(previous, "--") {
					found.label = previous
				}
				previous = found.value
			}
			visit(found)
			at = found.end - 1
		}
	}
	return deepest
}

// replaceStrings returns the document with each string as replace gives it.
func replaceStrings(document []byte, replace func(jsonString) string) []byte {
	var replaced []byte
	from := 0
	eachString(document, func(text jsonString) {
		if kept := replace(text); kept != text.value {
			literal, _ := json.Marshal(kept) // a string always encodes
			replaced, from = append(append(replaced, document[from:text.start]...), literal...), text.end
		}
	})
	if from == 0 {
		return document
	}
	return append(replaced, document[from:]...)
}

func stringAt(document []byte, text string, start int) jsonString {
	end, escaped := start+1, false
	for ; text[end] != '"'; end++ {
		if text[end] == '\\' {
			end, escaped = end+1, true
		}
	}
	found := jsonString{start: start, end: end + 1, value: text[start+1 : end]}
	if escaped {
		var value string
		_ = json.Unmarshal(document[start:end+1], &value) // the document is valid
		found.value = value
	}
	return found
}
