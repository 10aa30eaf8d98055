package audit

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/audit/redact"
)

const (
	// maxTextBytes is the longest text that is logged as it is.
	maxTextBytes = 4 << 10
	// A command is what an auditor looks for, so it is kept longer, and past that its start is.
	maxCommandBytes  = 16 << 10
	commandHeadBytes = 1 << 10

	// maxPartBytes and maxDepth bound the input and the result, so that a sink can take any event.
	maxPartBytes = 128 << 10
	maxDepth     = 64
)

// learn finds the secrets in a JSON document, and reports whether it is within every bound.
func learn(secrets *redact.Secrets, document []byte) bool {
	longest := 0
	depth := eachString(document, func(text jsonString) {
		if !text.isKey || len(text.value) >= minSecretKey {
			secrets.Learn(text.label, text.value)
		}
		longest = max(longest, len(text.value))
	})
	return longest <= maxTextBytes && depth <= maxDepth && len(document) <= maxPartBytes
}

// scrub removes secrets and large values.
func (e *Event) scrub(secrets *redact.Secrets) {
	e.Input, e.Custom.Redacted, e.Custom.Shortened = scrubStrings(secrets, e.Input)
	e.Result, _, _ = scrubStrings(secrets, e.Result)
	for _, paths := range [][]string{e.Erased, e.Masked} {
		for i, path := range paths {
			paths[i] = secrets.Remove("", path)
		}
	}
	var cutInput bool
	e.Input, cutInput = bound(e.Input, maxPartBytes, 0)
	e.Result, _ = bound(e.Result, maxPartBytes, 0)
	e.Custom.Shortened = e.Custom.Shortened || cutInput
}

func scrubStrings(secrets *redact.Secrets, document []byte) (scrubbed []byte, redacted, shortened bool) {
	scrubbed = replaceStrings(document, func(text jsonString) string {
		switch limit := limitFor(text.label); {
		case len(text.value) > limit && limit == maxCommandBytes:
			shortened = true
			// Redacted first, so that the cut leaves no half of a secret.
			head := secrets.Remove(text.label, text.value[:maxCommandBytes])
			return strings.ToValidUTF8(head[:min(len(head), commandHeadBytes)], "") + " " + digest(text.value)
		case len(text.value) > limit:
			shortened = true
			return digest(text.value)
		case text.isKey && len(text.value) < minSecretKey, !text.isKey && isVocabulary(text.label, text.value):
			return text.value
		}
		kept := secrets.Remove(text.label, text.value)
		redacted = redacted || kept != text.value
		return kept
	})
	return scrubbed, redacted, shortened
}

// minSecretKey is longer than any field's name, so that the password "command" renames no field.
const minSecretKey = 20

// isVocabulary is true for the words that regohook itself puts in an event, which give nothing
// away even when a password happens to be the same word.
func isVocabulary(label, value string) bool {
	switch label {
	case "verdict", "level", "access", "zone", "kind", "source", "os", "hook_event_name", "tool_name":
		return len(value) < minSecretKey && redact.Text(value) == value
	}
	return false
}

func limitFor(label string) int {
	if label == "command" {
		return maxCommandBytes
	}
	return maxTextBytes
}

func digest(content string) string {
	return fmt.Sprintf("[%d bytes, sha256:%x]", len(content), sha256.Sum256([]byte(content)))
}

// bound cuts a value down to a size and to maxDepth, largest member first. Within the first levels
// it keeps the small members of an object; anything else becomes its length and hash.
func bound(value []byte, size, level int) ([]byte, bool) {
	const levelsKept = 2
	if len(value) <= size && level+eachString(value, func(jsonString) {}) <= maxDepth {
		return value, false
	}
	var members map[string]json.RawMessage
	if level < levelsKept && json.Unmarshal(value, &members) == nil {
		left := len(members)
		for _, key := range slices.SortedFunc(maps.Keys(members), func(a, b string) int {
			return cmp.Or(cmp.Compare(len(members[a]), len(members[b])), cmp.Compare(a, b))
		}) {
			// Each member may use a fair share of what the smaller ones left.
			members[key], _ = bound(members[key], max(size/left, maxTextBytes), level+1)
			size, left = size-len(members[key]), left-1
		}
		if cut, err := json.Marshal(members); err == nil && len(cut) <= 2*maxPartBytes {
			return cut, true
		}
	}
	return []byte(`"` + digest(string(value)) + `"`), true
}
