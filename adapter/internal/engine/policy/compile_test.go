package policy

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/engine/keyfile"
	"github.com/regohook/regohook/adapter/internal/hook"
)

const ruleSets = "package claude.pretooluse.decision\n"

func sourceOf(modules ...string) Source {
	source := Source{Name: "test"}
	for i, text := range modules {
		source.Modules = append(source.Modules, Module{Path: string(rune('a'+i)) + ".rego", Text: text})
	}
	return source
}

// reasonOf compiles the source whole, and fails the test if it answers otherwise once prepared.
func reasonOf(t *testing.T, source Source, options Options) (string, error) {
	t.Helper()
	whole, err := Compile(source, options)
	if err != nil {
		return "", err
	}
	query := Query{Event: hook.Lookup(hook.PreToolUse), Input: ast.MustParseTerm(`{"n": 2}`).Value}
	decided, err := whole.Evaluate(t.Context(), query)
	opened, _ := openPrepared(t, whole)
	if again, againErr := opened.Evaluate(t.Context(), query); again.Answer().Reason != decided.Answer().Reason || (err == nil) != (againErr == nil) {
		t.Errorf("%v\nwhole: %q, %v\nprepared: %q, %v", source.Modules, decided.Answer().Reason, err, again.Answer().Reason, againErr)
	}
	return decided.Answer().Reason, err
}

// openPrepared also returns a count of the bytes that the policy has read.
func openPrepared(t *testing.T, whole *Policy) (*Policy, *int) {
	t.Helper()
	content, err := whole.Prepare(nil)
	file, openErr := keyfile.Open(bytes.NewReader(content), int64(len(content)))
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	read := 0
	opened, err := Open("test", Prepared(func(key string) ([]byte, error) {
		value, err := file.Get(key)
		read += len(value)
		return value, err
	}), whole.options)
	if err != nil {
		t.Fatal(err)
	}
	return opened, &read
}

