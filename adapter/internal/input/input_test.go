package input_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// build states an event in the directory /p. members is JSON for its other fields.
func build(t testing.TB, env input.Env, event, members string) (facts.Facts, error) {
	t.Helper()
	payload, err := hook.ParsePayload(fmt.Appendf(nil, `{"hook_event_name":%q,"cwd":"/p",%s}`, event, members))
	if err != nil {
		t.Fatal(err)
	}
	in, err := input.Build(payload, env)
	return in.Facts, err
}

func call(tool, toolInput string) string {
	return fmt.Sprintf(`"tool_name":%q,"tool_input":%s`, tool, toolInput)
}

func quoted(text string) string {
	encoded, _ := json.Marshal(text)
	return string(encoded)
}

func summary(found facts.Facts) string {
	items := slices.Clone(found.Programs)
	for _, file := range found.Files {
		items = append(items, file.Access+":"+file.RealPath+map[bool]string{true: "+"}[file.Recursive])
	}
	for _, url := range found.URLs {
		items = append(items, "@"+url.Host)
	}
	for _, code := range found.Code {
		items = append(items, "code:"+code.Language)
	}
	if found.MCP != (facts.MCP{}) {
		items = append(items, fmt.Sprint(found.MCP))
	}
	for _, gap := range found.Gaps {
		items = append(items, "!"+gap.Kind)
	}
	return strings.Join(items, " ")
}

var calls = map[string]string{
	call("Read", `{"file_path":" ~/a/../b\n"}`):                                     "read:/h/b",
	call("Read", `{"file_path":"$HOME/x"}`):                                         "read:/p/$HOME/x",
	call("Read", `{"file_path":"~ann/x"}`):                                          "read:/p/~ann/x",
	call("Write", `{"file_path":"a","FILE_PATH":"b"}`):                              "write:/p/a",
	call("Edit", `{"file_path":"app/[id]/*"}`):                                      "write:/p/app/[id]/*",
	call("NotebookEdit", `{"notebook_path":"a.ipynb"}`):                             "write:/p/a.ipynb",
	call("Glob", `{"pattern":"**/*.{go,mod}","path":"src"}`):                        "list:/p/src/**/*.go list:/p/src/**/*.mod",
	call("Glob", `{"pattern":"/etc/*","path":null}`):                                "list:/etc/*",
	call("Grep", `{"pattern":"x"}`):                                                 "read:/p+",
	call("Grep", `{"pattern":"x","path":"~","glob":".env*,!a"}`):                    "read:/h+ read:/h/**/.env*",
	call("WebFetch", `{"url":"https://a.example/x"}`):                               "@a.example",
	call("Monitor", `{"command":"tail -f log"}`):                                    "tail read:/p/log",
	call("Monitor", `{"ws":{"url":"wss://a.example"}}`):                             "@a.example",
	call("PowerShell", `{"command":"gc a"}`):                                        "Get-Content read:/p/a code:powershell",
	call("Workflow", `{"script":"return 1","scriptPath":"a.js"}`):                   "read:/p/a.js code:javascript",
	call("Artifact", `{"file_paths":["a"],"out_dir":"b"}`):                          "read:/p/a write:/p/b",
	call("ReadMcpResourceTool", `{"server":"s","uri":"file:///x"}`):                 "read:/x @ {s  }",
	call("mcp__s__run", `{"sql":"select 1","paths":["a"],"to":"http://a.example"}`): "unknown:/p/a @a.example code:sql {s run }",
	call("mcp__a__b__c", `7`) + `,"mcp_server":{"name":"a__b","source":"user"}`:     "{a__b c user}",
	call("mcp__shell__run", `{"command":"rm a"}`):                                   "rm delete:/p/a {shell run }",
	call("mcp__postgres__run", `{"query":"select 1"}`):                              "code:sql {postgres run }",
	call("mcp__docs__search", `{"query":"drop table","command":"rm a"}`):            "{docs search }",
	call("NewTool", `[1]`):                                                          "",
}

func TestTools(t *testing.T) {
	for members, want := range calls {
		for _, event := range []string{"PreToolUse", "PreSkillShellCommand", "PermissionRequest", "PermissionDenied", "PostToolUse", "PostToolUseFailure"} {
			if found, err := build(t, input.Env{Home: "/h"}, event, members); err != nil || summary(found) != want {
				t.Errorf("%s %s: got %q, %v; want %q", event, members, summary(found), err, want)
			}
		}
		if found, _ := build(t, input.Env{Home: "/h"}, "PostToolBatch", `"tool_calls":[{`+members+`}]`); summary(found) != want {
			t.Errorf("a batch of %s: got %q, want %q", members, summary(found), want)
		}
	}
}

