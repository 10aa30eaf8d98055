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
