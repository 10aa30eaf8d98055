package vocabulary

import (
	"slices"
	"strings"
)

// Parameters are the members of a tool's input: those in every call, and those that may be left out.
type Parameters struct{ Always, Sometimes []string }

// Has reports whether a call can have the parameter.
func (p Parameters) Has(name string) bool {
	return slices.Contains(p.Always, name) || slices.Contains(p.Sometimes, name)
}

// ToolParameters describes the tools that policies read most.
func ToolParameters() map[string]Parameters {
	of := func(always, sometimes string) Parameters {
		return Parameters{strings.Fields(always), strings.Fields(sometimes)}
	}
	return map[string]Parameters{
		"Bash":         of("command", "description timeout run_in_background dangerouslyDisableSandbox allowed_domains"),
		"PowerShell":   of("command", "description timeout run_in_background dangerouslyDisableSandbox allowed_domains"),
		"Monitor":      of("description", "command ws timeout_ms allowed_domains"),
		"Read":         of("file_path", "offset limit pages"),
		"Write":        of("file_path content", ""),
		"Edit":         of("file_path old_string new_string", "replace_all"),
		"NotebookEdit": of("notebook_path new_source", "cell_id cell_type edit_mode"),
		"Glob":         of("pattern", "path"),
		"Grep":         of("pattern", "path glob type output_mode offset"),
		"WebFetch":     of("url prompt", "offset"),
		"WebSearch":    of("query", "allowed_domains blocked_domains"),
		"Agent":        of("description prompt", "subagent_type model run_in_background"),
		"Skill":        of("skill", ""),
		"Artifact":     of("", "file_path file_paths out_dir"),
	}
}

// AllParameters joins those of every tool. Always has each that some tool always sends.
func AllParameters() Parameters {
	var all Parameters
	for _, tool := range ToolParameters() {
		all.Always, all.Sometimes = append(all.Always, tool.Always...), append(all.Sometimes, tool.Sometimes...)
	}
	slices.Sort(all.Always)
	slices.Sort(all.Sometimes)
	return all
}
