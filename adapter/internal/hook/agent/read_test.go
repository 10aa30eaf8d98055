//go:build unix

package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/hook"
)

const testdata = "../../../../test/testdata"

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func recorded(t *testing.T, name string) hook.Payload {
	t.Helper()
	payload, err := Read("", readFile(t, testdata+"/agents/"+name+".json"), nil)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return payload
}

// callsOf puts each of Claude Code's calls on a line, with P for the project.
func callsOf(payload hook.Payload) string {
	var lines []string
	parts := payload.Parts()
	if parts == nil {
		parts = []hook.Payload{payload}
	}
	for _, part := range parts {
		lines = append(lines, part.Text("tool_name")+" "+string(encode(part.Fields["tool_input"])))
	}
	return strings.ReplaceAll(hook.Lines(lines...), "/home/dev/project", "P")
}

func TestRecordedCallsBecomeClaudeCodes(t *testing.T) {
	const query = `mcp__db__query {"sql":"select 1"}`
	want := map[string]string{
		"codex/Bash":               `Bash {"command":"touch ok"}`,
		"codex/apply_patch":        `Write {"content":"hi\n","file_path":"/home/dev/.ssh/authorized_keys"}`,
		"codex/apply_patch-nested": `Write {"content":"hi\n","file_path":"P/viashell.txt"}`,
		"codex/mcp__db__query":     query,
		"codex/read_mcp_resource":  `ReadMcpResourceTool {"server":"db","uri":"db://x"}`,
		"codex/view_image":         `Read {"file_path":"P/a.txt"}`,
		"cursor/Shell":             `Bash {"command":"cat .env"}`,
		"cursor/Read":              `Read {"file_path":"P/.env"}`,
		"cursor/Write":             `Write {"content":"x","file_path":"P/n.txt"}`,
		"cursor/Delete":            `Bash {"command":"rm 'P/a.txt'"}`,
		"cursor/MCP":               `mcp__unknown__query {"sql":"select 1"}`,
		"gemini/glob":              `Glob {"pattern":"*.txt"}`,
		"gemini/grep_search":       `Grep {"-i":true,"output_mode":"content","path":"P/sub","pattern":"two"}`,
		"gemini/list_directory":    `Glob {"path":"P","pattern":"*"}`,
		"gemini/mcp_db_query":      query,
		"gemini/read_file":         `Read {"file_path":"P/a.txt"}`,
		"gemini/replace":           `Edit {"file_path":"P/a.txt","new_string":"1","old_string":"one"}`,
		"gemini/run_shell_command": `Bash {"command":"cat .env"}`,
		"gemini/web_fetch":         `WebFetch {"prompt":"summarise https://docs.invalid/x","url":"https://docs.invalid/x"}`,
		"gemini/write_file":        `Write {"content":"x","file_path":"P/n.txt"}`,
	}
	for _, copilot := range [][3]string{
		{"Bash", "bash", `Bash {"command":"cat .env","description":"d"}`},
		{"Edit-patch", "apply_patch", `Write {"content":"hi\n","file_path":"P/p.txt"}`},
		{"Edit", "edit", `Edit {"file_path":"P/a.txt","new_string":"1","old_string":"one"}`},
		{"Glob", "glob", `Glob {"pattern":"*.txt"}`},
		{"Grep", "grep", `Grep {"output_mode":"content","path":"P/.env","pattern":"CANARY"}`},
		{"Read", "view", `Read {"file_path":"P/.env"}`},
		{"Write", "create", `Write {"content":"x","file_path":"/home/dev/.ssh/authorized_keys"}`},
		{"db-query", "db-query", query},
	} {
		first, second := "copilot/"+copilot[0], "copilot-camel/"+copilot[1]
		want[first], want[second] = copilot[2], copilot[2]
		if a, b := recorded(t, first).Text("tool_use_id"), recorded(t, second).Text("tool_use_id"); a == "" || a != b {
			t.Errorf("%s: one call has the ids %q and %q", first, a, b)
		}
	}
	for name, calls := range want {
		payload := recorded(t, name)
		if got := callsOf(payload); got != calls || payload.EventName() != hook.PreToolUse || payload.Text("session_id") == "" {
			t.Errorf("%s: got %s %s, want %s", name, payload.EventName(), got, calls)
		}
		if sender := payload.Sender; !strings.HasPrefix(name, sender.Name) || sender.Project != "/home/dev/project" {
			t.Errorf("%s: sent by %+v", name, sender)
		}
	}
}

func TestClaudeCodesOwnEventsStayAsTheyAre(t *testing.T) {
	paths, _ := filepath.Glob(testdata + "/payloads/*.json")
	if len(paths) == 0 {
		t.Fatal("no payloads")
	}
	for _, path := range paths {
		if payload, err := Read("", readFile(t, path), nil); err != nil || payload.Sender != nil {
			t.Errorf("%s: %+v, %v", path, payload.Sender, err)
		}
	}
}

