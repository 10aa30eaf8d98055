package claude.pretooluse.decision

deny contains $"Policy protects {file.path}. Tell the user what should change." if {
	some file in input.facts.files
	file.access in {"write", "delete"}
	some path in {file.path, file.real_path}
	glob.match("**/{.env,package-lock.json,.git,.git/**}", ["/"], lower(path))
}
