//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

func TestContextAndFeedbackReachTheModel(t *testing.T) {
	enforce(t, policies(t,
		`package claude.sessionstart.decision
		context contains "Said at the start."`,
		`package claude.userpromptsubmit.decision
		context contains "Said at the prompt."`,
		`package claude.posttooluse.decision
		deny contains "Run the linter next." if input.tool_response.stdout == "built"`,
		`package claude.posttoolusefailure.decision
		context contains "That test is flaky."`,
	), "SessionStart", "UserPromptSubmit", "PostToolUse", "PostToolUseFailure")
	build, failure := claude.Bash("echo built"), claude.Bash("exit 3")
	transcript := claude.Session{Calls: []*claude.Call{build, failure}}.Run(t)

	wantTurns(t, transcript, 3)
	wantText(t, "the first request", transcript.Turns[0], "Said at the start.")
	wantText(t, "the first request", transcript.Turns[0], "Said at the prompt.")
	build.WantRan(t)
	wantText(t, "the feedback", build.Context, "Run the linter next.")
	wantText(t, "the feedback", failure.Context, "That test is flaky.")
}

// One character more, and the client would give the model a file's path and a preview.
func TestLongContextArrivesCutAndInline(t *testing.T) {
	enforce(t, policies(t, `package claude.userpromptsubmit.decision
		context contains concat("", ["😀" | some _ in numbers.range(1, 9000)])`), "UserPromptSubmit")
	transcript := claude.Session{}.Run(t)

	wantTurns(t, transcript, 1)
	if count := strings.Count(transcript.Turns[0], "😀"); count < 4900 || count > 5000 {
		t.Errorf("%d characters of two UTF-16 units arrived, want nearly 5,000", count)
	}
}

func TestStopIsSentBackOnce(t *testing.T) {
	enforce(t, policies(t,
		`package claude.stop.decision
		deny contains "Run the tests first."`,
		`package claude.subagentstop.decision
		context contains "Check your work."`,
	), "Stop", "SubagentStop")
	transcript := claude.Session{Calls: []*claude.Call{claude.Agent("Look around.")}}.Run(t)

	wantTurns(t, transcript, 5) // The prompt, the subagent twice, its result, and the Stop.
	wantText(t, "the subagent's second request", transcript.Turns[2], "Check your work.")
	wantText(t, "the last request", transcript.Turns[4], "Run the tests first.")
}

func TestPermissionRequestIsAnswered(t *testing.T) {
	enforce(t, policies(t, `package claude.permissionrequest.decision
		allow contains "Harmless." if input.tool_input.command in {"touch granted", "touch original"}
		updatedInput := {"command": "touch granted rewritten"} if input.tool_input.command == "touch original"
		deny contains "Not on this machine." if input.tool_input.command == "touch refused"`), "PermissionRequest")
	granted, refused := claude.Bash("touch granted"), claude.Bash("touch refused")
	calls := []*claude.Call{granted, refused, claude.Bash("touch original"), claude.Bash("touch unanswered")}
	claude.Session{Mode: "default", Calls: calls}.Run(t)

	granted.WantRan(t)
	refused.WantDenied(t, "Not on this machine.")
	wantFiles(t, map[string]bool{"granted": true, "refused": false, "original": false, "rewritten": true, "unanswered": false})
}

func TestContinueFalseStopsTheToolToo(t *testing.T) {
	enforce(t, policies(t, `package claude.pretooluse
		decision := {"continue": false, "stopReason": "The budget is spent."}`), "PreToolUse")
	transcript := claude.Session{Calls: []*claude.Call{claude.Bash("touch first"), claude.Bash("touch second")}}.Run(t)

	wantTurns(t, transcript, 1)
	wantFiles(t, map[string]bool{"first": false, "second": false})
}

