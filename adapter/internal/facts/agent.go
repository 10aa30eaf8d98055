package facts

// Agent is the coding agent that makes the call.
type Agent struct {
	// Name is "claude", "codex", "gemini", "copilot" or "cursor".
	Name string `json:"name"`
}
