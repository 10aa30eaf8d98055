package hook

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table in docs/events.md")

func TestTableKnowsEveryRecordedField(t *testing.T) {
	common := []string{
		"hook_event_name", "session_id", "transcript_path", "cwd", "prompt_id", "permission_mode",
		"model", "effort", "context_window", "agent_id", "agent_type",
	}
	files, _ := filepath.Glob("../../../test/testdata/payloads/*.json")
	if len(files) == 0 {
		t.Fatal("no recorded payloads")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		payload, err := ParsePayload(text)
		if err != nil {
			t.Fatal(err)
		}
		event := Lookup(payload.EventName())
		for field := range payload.Fields {
			if !event.Known() || !slices.Contains(slices.Concat(common, event.Input), field) {
				t.Errorf("%s: the table lacks %s", filepath.Base(file), field)
			}
		}
	}
}

func TestDocsShowTheTable(t *testing.T) {
	const page, opening, closing = "../../../docs/events.md", "<!-- generated from the event table -->\n", "<!-- end -->\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(text), opening)
	shown, after, _ := strings.Cut(rest, closing)
	table := markdownTables()
	if *update {
		if err := os.WriteFile(page, []byte(before+opening+table+closing+after), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if shown != table {
		t.Error("docs/events.md is out of date: run `go test ./adapter/internal/hook -update`")
	}
}

func markdownTables() string {
	shapes := map[Blocking]string{
		ByPermissionDecision: "`permissionDecision`", ByBehavior: "`decision.behavior`", ByDecisionBlock: "`decision: block`",
		ByExitStatus: "`decision: block`, exit 2", ByAction: "`action: decline`",
	}
	failures := map[Failure]string{Notify: "warns", Refuse: "**denies**", RefuseIfCovered: "denies if covered"}
	outputs := "| Event | Sets | A verdict becomes | Fields | An error |\n|---|---|---|---|---|\n"
	inputs := "| Event | Its own input |\n|---|---|\n"
	for _, event := range Events() {
		var sets, fields []string
		for _, verdict := range event.Verdicts {
			sets = append(sets, string(verdict))
		}
		if event.Context {
			sets = append(sets, "context")
		}
		for _, field := range event.Outputs {
			fields = append(fields, field.Name)
		}
		outputs += fmt.Sprintf("| %s | %s | %s | %s | %s |\n", event.Name, code(sets), shapes[event.Blocking], code(fields), failures[event.Failure])
		inputs += fmt.Sprintf("| %s | %s |\n", event.Name, code(event.Input))
	}
	return "\n" + outputs + "\n" + inputs + "\n"
}

func code(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "`" + strings.Join(names, "`, `") + "`"
}
