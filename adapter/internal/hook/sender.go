package hook

import "encoding/json"

// Sender is an agent other than Claude Code, and what is left of its event once that is translated.
type Sender struct {
	Name string
	// Tool and Input are the call as the agent sent it.
	Tool  string
	Input json.RawMessage
	// Project is the folder that the agent was started in, if it is known.
	Project string
	// Parts are set when it takes several of Claude Code's calls to do the same, as for a patch
	// of several files. The payload holds the first.
	Parts []Part
	// Rewrites is true when the agent would run this call as a policy rewrote it.
	Rewrites bool
}

// Part is one call of a Claude Code tool.
type Part struct {
	Tool  string
	Input json.RawMessage
}

// Parts returns a payload for each part of a call that has several.
func (p Payload) Parts() (parts []Payload) {
	if p.Sender == nil {
		return nil
	}
	for _, part := range p.Sender.Parts {
		payload := p.WithText("tool_name", part.Tool).With("tool_input", part.Input)
		// Without Input, which would repeat a whole patch for each of its files.
		payload.Sender = &Sender{Name: p.Sender.Name, Tool: p.Sender.Tool, Project: p.Sender.Project}
		parts = append(parts, payload)
	}
	return parts
}
