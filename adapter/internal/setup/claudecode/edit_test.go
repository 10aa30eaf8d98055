package claudecode

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func registration(events ...string) Registration {
	return Registration{Argv: []string{"/opt/a & b/regohook", "hook"}, Timeout: 9500 * time.Millisecond, Events: events}
}

func TestRegisterFollowsTheLayoutOfTheFile(t *testing.T) {
	const lines = `{
>"z": [1,   2],
>"hooks": {
>>"Stop": [
>>>{
>>>>"hooks": [
>>>>>{
>>>>>>"type": "command",
>>>>>>"command": "/opt/a & b/regohook",
>>>>>>"args": [
>>>>>>>"hook"
>>>>>>],
>>>>>>"timeout": 10
>>>>>}
>>>>]
>>>}
>>]
>}
}
`
	for name, style := range map[string]*strings.Replacer{
		"two spaces": strings.NewReplacer(">", "  "),
		"tabs":       strings.NewReplacer(">", "\t"),
		"CRLF":       strings.NewReplacer(">", "    ", "\n", "\r\n"),
	} {
		for _, mark := range []string{"", "\ufeff"} {
			got, err := Register([]byte(mark+style.Replace("{\n>\"z\": [1,   2]\n}\n")), registration("Stop"))
			if want := mark + style.Replace(lines); err != nil || string(got) != want {
				t.Errorf("%s: %v\n%s\nwant\n%s", name, err, got, want)
			}
		}
	}
}

func TestRegisterReplacesOnlyOurHandlers(t *testing.T) {
	const lint, sync = `{"type":"command","command":"lint"}`, `{"type":"command","command":"regohook","args":["sync"]}`
	const ours = `{"hooks":[{"type":"command","command":"/opt/a & b/regohook","args":["hook"],"timeout":10,"onFailure":"block"}]}`
	for name, test := range map[string]struct{ before, after string }{
		"shell form beside another": {`[{"matcher":"Bash","hooks":[{"type":"command","command":"regohook hook"},` + lint + `]}]`, `[{"matcher":"Bash","hooks":[` + lint + `]},` + ours + `]`},
		"under a matcher":           {`[{"matcher":"Bash",` + ours[1:] + `]`, `[` + ours + `]`},
		"twice":                     {`[` + ours + `,` + ours + `]`, `[` + ours + `]`},
		"on Windows":                {`[{"hooks":[{"type":"command","command":"C:\\x\\RegoHook-client.exe","args":["hook"]}]}]`, `[` + ours + `]`},
		"with a wrong type":         {`[` + strings.Replace(ours, "10", `"10"`, 1) + `]`, `[` + ours + `]`},
		"another command of ours":   {`[{"hooks":[` + sync + `]}]`, `[{"hooks":[` + sync + `]},` + ours + `]`},
		"a similar name":            {`[{"hooks":[{"type":"command","command":"regohook-notify.sh"}]}]`, `[{"hooks":[{"type":"command","command":"regohook-notify.sh"}]},` + ours + `]`},
		"odd entries":               {`[null,7,{"hooks":"x"},{"hooks":[3]}]`, `[null,7,{"hooks":"x"},{"hooks":[3]},` + ours + `]`},
	} {
		got, err := Register([]byte(`{"hooks":{"Stop":[`+ours+`],"PreToolUse":`+test.before+`}}`), registration("PreToolUse"))
		if want := `{"hooks":{"PreToolUse":` + test.after + `}}`; err != nil || string(got) != want {
			t.Errorf("%s: %v\n%s\nwant\n%s", name, err, got, want)
		}
	}
}

func TestRegisterEditsTheDuplicateKeyThatCounts(t *testing.T) {
	got, err := Register([]byte(`{"hooks":{},"hooks":{}}`), registration("Stop"))
	if err != nil || !strings.HasPrefix(string(got), `{"hooks":{},"hooks":{"Stop":`) {
		t.Errorf("%v: %s", err, got)
	}
}

func TestRegisterNamesTheLineOfAFault(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"a\": 1,\n}":                 "line 3: not valid JSON",
		"{\r\n// why\r\n}":                "line 2: not valid JSON",
		"{\n\"a\": [\n":                   "line 2: not valid JSON",
		"{}\n{}":                          "line 2: not valid JSON",
		"\xff\xfe{\x00}\x00":              "line 1: not valid JSON",
		"\n[]":                            "line 2: the file must be an object",
		"{\n\"hooks\": []}":               "line 2: hooks must be an object",
		"{\"hooks\": {\n\n\"Stop\": {}}}": "line 3: hooks.Stop must be a list",
	} {
		if _, err := Register([]byte(text), registration("Stop")); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// settingsText draws a file with any spacing, with or without hooks of the user's own.
func settingsText(t *rapid.T) string {
	space := func() string { return rapid.SampledFrom([]string{"", " ", "\n", "\n  ", "\r\n\t"}).Draw(t, "space") }
	join := func(opening, closing string, parts []string) string {
		for i, part := range parts {
			parts[i] = space() + strings.Replace(part, `":`, `"`+space()+":"+space(), 1) + space()
		}
		return opening + strings.Join(parts, ",") + closing
	}
	some := func(of ...string) []string {
		return rapid.Permutation(of).Draw(t, "order")[:rapid.IntRange(1, len(of)).Draw(t, "count")]
	}
	groups := func() string {
		return join("[", "]", some(`{"hooks":[{"type":"command","command":"a"}]}`, `{"matcher":"]},","hooks":[]}`))
	}
	hooks := join("{", "}", some(`"PreToolUse":`+groups(), `"Stop":`+groups(), `"Setup":`+groups()))
	return space() + join("{", "}", some(`"hooks":`+hooks, `"n":1.50e3`, `"é\u0041":"\"{"`, `"env":{"hooks":"x"}`)) + space()
}

func TestUnregisterUndoesRegister(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		before, wanted := settingsText(t), registration("PreToolUse", "PreSkillShellCommand", "Stop")
		once, err := Register([]byte(before), wanted)
		if err != nil || !json.Valid(once) {
			t.Fatalf("%v\n%s", err, once)
		}
		if settings, err := Parse(once); err != nil || !slices.Equal(settings.Events(), wanted.Events) {
			t.Fatalf("registered %v: %v", settings.Events(), err)
		}
		if twice, _ := Register(once, wanted); string(twice) != string(once) {
			t.Fatalf("a second install changed\n%s\nto\n%s", once, twice)
		}
		if after, _ := Unregister(once); string(after) != before {
			t.Fatalf("%q came back as %q", before, after)
		}
	})
}
