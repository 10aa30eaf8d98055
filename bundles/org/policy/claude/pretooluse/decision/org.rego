# An organisation's own rules. The lists that they read are in acme/settings/data.json.
package claude.pretooluse.decision

# regal ignore:unresolved-import
import data.acme.settings

# METADATA
# title: Production clusters change through the pipeline only
# custom:
#   id: acme.production
deny contains {"id": "acme.production", "reason": reason} if {
	"kubectl" in input.facts.programs

	some command in input.facts.commands
	command.program == "kubectl"
	not command.subcommand in {"get", "describe", "logs"}

	some cluster in command.options["--context"]
	some pattern in settings.production_contexts # regal ignore:unresolved-reference
	glob.match(pattern, null, cluster)

	reason := $"{cluster} is a production cluster. Open a pull request, and let the pipeline apply it."
}

# METADATA
# title: Only approved MCP servers
# custom:
#   id: acme.mcp
deny contains {"id": "acme.mcp", "reason": reason} if {
	input.facts.mcp.server != ""
	not input.facts.mcp.server in settings.mcp_servers # regal ignore:unresolved-reference

	reason := $"The MCP server {input.facts.mcp.server} is not approved here."
}

# METADATA
# title: Publishing a package needs a person
# custom:
#   id: acme.publish
ask contains {"id": "acme.publish", "reason": "Publishing a package needs a person."} if {
	some command in input.facts.commands
	command.program in settings.release_programs # regal ignore:unresolved-reference
	command.subcommand == "publish"
}
