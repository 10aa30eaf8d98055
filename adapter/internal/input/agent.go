package input

import (
	"encoding/json"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// AgentOf states who sent an event, and what it sent.
func AgentOf(p hook.Payload) facts.Agent {
	stated := facts.Agent{Name: facts.DefaultAgent, ToolInput: map[string]string{}}
	if p.Sender == nil {
		return stated
	}
	stated.Name, stated.ToolName = p.Sender.Name, p.Sender.Tool
	var parameters object
	if json.Unmarshal(p.Sender.Input, &parameters) != nil && p.Sender.Input != nil {
		parameters = object{"input": p.Sender.Input}
	}
	for name, value := range parameters {
		if stated.ToolInput[name] = string(value); value[0] == '"' {
			stated.ToolInput[name] = parameters.text(name)
		}
	}
	return stated
}

// addParts states a call, or each of its parts if it has several.
func (b *builder) addParts(p hook.Payload) error {
	parts := p.Parts()
	if parts == nil {
		return b.addCall(p.Fields)
	}
	for _, part := range parts {
		if err := b.addCall(part.Fields); err != nil {
			return err
		}
	}
	return nil
}
