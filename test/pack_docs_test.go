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
	heading := ""
	for _, rule := range rules {
		if group, _, _ := strings.Cut(rule.ID, "."); group != heading {
			heading = group
			fmt.Fprintf(&page, "\n### %s\n\n| Id | Level | What, and why | Next step |\n|---|---|---|---|\n", group)
		}
		fmt.Fprintf(&page, "| `%s` | %s | **%s.** %s | %s |\n", rule.ID, rule.Level, rule.Title, rule.Description, rule.Remedy)
	}
	return page.String()
}
