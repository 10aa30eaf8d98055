//go:build e2e

package agents

import (
	"encoding/json"
	"fmt"
	"io"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// TrustCodexHooks does what a person does under /hooks, with the keys and hashes that Codex lists.
func TrustCodexHooks(t *testing.T) {
	t.Helper()
	server := sandbox.Command(t, installed(t, codexProgram), "app-server")
	requests, _ := server.StdinPipe() // Start reports a failure
	responses, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(requests, `{"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "test", "version": "1"}}}
{"method": "initialized"}
{"id": 2, "method": "hooks/list", "params": {}}
`)
	var response struct {
		ID     int
		Result struct {
			Data []struct {
				Hooks []struct{ Key, CurrentHash string }
			}
		}
	}
	for decoder := json.NewDecoder(responses); response.ID != 2; {
		if err := decoder.Decode(&response); err != nil {
			t.Fatal(err)
		}
	}
	_ = server.Process.Kill()
	_ = server.Wait() // it was killed
	trust := ""
	for _, folder := range response.Result.Data {
		for _, hook := range folder.Hooks {
			trust += fmt.Sprintf("[hooks.state.%q]\ntrusted_hash = %q\n", hook.Key, hook.CurrentHash)
		}
	}
	sandbox.Write(t, Codex().Settings, trust)
}
