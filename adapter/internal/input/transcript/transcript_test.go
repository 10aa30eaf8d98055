package transcript

import "testing"

func TestThePathNamesTheHomeAndTheProject(t *testing.T) {
	for _, test := range []struct{ transcript, cwd, home, project string }{
		{"/home/a/.claude/projects/-home-a-my-app/s.jsonl", "/home/a/my.app", "/home/a", "/home/a/my.app"},
		{"/home/a/.claude/projects/-home-a-app/s.jsonl", "/home/a/app/src/x", "/home/a", "/home/a/app"},
		{"/home/a/.claude/projects/-home-a-app/s.jsonl", "/home/a/app-two", "/home/a", ""},
		{"/projects/a/.claude/projects/-caf----/s.jsonl", "/café/🙂/x", "/projects/a", "/café/🙂"},
		{`C:\Users\a\.claude\projects\C--src-app\s.jsonl`, `C:\src\app\lib`, "C:/Users/a", `C:\src\app`},
		{"/opt/claude/projects/-app/s.jsonl", "/app/src", "", "/app"},
		{"/home/a/.claude/projects/-app/s/subagents/a.jsonl", "/app/src", "/home/a", "/app"},
		{"", "/app", "", ""},
	} {
		if home, project := Home(test.transcript), ProjectDir(test.transcript, test.cwd); home != test.home || project != test.project {
			t.Errorf("%+v: got %q and %q", test, home, project)
		}
	}
}
