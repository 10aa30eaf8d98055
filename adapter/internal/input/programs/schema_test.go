package programs

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

// The schema and the manual repeat the vocabulary for editors and for readers.
func TestSchemaAndManualHaveEveryWord(t *testing.T) {
	text, err := os.ReadFile("schema.json")
	manual, manualErr := os.ReadFile("../../../../docs/programs.md")
	var schema struct {
		Defs map[string]struct{ Properties map[string]json.RawMessage } `json:"$defs"`
	}
	if err != nil || manualErr != nil || json.Unmarshal(text, &schema) != nil {
		t.Fatal("cannot read the schema or the manual:", err, manualErr)
	}
	if keys := keysOf[source](); len(schema.Defs["entry"].Properties) != len(keys) {
		t.Errorf("the schema's entry must have the keys %v", keys)
	}
	for _, names := range []string{roleNames, traitNames, actNames, objectNames, targetNames, ecosystemNames, outputNames} {
		if choices := "(" + strings.ReplaceAll(names, " ", "|") + ")"; !strings.Contains(string(text), choices) {
			t.Errorf("schema.json lacks %s", choices)
		}
		for _, word := range slices.Concat(strings.Fields(names), keysOf[source]()) {
			if !strings.Contains(string(manual), "`"+word+"`") {
				t.Errorf("docs/programs.md does not explain `%s`", word)
			}
		}
	}
}
