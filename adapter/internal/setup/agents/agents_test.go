package agents

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

var locked = claudecode.Locks{ManagedHooksOnly: true}

func registration(flags ...string) claudecode.Registration {
	return claudecode.Registration{Argv: append([]string{"/opt/Jo's a & b/regohook", "hook"}, flags...), Timeout: 10 * time.Second}
}

func fileOf(t *testing.T, name string, scope claudecode.Scope) File {
	t.Helper()
	file, err := FileOf(name, scope, platform.Machine{Platform: platform.Of(platform.Linux), Root: "/staged"})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestUnregisterGivesBackTheFileAsItWas(t *testing.T) {
	const lint = `{"type": "command", "command": "lint --for regohook"}`
	for _, test := range []struct {
		agent string
		scope claudecode.Scope
		texts []string
	}{
		{"codex", claudecode.User, []string{"", "{\n  \"hooks\": {\"PreToolUse\": [{\"matcher\": \"Bash\", \"hooks\": [" + lint + "]}]}\n}\n"}},
		{"codex", claudecode.Managed, []string{
			"", "# Ours.\nallowed_approval_policies = [\"never\"]", "[features] # ours\nweb = false\n\n[rules]\n\n",
			"allow_managed_hooks_only = true\nfeatures.hooks = true\n",
			"[[hooks.PreToolUse]]\n[[hooks.PreToolUse.hooks]]\ntype = \"command\"\ncommand = \"lint\"\ntimeout = 5\n",
		}},
		{"gemini", claudecode.User, []string{
			"", "{\n  // Dark.\n  \"theme\": \"a // b\" // really\n}\n", "{\n  /* nothing yet */\n}\n",
			"{\n\t\"hooks\": {\n\t\t\"BeforeTool\": [\n\t\t\t// Lint.\n\t\t\t{\"hooks\": [" + lint + "]}\n\t\t]\n\t}\n}\n",
		}},
		{"gemini", claudecode.Managed, []string{"", `{"hooksConfig":{"enabled":true}}`, "{\n  \"hooksConfig\": {\n    \"disabled\": [\"lint\"]\n  }\n}\n"}},
		{"copilot", claudecode.Managed, []string{""}},
		{"cursor", claudecode.User, []string{"", "{\n  \"version\": 1,\n  \"hooks\": {\n    \"preToolUse\": [" + lint + "]\n  }\n}\n"}},
	} {
		file := fileOf(t, test.agent, test.scope)
		for _, text := range test.texts {
			checkRoundTrip(t, file, text)
			if text != "" {
				checkRoundTrip(t, file, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"))
			}
		}
	}
}

func checkRoundTrip(t *testing.T, file File, before string) {
	t.Helper()
	text, want := []byte(before), registration("--config", "/b")
	for _, each := range []claudecode.Registration{registration("--config", "/a"), want} {
		var err error
		if text, err = file.Register(text, each, locked); err != nil {
			t.Fatalf("%s %q: %v", file.Name, before, err)
		}
	}
	settings, err := file.Parse(text)
	if got, _, _ := settings.Handler(hook.PreToolUse); err != nil || !slices.Equal(got.Argv(), want.Argv) || got.Timeout != 10 {
		t.Errorf("%s: read %+v, %v from\n%s", file.Name, got, err, text)
	}
	if strings.Contains(before, "\r\n") && strings.Count(string(text), "\n") != strings.Count(string(text), "\r\n") {
		t.Errorf("%s: the line ends are mixed in %q", file.Name, text)
	}
	if again, err := file.Register(text, want, locked); string(again) != string(text) {
		t.Errorf("%s: %v: a second install made\n%s\nof\n%s", file.Name, err, again, text)
	}
	if after, err := file.Unregister(text); string(after) != before {
		t.Errorf("%s: %v: got %q, want %q, from\n%s", file.Name, err, after, before, text)
	}
}

func TestWhatWasAddedAroundOurLinesStays(t *testing.T) {
	for _, test := range []struct{ agent, old, edited, want string }{
		{"codex", "hooks = true # regohook\n", "hooks = true # regohook\nweb = false\n", "[features]\nweb = false\n"},
		{"gemini", "  \"hooks\": {\n", "  // Theirs.\n  \"a\": 1, /* too */\n  \"hooks\": {\n", "{\n  // Theirs.\n  \"a\": 1 /* too */\n}\n"},
	} {
		file := fileOf(t, test.agent, claudecode.Managed)
		text, _ := file.Register(nil, registration(), locked)
		if got, err := file.Unregister([]byte(strings.Replace(string(text), test.old, test.edited, 1))); string(got) != test.want {
			t.Errorf("%s: got %q, %v", test.agent, got, err)
		}
	}
}

func TestAFileThatCannotTakeTheHookNamesTheCause(t *testing.T) {
	for _, test := range []struct{ agent, text, want string }{
		{"codex", "[features]\nhooks = false\n", "features.hooks = false"},
		{"codex", "features = {web = false}\n", "by hand"},
		{"codex", "allow_managed_hooks_only = false\n", "--allow-other-hooks"},
		{"codex", "hooks = {PreToolUse = []}\n", "[[hooks.PreToolUse]]"},
		{"codex", "\n[features\n", "line 3"},
		{"codex", "[[hooks.PreToolUse]]\n[[hooks.PreToolUse.hooks]]\ncommand = \"regohook hook\"\n", "remove the hook by hand"},
		{"gemini", "{\n\"hooksConfig\": {\"enabled\": false}}", "line 2: hooksConfig.enabled"},
		{"gemini", "{\n// A.\n\"a\": 1,\n}", "line 4: not valid JSON"},
		{"cursor", "{\"hooks\": {\n\"preToolUse\": {}}}", "line 2: hooks.preToolUse must be a list"},
		{"cursor", `{"hooks": []}`, "hooks must be an object"},
	} {
		if _, err := fileOf(t, test.agent, claudecode.Managed).Register([]byte(test.text), registration(), locked); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s %q: got %v, want %s", test.agent, test.text, err, test.want)
		}
	}
}
