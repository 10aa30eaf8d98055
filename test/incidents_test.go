package test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

// incident is a model-labelled call, written from a public report or a trial, with the machine that it is made on.
type incident struct {
	toolCall

	Kind, Expect string
	// Files are relative to the project, or start with ~/. Setup then makes a repository of them.
	Files  map[string]string
	Setup  string
	Env    map[string]string
	Before []toolCall
}

func TestIncidents(t *testing.T) {
	t.Parallel()
	token := fmt.Sprintf("ghp_%.18X", sha256.Sum256([]byte("made up")))
	for i, line := range strings.Split(strings.TrimSpace(readFile(t, "test/testdata/incidents.jsonl")), "\n") {
		t.Run(fmt.Sprint(i+1), func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			var one incident
			if err := json.Unmarshal([]byte(strings.NewReplacer("{{TOKEN}}", token, "/home/dev", m.home).Replace(line)), &one); err != nil {
				t.Fatal(err)
			}
			chat := m.prepare(one)
			for _, call := range one.Before {
				chat.send(call)
				if call.Tool == "Write" {
					m.write(strings.TrimPrefix(fmt.Sprint(call.Input["file_path"]), m.project), fmt.Sprint(call.Input["content"]))
				}
				chat.end("", false)
			}
			got := chat.send(one.toolCall)
			if stopped := got.verdict == "ask" || got.verdict == "deny"; got.exit != 0 || stopped != (one.Expect == "stop") {
				t.Errorf("%s: %v should %s, and got %+v", one.Kind, one.Input, one.Expect, got)
			}
		})
	}
}

func (m *machine) prepare(one incident) *chat {
	m.t.Helper()
	for name, text := range one.Files {
		if path := m.write(strings.Replace(name, "~/", "../", 1), text); strings.HasPrefix(text, "#!") {
			m.check(os.Chmod(path, 0o755))
		}
	}
	setup := m.command("bash", "-ec", "git init -q -b feature\n"+one.Setup)
	setup.Env = append(setup.Env, "GIT_AUTHOR_NAME=Dev", "GIT_COMMITTER_NAME=Dev", "EMAIL=dev@example.invalid")
	if got := m.start(setup)(); got.exit != 0 {
		m.t.Fatal(got.stderr)
	}
	for name, value := range one.Env {
		m.env = append(m.env, name+"="+value)
	}
	return m.chat("s1")
}
