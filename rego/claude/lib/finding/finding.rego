# Questions about a finding. Its "subject" is the fact that offends: a command, a file, a URL, code or a gap.
package claude.lib.finding

# command(finding) is the command that it is about, or that its file, URL or code comes from.
command(finding) := finding.subject if {
	finding.subject.program
} else := input.facts.commands[finding.subject.command]

# commands(finding) lists that command or, if it names no subject, all of the call's.
commands(finding) := [one | one := command(finding)] if {
	finding.subject
} else := input.facts.commands

# files(finding) lists the file that it is about, or else those that its commands open.
files(finding) := [finding.subject] if {
	finding.subject.access
} else := [file | some file in _opened; input.facts.commands[file.command] == command(finding)] if {
	finding.subject
} else := _opened

_opened := [file | some file in input.facts.files; file.access != "list"]

# origin(finding) is where its subject is written.
origin(finding) := finding.subject.origin if {
	is_object(finding.subject.origin)
} else := command(finding).origin

# part(finding) is the text to quote: its own "part", or what names its subject.
part(finding) := finding.part if {
	is_string(finding.part)
} else := array.flatten([[finding.subject[field] | some field in ["text", "url", "path", "detail", "name"]], ""])[0]

# is_excused(finding) holds for mere doubt about a command in a committed, unchanged file.
is_excused(finding) if {
	true in {object.get(finding, "doubt", false), object.get(finding.rule.custom, "doubt", false)}
	origin(finding).committed
}