func TestTasksAreRefusedByJSONAndByExitStatus(t *testing.T) {
	enforce(t, policies(t,
		`package claude.taskcreated.decision
		deny contains "Name the ticket." if not contains(input.task_subject, "OPS-")`,
		`package claude.taskcompleted.decision
		deny contains "A reviewer closes tasks."`,
	), "TaskCreated", "TaskCompleted")
	create := func(subject string) *claude.Call {
		return &claude.Call{Tool: "TaskCreate", Input: claude.Input{"subject": subject, "description": "A task."}}
	}
	named, unnamed := create("OPS-1"), create("Tidy up")
	complete := &claude.Call{Tool: "TaskUpdate", Input: claude.Input{"taskId": "1", "status": "completed"}}
	claude.Session{
		Env:   []string{"ENABLE_TOOL_SEARCH=false", "CLAUDE_CODE_ENABLE_TASKS=1"},
		Args:  []string{"--allowedTools", "TaskCreate,TaskUpdate"},
		Calls: []*claude.Call{named, unnamed, complete},
	}.Run(t)

	named.WantRan(t)
	unnamed.WantDenied(t, "Name the ticket.")
	wantText(t, "the update's result", complete.Result, "A reviewer closes tasks.")
}

func TestPackDeniesASkillsShellCommand(t *testing.T) {
	enforce(t, nil, "PreSkillShellCommand")
	skill := func(name, command string) *claude.Call {
		sandbox.Write(t, ".claude/skills/"+name+"/SKILL.md", "---\ndescription: A skill.\n---\n!`"+command+"`\n")
		return &claude.Call{Tool: "Skill", Input: claude.Input{"skill": name}}
	}
	harmless, secret := skill("build", "touch built"), skill("configure", "echo A=1 > .env")
	claude.Session{Calls: []*claude.Call{harmless, secret}}.Run(t)

	harmless.WantRan(t)
	wantText(t, "the skill's text", secret.Context, "not run: blocked by hook")
	wantFiles(t, map[string]bool{"built": true, ".env": false})
}

func TestPackRefusesASecretMentionedInAPrompt(t *testing.T) {
	enforce(t, nil, "UserPromptSubmit")
	sandbox.Write(t, ".env", "PASSWORD=hunter2\n")
	sandbox.Write(t, "notes.txt", "Water the plants.\n")

	refused := claude.Session{Prompt: "Explain @.env please"}.Run(t)
	wantTurns(t, refused, 0)
	wantText(t, "the refusal", refused.Result, ".env")

	accepted := claude.Session{Prompt: "Explain @notes.txt please"}.Run(t)
	wantTurns(t, accepted, 1)
	wantText(t, "the first request", accepted.Turns[0], "Water the plants.")
}

func TestCommandsAndModelSwitchesAreRefused(t *testing.T) {
	enforce(t, policies(t,
		`package claude.userpromptexpansion.decision
		deny contains "No reports today."`,
		`package claude.precompact.decision
		deny contains "Keep the history."`,
		`package claude.premodelswitch.decision
		deny contains "Stay on this model."`,
	), "UserPromptExpansion", "PreCompact", "PreModelSwitch")
	sandbox.Write(t, ".claude/commands/report.md", "Write the report.\n")
	claude.Session{}.Run(t)

	for prompt, reason := range map[string]string{
		"/report": "No reports today.", "/compact": "Keep the history.", "/model sonnet": "Stay on this model.",
	} {
		transcript := claude.Session{Prompt: prompt, Args: []string{"--continue"}}.Run(t)
		wantTurns(t, transcript, 0)
		wantText(t, "the answer to "+prompt, transcript.Result, reason)
	}
}

func TestWorktreeIsWhereThePolicySays(t *testing.T) {
	enforce(t, policies(t, `package claude.worktreecreate.decision
		worktreePath := $"{input.facts.home}/trees/{input.name}"`), "WorktreeCreate")
	sandbox.Write(t, sandbox.Home+"/trees/one/README", "")
	enter := &claude.Call{Tool: "EnterWorktree", Input: claude.Input{"name": "one"}}
	claude.Session{Calls: []*claude.Call{enter, claude.Bash("touch here")}}.Run(t)

	enter.WantRan(t)
	wantFiles(t, map[string]bool{sandbox.Home + "/trees/one/here": true})
}
