# Questions about a finding. Its "subject" is the fact that offends: a command, a file, a URL, code or a gap.
package claude.lib.finding

# command(finding) is the command that it is about, or that its file, URL or code comes from.
command(finding) := finding.subject if {
	finding.subject.program
} else := input.facts.commands[finding.subject.command]

# origin(finding) is where its subject is written.
origin(finding) := finding.subject.origin if {
	finding.subject.origin
} else := command(finding).origin

# part(finding) is the text to quote: its own "part", or what names its subject.
part(finding) := finding.part if {
	finding.part
} else := [finding.subject[field] | some field in ["text", "url", "path", "detail", "name"]][0]

# is_excused(finding) holds for mere doubt about a command in a committed, unchanged file.
is_excused(finding) if {
	true in {object.get(finding, "doubt", false), object.get(finding.rule.custom, "doubt", false)}
	origin(finding).committed
}