// A working policy stands beside each mistake, so that "no entry point" cannot be what catches it.
func TestMisplacedRulesAreErrors(t *testing.T) {
	const other = "package claude.stop.decision\ndeny contains \"x\" if false"
	const deny = "\ndeny contains \"x\""
	for text, want := range map[string]string{
		"package claude.pre_tool_use.decision" + deny:       "a.rego:2: rego_compile_error: data.claude.pre_tool_use.decision.deny is never read",
		"package claude.PreToolUse\ndecision := {}":         "the entry point is data.claude.pretooluse.decision",
		"package claude.pretoluse\ndecision := {}":          "never read",
		"package cluade.pretooluse.decision" + deny:         "never read",
		"package pretooluse.decision" + deny:                "never read",
		"package claude" + deny:                             "never read",
		"package claude.pretooluse" + deny:                  "never read",
		"package claude.pretooluse.decisions" + deny:        "never read",
		"package claude.pretooluse\nresult := {}":           "never read",
		"package claude.pretooluse\ndecision(_) := {}":      "is a function",
		ruleSets + "denny contains \"x\"":                   `did you mean "deny"`,
		ruleSets + "ask contains \"x\"\nDeny contains 1":    `did you mean "deny"`,
		ruleSets + "ask contains \"x\"\ndenied contains 1":  `did you mean "deny"`,
		ruleSets + "decision := {}":                         "never read",
		ruleSets + "violation contains \"x\"":               "has no rule that regohook reads",
		ruleSets + "deny(_) := true":                        "has no rule that regohook reads",
		"package claude.sessionend.decision" + deny:         `SessionEnd event cannot carry "deny"`,
		"package claude.pretooluse\ndecision.other := true": `unknown key "other"`,
	} {
		if _, err := reasonOf(t, sourceOf(text, other), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
	for _, text := range []string{
		"package claude.pretooluse.decision.git" + deny, "package claude.pretooluse.git" + deny,
		"package claude.pretooluse.teams.web\ndecision := {}", ruleSets + "git.deny contains \"x\"",
	} {
		if _, err := reasonOf(t, sourceOf(text, ruleSets+"ask contains \"x\""), Options{}); err == nil || !strings.Contains(err.Error(), "never read") {
			t.Errorf("%s\ngot %v", text, err)
		}
	}
	for _, source := range []Source{sourceOf(), sourceOf("package acme" + deny), sourceOf("package claude.mine.decision\nwarn contains \"x\"")} {
		if _, err := reasonOf(t, source, Options{}); err == nil || !strings.Contains(err.Error(), "no entry point") {
			t.Errorf("%v: got %v", source.Modules, err)
		}
	}
}

func TestRestrictedBuiltins(t *testing.T) {
	for _, body := range []string{
		`http.send({})`, `net.lookup_ip_addr("localhost")`, `opa.runtime()`, `json.verify_schema({})`,
		`count([]) with count as http.send`,
	} {
		for _, modules := range [][]string{
			{ruleSets + `deny contains "x" if ` + body},
			{ruleSets + `deny contains "x" if data.teams[_].bad`, "package teams.web\nbad if false else := true if " + body},
			{ruleSets + `deny contains "x"`, "package system.log\nmask contains \"/input\" if " + body},
			{ruleSets + `deny contains "x"`, "package acme\nhide contains \"/input\" if " + body},
		} {
			_, err := reasonOf(t, sourceOf(modules...), Options{DecisionLogs: []byte(`{"drop_decision": "/acme/hide"}`)})
			if err == nil || !strings.Contains(err.Error(), "rego_") {
				t.Errorf("%s: got %v", modules, err)
			}
		}
	}
	t.Setenv("GREETING", "hello")
	got, err := reasonOf(t, sourceOf(ruleSets+`deny contains opa.runtime().env.GREETING`), Options{AllowBuiltins: []string{"opa.runtime"}})
	if got != "hello" || err != nil {
		t.Errorf("allowed: got %q, %v", got, err)
	}
}

// Each policy must give the same answer compiled whole and prepared.
func TestPolicyShapes(t *testing.T) {
	for name, modules := range map[string][]string{
		"helpers with near names": {ruleSets + "allowed := {2}\ntask := 1\nunused := 1\ndeny contains \"yes\" if { input.n in allowed; task }"},
		"sets beside a decision":  {"package claude.pretooluse\ndeny contains \"yes\"\ndecision := {\"deny\": deny}"},
		"reference heads":         {"package claude\npretooluse.decision.deny contains \"yes\""},
		"two files of a package":  {ruleSets + "deny contains word", ruleSets + "word := \"yes\""},
		"subpackages that a rule gathers": {
			ruleSets + "deny contains data.claude.pretooluse.topics[_].deny[_]", "package claude.pretooluse.topics.git\ndeny contains \"yes\"",
		},
		"functions across packages": {
			ruleSets + "import data.lib\ndeny contains w if { lib.even(input.n); not lib.even(3); lib.word(1, 2, w) }",
			"package lib\neven(n) if n % 2 == 0\ndefault word(_, _) := \"no\"\nword(a, b) := \"no\" if a > b else := \"yes\"",
		},
		"a walk over packages": {
			ruleSets + "deny contains concat(\"\", [p.text | some p in data.parts])",
			"package parts.b\ntext := \"es\"", "package parts.a\ntext := \"y\"",
		},
		"a computed path":   {ruleSets + "deny contains data.lib[sprintf(\"n%d\", [input.n])].word", "package lib.n2\nword := \"yes\""},
		"computed keys":     {ruleSets + "deny contains data.lib.words[2]", "package lib\nwords[input.n] := \"yes\""},
		"keys under a rule": {ruleSets + "deny contains data.lib.words.b.c", "package lib\nwords[k].c := 1 if k := \"a\"", "package lib.words.b\nc := \"yes\""},
		"an indexed rule":   {ruleSets + "deny contains \"yes\" if data.lib.mode == \"on\"\ndeny contains \"no\" if data.lib.mode == \"off\"", "package lib\nmode := \"on\""},
		"with":              {ruleSets + "deny contains w if w := data.lib.word with data.lib.f as \"yes\"", "package lib\nword := f(1)\nf(_) := \"no\""},
		"metadata":          {ruleSets + "\n# METADATA\n# title: \"yes\"\ndeny contains rego.metadata.rule().title"},
		"a metadata chain": {
			ruleSets + "deny contains title if { some link in rego.metadata.chain(); title := link.annotations.title }",
			"# METADATA\n# title: \"yes\"\n# scope: subpackages\npackage claude",
		},
		"rego.v2":    {ruleSets + "import rego.v2\ndeny contains \"yes\" if input.n == 1 or not (data.lib.f(1) and input.absent)", "package lib\nf(_) := true"},
		"with input": {ruleSets + "deny contains w if w := data.lib.word with input.n as \"yes\"", "package lib\nword := input.n"},
		"a template": {ruleSets + "deny contains $\"y{data.lib.f(data.words.rest)}\"", "package lib\nf(x) := x", "package words\nrest := \"es\""},
		"every":      {ruleSets + "deny contains \"yes\" if every n in data.lib.all { data.odd.f(n) }", "package lib\nall := [1]", "package odd\nf(1)"},
		"computed keys and then a name": {
			ruleSets + "deny contains data.a[g][t].word if data.a[g][t].on\ndeny contains \"no\" if count(data.a.b.c) != 3",
			"package a.b.c\nword := \"yes\"\non := true\nother := 1", "package a.b.d\nword := \"no\"", "package a.e\nf := 1",
		},
		"an empty package": {ruleSets + "deny contains \"yes\" if data.lib == {\"none\": {}}", "package lib.none"},
		"other teams' policy": {
			ruleSets + "deny contains data.shared.word",
			"package shared\n\n# METADATA\n# title: \"no\"\nfetch(url) := http.send({\"url\": url})\n\nword := object.get(rego.metadata.rule(), \"title\", \"yes\")",
			"package envoy.authz\ndefault allow := false\nallow if data.shared.fetch(\"x\").body.ok\nallow if sql.send({})",
			"package system.authz\nallow if opa.runtime().env.OPEN",
			"package notifications\ndecision := 1", "package setup\ndecision := 1", "package cloud.notification\nallow := true",
		},
	} {
		if got, err := reasonOf(t, sourceOf(modules...), Options{}); got != "yes" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadFS(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	policy := file(ruleSets + "deny contains data.acme.word")
	for name, files := range map[string]fstest.MapFS{
		"any data file without a manifest": {"p.rego": policy, "acme/Words.JSON": file("\ufeff{\"word\": \"yes\"}\r\n")},
		"only data.* with a manifest":      {"p.rego": policy, ".manifest": file("\ufeff{}"), "acme/data.yaml": file("word: \"yes\""), "acme/x.json": file("[")},
		"tests and hidden folders": {
			"p.REGO": policy, "acme/data.json": file(`{"word": "yes"}`),
			"p_test.rego": file("?"), "p_test.yaml": file("["), ".git/x.rego": file("?"), "claude/fixture/f.rego": file("?"),
		},
		"Rego v0": {".manifest": file(`{"rego_version": 0}`), "p.rego": file(ruleSets + `deny[m] { m := "yes" }`)},
		"one file of Rego v0": {
			".manifest": file(`{"file_rego_versions": {"/old/p.rego": 0}}`), "old/p.rego": file(ruleSets + `deny[m] { m := word }`),
			"p.rego": file(ruleSets + `word := "yes" if true`),
		},
	} {
		source, err := ReadFS("test", files)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got, err := reasonOf(t, source, Options{}); got != "yes" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
