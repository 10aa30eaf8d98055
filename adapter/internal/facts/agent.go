package facts

// DefaultAgent is the name of Claude Code.
const DefaultAgent = "claude"

// Agent is the coding agent that makes the call.
type Agent struct {
	// Name is "claude", "codex", "gemini", "copilot" or "cursor".
	Name string `json:"name"`
	// ToolName and ToolInput are the call as another agent sent it, and empty for Claude Code.
	// A parameter that is not a string is given as JSON.
	ToolName  string            `json:"tool_name"`
	ToolInput map[string]string `json:"tool_input"`
}
