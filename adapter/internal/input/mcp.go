package input

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

// addMCP names the server and tool behind mcp__server__tool, and reports whether it is such a name.
func (b *builder) addMCP(toolName string, server object) bool {
	rest, ok := strings.CutPrefix(toolName, "mcp__")
	if !ok {
		return false
	}
	mcp := facts.MCP{Source: server.text("source")}
	mcp.Server, mcp.Tool, _ = strings.Cut(rest, "__")
	// A server's own name may hold "__", or characters that the tool's name spells as "_".
	if name := server.text("name"); name != "" {
		mcp.Server = name
		if len(rest) > len(name) && strings.HasPrefix(rest[len(name):], "__") {
			mcp.Tool = rest[len(name)+2:]
		}
	}
	b.facts.MCP = mcp
	return true
}

// addArguments states the URLs, paths and SQL among an MCP tool's top-level arguments.
// Each server defines its own, so only their names and shapes can tell.
func (b *builder) addArguments(in object) error {
	for _, name := range slices.Sorted(maps.Keys(in)) {
		values := []string{in.text(name)}
		if values[0] == "" {
			_ = json.Unmarshal(in[name], &values) // only strings and lists of them count
		}
		for _, value := range values {
			if err := b.addArgument(strings.ToLower(name), value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *builder) addArgument(name, value string) error {
	name = strings.TrimSuffix(name, "s")
	switch {
	case value == "":
	case (name == "command" || name == "cmd") && b.mcpNamedLike("shell terminal bash process command exec"):
		return b.addCommand(shell.Bash, value)
	case name == "sql", (name == "query" || name == "statement") && b.mcpNamedLike("sql postgres database duckdb mariadb snowflake bigquery clickhouse"):
		b.facts.Code = append(b.facts.Code, facts.Code{Language: "sql", Text: value, Command: facts.NoCommand})
	case name == "url" || address.HasScheme(value) && !strings.ContainsAny(value, " \n"):
		return b.addURL(value)
	case strings.HasSuffix(name, "path"), name == "file", name == "filename", name == "directory":
		return b.addFile(facts.UnknownAccess, value)
	}
	return nil
}

// mcpNamedLike reports whether the name of the server or the tool holds any of words.
func (b *builder) mcpNamedLike(words string) bool {
	name := strings.ToLower(b.facts.MCP.Server + " " + b.facts.MCP.Tool)
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return strings.Contains(name, word) })
}
