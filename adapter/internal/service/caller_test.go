package service

import (
	"encoding/json"
	"testing"

	"github.com/regohook/regohook/adapter/internal/hook"
)

func TestCallerEnvReadsTheTranscriptPath(t *testing.T) {
	for _, test := range []struct{ transcript, cwd, home, project string }{
		{"/home/a/.claude/projects/-home-a-my-app/s.jsonl", "/home/a/my.app", "/home/a", "/home/a/my.app"},
		{"/home/a/.claude/projects/-home-a-app/s.jsonl", "/home/a/app/src/x", "/home/a", "/home/a/app"},
		{"/home/a/.claude/projects/-home-a-app/s.jsonl", "/home/a/app-two", "/home/a", ""},
		{"/projects/a/.claude/projects/-caf----/s.jsonl", "/café/🙂/x", "/projects/a", "/café/🙂"},
		{`C:\Users\a\.claude\projects\C--src-app\s.jsonl`, `C:\src\app\lib`, "C:/Users/a", `C:\src\app`},
		{"/opt/claude/projects/-app/s.jsonl", "/app/src", "", "/app"},
		{"", "/app", "", ""},
	} {
		transcript, _ := json.Marshal(test.transcript)
		env := callerEnv(nil, hook.BashCall("ls", test.cwd).With("transcript_path", transcript))
		if env.AccountHome != test.home || env.ProjectDir != test.project || env.Disk != nil {
			t.Errorf("%+v: got %+v", test, env)
		}
	}
}
