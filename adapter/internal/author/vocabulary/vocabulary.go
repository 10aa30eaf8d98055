// Package vocabulary lists the names that a rule or a test could misspell without any error.
package vocabulary

import (
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// Tools lists Claude Code's own tools, past and present.
func Tools() []string {
	return strings.Fields(`Bash PowerShell Monitor Read Write Edit MultiEdit NotebookEdit Glob Grep WebFetch WebSearch
		Agent Task Skill Workflow AskUserQuestion EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree TodoWrite
		TaskCreate TaskGet TaskList TaskUpdate TaskStop TaskOutput CronCreate CronDelete CronList ScheduleWakeup
		RemoteTrigger PushNotification SendMessage ToolSearch LSP Artifact Projects ListMcpResourcesTool ReadMcpResourceTool`)
}

// Events lists the names of the hook events.
func Events() []string {
	var names []string
	for _, event := range hook.Events() {
		names = append(names, event.Name)
	}
	return names
}

// Systems lists the values of facts.os.
func Systems() []string { return []string{"linux", "darwin", "windows"} }