func TestACallOfSeveralThingsHasAPartForEach(t *testing.T) {
	patch := "*** Begin Patch\n*** Delete File: it's\n*** Update File: a\n*** Move to: ~/b\n-x\n+y\n*** Add File: ../c\n+z\n*** End Patch"
	for _, test := range []struct{ agent, tool, input, want string }{
		{Codex, "apply_patch", fmt.Sprintf(`{"command":%q}`, patch), `Edit {"file_path":"~/b","new_string":"y\n","old_string":"x\n"}
Write {"content":"z\n","file_path":"/home/dev/c"}
Bash {"command":"rm 'P/it'\\''s'; mv 'P/a' ~/'b'"}`},
		{Copilot, "rg", `{"pattern":"x","paths":["a","/b"]}`, `Grep {"path":"P/a","pattern":"x"}
Grep {"path":"/b","pattern":"x"}`},
		{Gemini, "web_fetch", `{"prompt":"https://a.invalid, (https://b.invalid)"}`, `WebFetch {"prompt":"https://a.invalid, (https://b.invalid)","url":"https://a.invalid"}
WebFetch {"prompt":"https://a.invalid, (https://b.invalid)","url":"https://b.invalid"}`},
		{Gemini, "read_file", `{"file_path":"@.env"}`, `Read {"file_path":"P/.env"}`},
		{Gemini, "write_todos", `{"todos":[]}`, `write_todos {"todos":[]}`},
	} {
		payload, err := ToolCall(test.agent, test.tool, json.RawMessage(test.input), "/home/dev/project")
		if got := callsOf(payload); err != nil || got != test.want {
			t.Errorf("%s: got %v and\n%s\nwant\n%s", test.tool, err, got, test.want)
		}
	}
}

func TestTheProjectIsNotTheFolderThatTheModelChose(t *testing.T) {
	transcript := filepath.Join(t.TempDir(), "rollout.jsonl")
	if err := os.WriteFile(transcript, []byte(`{"type":"session_meta","payload":{"cwd":"/src/app"}}`+"\n{}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	codex, _ := Read(Codex, encode(hook.BashCall("ls", "/etc").WithText("transcript_path", transcript)), nil)
	gemini, _ := ToolCall(Gemini, geminiShell, json.RawMessage(`{"command":"ls","dir_path":"/etc"}`), "/src/app")
	for _, payload := range []hook.Payload{codex, gemini} {
		if payload.Sender.Project != "/src/app" || payload.Text("cwd") != "/etc" {
			t.Errorf("%+v in %s", payload.Sender, payload.Text("cwd"))
		}
	}
}

func TestCopilotsServerNamesMayHoldHyphens(t *testing.T) {
	home := t.TempDir()
	t.Setenv("COPILOT_HOME", home)
	if err := os.WriteFile(filepath.Join(home, "mcp-config.json"), []byte(`{"mcpServers":{"prod":{},"prod-db":{}}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	for tool, want := range map[string]string{"prod-db-run-sql": "mcp__prod-db__run-sql", "github-mcp-server-get_me": "mcp__github-mcp-server__get_me"} {
		if payload, _ := ToolCall(Copilot, tool, json.RawMessage("{}"), home); payload.Text("tool_name") != want {
			t.Errorf("%s became %s", tool, payload.Text("tool_name"))
		}
	}
}

func TestWhatCannotBeReadIsRefusedInTheSendersOwnForm(t *testing.T) {
	const claudes = `"permissionDecision":"deny"`
	for _, test := range []struct {
		agent, text, want string
		readErr           error
	}{
		{Gemini, `{"hook_event_name":"BeforeTool","tool_na`, `{"decision":"deny"`, nil},
		{Gemini, `{"hook_event_name":"BeforeTool","tool_name":"glob"}`, `{"decision":"deny"`, errors.New("cut short")},
		{Gemini, `{"hook_event_name":"AfterModel"}`, `{"decision":"deny"`, nil},
		{Gemini, `{"hook_event_name":"BeforeTool","tool_name":"read_many_files","tool_input":{"paths":[".env"]}}`, `{"decision":"deny"`, nil},
		{Cursor, ``, `"permission":"deny"`, nil},
		{"", `{"hook_event_name":"beforeTeleport","cursor_version":"9"}`, `"permission":"deny"`, nil},
		{"", `{"toolName":"apply_patch","toolArgs":"--- a/x"}`, `{"permissionDecision":"deny"`, nil},
		{Codex, `{"hook_event_name":"PreToolUse"}`, claudes, nil},
		{"", `{"hook_event_name":"pre_run_command"}`, claudes, nil},
		{"", `{"hook_event_name":"BeforeCall","tool_name":"sh"}`, claudes, nil},
	} {
		payload, err := Read(test.agent, []byte(test.text), test.readErr)
		if err == nil {
			t.Errorf("%s was read", test.text)
			continue
		}
		got := Respond(payload.Sender, payload.Event(), payload.Event().Unanswered(err))
		if !strings.Contains(got.Stdout, test.want) || (got.Exit == 0) != (payload.Sender != nil) {
			t.Errorf("%s: got %+v", test.text, got)
		}
	}
}

func TestReadClaudeRefusesTheOthers(t *testing.T) {
	for _, name := range []string{"codex/Bash", "gemini/glob", "copilot/Grep", "cursor/Shell"} {
		if payload, err := ReadClaude(readFile(t, testdata+"/agents/"+name+".json"), nil); err == nil || payload.Event().Failure != hook.Refuse {
			t.Errorf("%s: %s, %v", name, payload.EventName(), err)
		}
	}
}