func TestBadInputIsRefusedOnlyWhileItCanBe(t *testing.T) {
	for members, want := range map[string]string{
		call("Bash", `{"command":["ls"]}`):                                 `send {"command": "..."}`,
		call("Bash", `{"cmd":"ls"}`):                                       `send {"command": "..."}`,
		call("Bash", `"ls"`):                                               "tool_input is not an object",
		call("Read", `null`):                                               "tool_input is not an object",
		call("Grep", `{"path":["a"]}`):                                     "tool_input.path is not a string",
		call("Bash", `{"command":"`+strings.Repeat("[", 1_000_000)+`"}`):   "over the limit",
		call("Glob", `{"pattern":"`+strings.Repeat("[", 1_000_000)+`"}`):   "over the limit",
		call("Read", `{"file_path":"`+strings.Repeat("[", 1_000_000)+`"}`): "over the limit",
		call("Glob", `{"pattern":"`+strings.Repeat("{a,b}", 40)+`"}`):      "past the limit",
	} {
		if _, err := build(t, input.Env{}, "PreToolUse", members); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", members, err, want)
		}
		if found, err := build(t, input.Env{}, "PostToolUse", members); err != nil || found.Complete {
			t.Errorf("%.60s afterwards: error %v, complete %v", members, err, found.Complete)
		}
	}
}

func TestALargeWritePasses(t *testing.T) {
	found, err := build(t, input.Env{}, "PreToolUse", call("Write", `{"content":"`+strings.Repeat(`line\n`, 1<<20)+`","file_path":"a"}`))
	if err != nil || summary(found) != "write:/p/a" {
		t.Errorf("got %q, %v", summary(found), err)
	}
}

func TestMentions(t *testing.T) {
	for prompt, want := range map[string]string{
		"@.env":                             "read:/p/.env",
		"See @a.go, @~/b#L1-5 and\n@src/.":  "read:/p/a.go read:/h/b read:/p/src",
		`Compare @"my notes.txt" with @a?`:  "read:/p/my notes.txt read:/p/a",
		"Mail ann@a.example about x @ noon": "",
		"@.env日本語":                          "read:/p/.env",
		"@a\r\n@a":                          "read:/p/a",
	} {
		if found, _ := build(t, input.Env{Home: "/h"}, "UserPromptSubmit", `"prompt":`+quoted(prompt)); summary(found) != want {
			t.Errorf("%q: got %q, want %q", prompt, summary(found), want)
		}
	}
}

func TestHomes(t *testing.T) {
	read := call("Bash", `{"command":"cat ~/a /real/b"}`)
	for _, test := range []struct {
		env  input.Env
		want string
	}{
		{input.Env{Home: "/elsewhere", AccountHome: "/real"}, "/elsewhere/a home, /real/b home"},
		{input.Env{AccountHome: "/real"}, "/real/a home, /real/b home"},
		{input.Env{Home: "relative"}, "/p/$HOME/a unknown, /real/b system"},
		{input.Env{Home: "/", ProjectDir: "/"}, "/a system, /real/b system"},
		{input.Env{Home: "/h", TempDir: "/real"}, "/h/a home, /real/b system"},
	} {
		found, _ := build(t, test.env, "PreToolUse", read)
		a, b := found.Files[0], found.Files[1]
		if got := fmt.Sprintf("%s %s, %s %s", a.Path, a.Zone, b.Path, b.Zone); got != test.want {
			t.Errorf("%+v: got %s, want %s", test.env, got, test.want)
		}
	}
}

func TestWindows(t *testing.T) {
	env := input.Env{OS: "windows", Home: `C:\Users\dev`, ProjectDir: `c:\app`, TempDir: `C:\Users\dev\AppData\Local\Temp`}
	command := `cd /c/app/src && rm -r 'C:\app\a' ../b ~/c "$TMPDIR/d"; cp e /d/`
	found, _ := build(t, env, "PreToolUse", `"cwd":"C:\\app",`+call("Bash", `{"command":`+quoted(command)+`}`))
	want := "cd rm cp delete:C:/app/a+ delete:C:/app/b+ delete:C:/Users/dev/c+ delete:C:/Users/dev/AppData/Local/Temp/d+ read:C:/app/src/e write:D:/e"
	if summary(found) != want || found.ProjectDir != "C:/app" || found.Files[3].Zone != "temp" {
		t.Errorf("got %s in %s", summary(found), found.ProjectDir)
	}
}

func FuzzBuild(f *testing.F) {
	for members := range calls {
		f.Add(`{"hook_event_name":"PreToolUse","cwd":"/p",` + members + `}`)
	}
	f.Add(`{"hook_event_name":"UserPromptSubmit","cwd":"C:\\p","prompt":"@a @\"b c\" @d#L1"}`)
	f.Fuzz(func(t *testing.T, event string) {
		payload, err := hook.ParsePayload([]byte(event))
		if err != nil {
			return
		}
		in, err := input.Build(payload, input.Env{Home: "/h"})
		if err != nil && in.Facts.Complete {
			t.Errorf("complete despite %v", err)
		}
		if _, err := json.Marshal(in); err != nil {
			t.Error(err)
		}
	})
}

func BenchmarkBuild(b *testing.B) {
	env := input.ProcessEnv()
	payload, _ := hook.ParsePayload([]byte(`{"hook_event_name":"PreToolUse",` + call("Bash", `{"command":"cd src && go test ./... 2>&1 | tail -20 > out.txt"}`) + `}`))
	env.ProjectDir = b.TempDir()
	for b.Loop() {
		if _, err := input.Build(payload, env); err != nil {
			b.Fatal(err)
		}
	}
}
