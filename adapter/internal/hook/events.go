package hook

import "sync"

// Names of the events that code treats apart from the table.
const (
	PreToolUse           = "PreToolUse"
	PreSkillShellCommand = "PreSkillShellCommand"
	PermissionRequest    = "PermissionRequest"
	SessionStart         = "SessionStart"
	UserPromptSubmit     = "UserPromptSubmit"
	WorktreeCreate       = "WorktreeCreate"
)

// UpdatedInput is the output field that replaces a tool's input.
const UpdatedInput = "updatedInput"

// StopHookActive is the input field that is true once a hook has sent the agent back.
const StopHookActive = "stop_hook_active"

// Events is the table of every event that Claude Code 2.1.358 sends. Callers must not change it.
func Events() []Event { return eventTable() }

var eventTable = sync.OnceValue(func() []Event {
	var (
		deny       = []Verdict{Deny}
		notDefer   = []Verdict{Deny, Ask, Allow}
		rewrite    = Field{UpdatedInput, Object}
		title      = Field{"sessionTitle", String}
		watch      = Field{"watchPaths", Strings}
		hidePrompt = Field{"suppressOriginalPrompt", Boolean}
		form       = []Field{{"action", String}, {"content", Object}}
		task       = []string{"task_id", "task_subject", "task_description", "teammate_name", "team_name"}
		models     = []string{
			"from_model", "to_model", "requested_model", "source", "context_tokens",
			"prompt_cache_warm", "cache_ttl", "estimated_cache_write_usd", "pricing",
		}
	)
	tool := func(more ...string) []string {
		return append([]string{"tool_name", "tool_input", "mcp_server"}, more...)
	}
	stop := func(more ...string) []string {
		return append([]string{StopHookActive, "last_assistant_message", "background_tasks", "session_crons"}, more...)
	}
	return []Event{
		{
			Name: PreToolUse, Input: tool("tool_use_id"),
			Verdicts: Verdicts(), Blocking: ByPermissionDecision, Context: true, Outputs: []Field{rewrite}, Failure: Refuse,
		},
		{
			Name:     PreSkillShellCommand,
			Input:    []string{"tool_name", "tool_input", "tool_use_id", "command_name", "command_source", "invoked_by"},
			Verdicts: Verdicts(), Blocking: ByPermissionDecision, Outputs: []Field{rewrite}, Failure: Refuse,
		},
		{
			Name: PermissionRequest, Input: tool("permission_suggestions"),
			Verdicts: notDefer, Blocking: ByBehavior, Failure: RefuseIfCovered,
			Outputs: []Field{rewrite, {"updatedPermissions", Objects}, {"interrupt", Boolean}},
		},
		{Name: "PermissionDenied", Input: tool("tool_use_id", "reason"), Outputs: []Field{{"retry", Boolean}}},
		{
			Name: "PostToolUse", Input: tool("tool_use_id", "tool_response", "duration_ms"),
			Verdicts: deny, Blocking: ByDecisionBlock, Context: true,
			Outputs: []Field{{"updatedToolOutput", Value}, {"updatedMCPToolOutput", Value}, {"classifierContext", String}},
		},
		{
			Name: "PostToolUseFailure", Input: tool("tool_use_id", "error", "is_interrupt", "duration_ms"),
			Verdicts: deny, Blocking: ByDecisionBlock, Context: true,
		},
		{Name: "PostToolBatch", Input: []string{"tool_calls"}, Verdicts: deny, Blocking: ByDecisionBlock, Context: true},
		{
			Name: UserPromptSubmit, Input: []string{"prompt", "source", "session_title", "attachments"},
			Verdicts: deny, Blocking: ByDecisionBlock, Context: true, Outputs: []Field{title, hidePrompt},
		},
		{
			Name: "UserPromptExpansion", Input: []string{"expansion_type", "command_name", "command_args", "command_source", "prompt"},
			Verdicts: deny, Blocking: ByDecisionBlock, Context: true, Outputs: []Field{hidePrompt},
		},
		{Name: "Stop", Input: stop(), Verdicts: deny, Blocking: ByDecisionBlock, Context: true},
		{
			Name: "SubagentStop", Input: stop("agent_id", "agent_type", "agent_transcript_path"),
			Verdicts: deny, Blocking: ByDecisionBlock, Context: true,
		},
		{Name: "SubagentStart", Input: []string{"agent_id", "agent_type"}, Context: true},
		{Name: "StopFailure", Input: []string{"error", "error_details", "last_assistant_message"}},
		{Name: "Interrupt", Input: []string{"source", "reason", "via"}},
		{
			Name: SessionStart, Context: true,
			Input: []string{
				"source", "model", "agent_type", "session_title", "seconds_since_last_response",
				"context_tokens", "prompt_cache_likely_expired", "estimated_cache_write_usd",
			},
			Outputs: []Field{{"initialUserMessage", String}, title, watch, {"reloadSkills", Boolean}},
		},
		{Name: "SessionEnd", Input: []string{"reason"}},
		{Name: "Setup", Input: []string{"trigger"}, Context: true},
		{Name: "PreCompact", Input: []string{"trigger", "custom_instructions"}, Verdicts: deny, Blocking: ByDecisionBlock},
		{Name: "PostCompact", Input: []string{"trigger", "compact_summary"}},
		{Name: "PreModelSwitch", Input: models, Verdicts: notDefer, Blocking: ByPermissionDecision, Failure: RefuseIfCovered},
		{Name: "PostModelSwitch", Input: models, Context: true},
		{
			Name: "ConfigChange", Input: []string{"source", "file_path"},
			Verdicts: deny, Blocking: ByDecisionBlock, Failure: RefuseIfCovered,
		},
		{
			Name:  "InstructionsLoaded",
			Input: []string{"file_path", "memory_type", "load_reason", "globs", "trigger_file_path", "parent_file_path"},
		},
		{Name: "CwdChanged", Input: []string{"old_cwd", "new_cwd"}, Outputs: []Field{watch}},
		{Name: "FileChanged", Input: []string{"file_path", "event"}, Outputs: []Field{watch}},
		{Name: "DirectoryAdded", Input: []string{"directory", "source"}},
		{Name: WorktreeCreate, Input: []string{"name"}, Outputs: []Field{{"worktreePath", String}}},
		{Name: "WorktreeRemove", Input: []string{"worktree_path"}},
		{Name: "TaskCreated", Input: task, Verdicts: deny, Blocking: ByDecisionBlock},
		{Name: "TaskCompleted", Input: task, Verdicts: deny, Blocking: ByExitStatus},
		{Name: "TeammateIdle", Input: []string{"teammate_name", "team_name"}, Verdicts: deny, Blocking: ByExitStatus},
		{
			Name: "Elicitation", Input: []string{"mcp_server_name", "message", "mode", "url", "elicitation_id", "requested_schema"},
			Verdicts: deny, Blocking: ByAction, Outputs: form,
		},
		{
			Name: "ElicitationResult", Input: []string{"mcp_server_name", "action", "content", "mode", "elicitation_id"},
			Verdicts: deny, Blocking: ByAction, Outputs: form,
		},
		{Name: "Notification", Input: []string{"message", "title", "notification_type"}, Context: true},
		{
			Name: "MessageDisplay", Input: []string{"turn_id", "message_id", "index", "final", "delta"},
			Outputs: []Field{{"displayContent", String}},
		},
	}
})
