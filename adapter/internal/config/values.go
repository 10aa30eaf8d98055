package config

import (
	"encoding/json"
	"fmt"
	"time"

	"go.yaml.in/yaml/v3"
)

// Duration is a length of time with its unit, such as 5s or 72h.
type Duration time.Duration

// UnmarshalYAML refuses a bare number, whose unit would be a guess.
func (d *Duration) UnmarshalYAML(node *yaml.Node) error {
	duration, err := time.ParseDuration(node.Value)
	if err != nil {
		return fmt.Errorf("line %d: %q is not a duration: give a number and a unit, such as 500ms, 5s or 72h", node.Line, node.Value)
	}
	*d = Duration(duration)
	return nil
}

// Document is a part of the file that a policy interprets, as JSON.
type Document json.RawMessage

// UnmarshalYAML converts the part to JSON.
func (d *Document) UnmarshalYAML(node *yaml.Node) error {
	keepAsWritten(node)
	var value any
	err := node.Decode(&value)
	if err != nil {
		return err
	}
	if *d, err = json.Marshal(value); err != nil {
		return fmt.Errorf("line %d: this section holds .inf, .nan or a key that is not text: put it in quotes", node.Line)
	}
	return nil
}

// keepAsWritten makes dates and mapping keys strings, as JSON has them.
func keepAsWritten(node *yaml.Node) {
	for i, child := range node.Content {
		isKey := node.Kind == yaml.MappingNode && i%2 == 0 && child.Kind == yaml.ScalarNode && child.Tag != "!!merge"
		if isKey || child.Tag == "!!timestamp" {
			child.Tag = "!!str"
		}
		keepAsWritten(child)
	}
}
