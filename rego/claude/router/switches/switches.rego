# The signs of what is switched on, in the tool's input or in the settings.
package claude.router.switches

lines contains concat(" ", ["input", name]) if input.tool_input[name] in {true, "true"}

lines contains sprintf("setting %v", [name]) if data.claude.settings[name]

lines contains "settings" if {
	some value in data.claude.settings
	not value in {[], {}}
}
