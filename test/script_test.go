package test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs testdata/script. Besides testscript's own commands a script has:
//
//	status N PROGRAM ARGS...   exec, expecting exit status N
//	call TOOL JSON             writes a PreToolUse event to the file "event", for `stdin event`
//	bash COMMAND               the same for a shell command, which is never run
//
// $REPO is the checkout and $PAYLOADS the recorded events. The project is $WORK.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", searchPath())
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("REPO", repoRoot)
			env.Setenv("PAYLOADS", filepath.Join(repoRoot, "test", "testdata", "payloads"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": expectStatus,
			"call": func(ts *testscript.TestScript, _ bool, args []string) {
				feed(ts, toolEvent(ts.MkAbs("."), args[0], json.RawMessage(args[1])))
			},
			"bash": func(ts *testscript.TestScript, _ bool, args []string) { feed(ts, bashEvent(ts.MkAbs("."), args[0])) },
		},
	})
}

func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func feed(ts *testscript.TestScript, event string) {
	ts.Check(os.WriteFile(ts.MkAbs("event"), []byte(event), 0o644))
}

func toolEvent(cwd, tool string, toolInput any) string {
	text, err := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "session_id": "session", "transcript_path": "", "cwd": cwd,
		"permission_mode": "default", "tool_name": tool, "tool_input": toolInput,
	})
	if err != nil {
		panic(err)
	}
	return string(text)
}

func bashEvent(cwd, command string) string {
	return toolEvent(cwd, "Bash", map[string]string{"command": command})
}
