package task

import (
	"cmp"
	"iter"

	"go.yaml.in/yaml/v3"
)

// The readers walk YAML's nodes, which keep their lines. Decoding would also compare every key with every other.

// ReadYAML returns the top node of a file, which is empty if the file cannot be read.
func ReadYAML(sh Shell, file string) *yaml.Node {
	const workPerByte = 24 // a node is large
	var document yaml.Node
	text, ok := sh.ReadFile(file)
	if !ok || !sh.Spend(workPerByte*len(text)) {
		return &document
	}
	if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
		sh.Unread(file + ", which is not valid YAML")
		return &yaml.Node{}
	}
	return document.Content[0]
}

// Members yields the keys and values of a mapping.
func Members(node *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
			if !yield(node.Content[i].Value, cmp.Or(node.Content[i+1].Alias, node.Content[i+1])) {
				return
			}
		}
	}
}

// Member returns the value of a key, also from a mapping merged with <<, or else an empty node.
func Member(node *yaml.Node, key string) *yaml.Node {
	found := &yaml.Node{}
	for name, value := range Members(node) {
		if name == key {
			return value
		}
		if name != "<<" {
			continue
		}
		for merged, value := range Members(value) {
			if merged == key {
				found = value
			}
		}
	}
	return found
}

// Items returns the items of a list. Any other value is its own only item.
func Items(node *yaml.Node) []*yaml.Node {
	if node.Kind == 0 {
		return nil
	} else if node.Kind != yaml.SequenceNode {
		return []*yaml.Node{node}
	}
	items := make([]*yaml.Node, len(node.Content))
	for i, item := range node.Content {
		items[i] = cmp.Or(item.Alias, item)
	}
	return items
}
