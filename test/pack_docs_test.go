package test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const packReferenceMark = "<!-- The rest is generated from METADATA: go test ./test -run TestPackReference -update -->\n"

func TestPackReference(t *testing.T) {
	t.Parallel()
	page := filepath.Join(repoRoot, "docs", "rules.md")
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	head, _, found := strings.Cut(string(text), packReferenceMark)
	if !found {
		t.Fatalf("docs/rules.md lacks the line %s", packReferenceMark)
	}
	want := head + packReferenceMark + packReference(packRules(t))
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(text) != want {
		t.Error("docs/rules.md is stale: run go test ./test -run TestPackReference -update")
	}
}

func packReference(rules []packRule) string {
	var page strings.Builder
	page.WriteString("\n| Id | Level | About |\n|---|---|---|\n")
	for _, rule := range rules {
		fmt.Fprintf(&page, "| `%s` | %s | %s |\n", rule.ID, rule.Level, rule.Title)
	}
	return page.String()
}
