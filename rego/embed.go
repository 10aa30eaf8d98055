// Package rego holds the default policy pack and the input's JSON Schema.
package rego

import (
	"embed"
	"io/fs"
)

//go:embed claude
var pack embed.FS

// Pack is the policy's tree, with its tests: every path starts with "claude/".
func Pack() fs.FS { return pack }

//go:embed schema/input.json
var schema string

// Schema is the JSON Schema of a policy's input.
func Schema() []byte { return []byte(schema) }
