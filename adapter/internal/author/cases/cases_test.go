package cases

import (
	"strings"
	"testing"
	"unicode/utf16"
)

const clean = "push:\n  command: git push -f # why\n  verdict: ask\n"

func TestFormsOfOneFile(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "BOM": "\ufeff" + clean, "UTF-16": string(wide),
		"markers": "---\n---\n" + clean + "---\n", "JSON": `{"push": {"command": "git push -f", "verdict": "ask"}}`,
	} {
		got, err := Parse([]byte(text))
		if err != nil || len(got) != 1 {
			t.Errorf("%s: got %v, %v", name, got, err)
			continue
		}
		if call := string(got[0].Call.Payload.Fields["tool_input"]); call != `{"command":"git push -f"}` || got[0].Name != "push" || got[0].Want.Verdict != "ask" {
			t.Errorf("%s: got %s, %+v", name, call, got[0].Want)
		}
	}
}

func TestCasesShareByAnchor(t *testing.T) {
	got, err := Parse([]byte("a: &base {command: ls, verdict: deny, branch: main}\nb: {<<: *base, verdict: ask}\nc: *base\n"))
	if err != nil || len(got) != 3 || got[1].Want.Verdict != "ask" || got[1].Call.Env.Branch != "main" || got[2].Want.Verdict != "deny" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "has no case",
		"- {command: ls, verdict: ask}":   "line 1: write each case as its name",
		"command: ls\nverdict: ask":       "write each case as its name",
		clean + clean:                     `line 4: the case on line 1 is also named "push"`,
		clean + "  verdict: deny":         "already defined",
		clean + "  rules: a":              `did you mean "rule"`,
		clean + "  rule:":                 "rule is empty",
		clean + "  rule: [a, b]":          "must be one piece of text",
		clean + "  branch: 1.10":          "put it in quotes",
		clean + "  tool: Read":            "not both",
		clean + "  os: Linux":             `did you mean "linux"`,
		"a: {command: ls}":                "verdict is missing",
		"a: {command: ls, verdict: Deny}": `did you mean "deny"`,
		"a: {verdict: none}":              "no call is named",
		"a: {tool: Read, verdict: none}":  "go together",
		"a: {tool: read, input: {file_path: x}, verdict: none}": `did you mean "Read"`,
		"a: {event: {hook_event_name: Stopp}, verdict: none}":   `did you mean "Stop"`,
		"a:\n  command: git commit -m \"a #1\"\n  verdict: ask": "as a comment",
		"a:\n  command: !rm x\n  verdict: ask":                  "as a tag",
		"a:\n  command: cd x\n    rm y\n  verdict: ask":         "joins",
		"a:\n  command: echo a: b\n  verdict: ask":              "line 2: ",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
}
