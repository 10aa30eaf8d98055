package claude.pretooluse.decision

deny contains $"Policy forbids changing {path}. Keep configuration in the project." if some path in etc_changes

warn contains $"Claude tried to change {path}." if some path in etc_changes

etc_changes contains file.path if {
	some file in input.facts.files
	file.access in {"write", "delete", "mode"}

	# On macOS /etc is a link to /private/etc.
	regex.match(`^(/private)?/etc(/|$)`, file.real_path)
}
