package claude.pretooluse.decision

sandbox := $"{input.facts.project_dir}/sandbox/"

redirected := concat("", [sandbox, replace(trim_left(relative, "/"), ":", "")]) if {
	input.tool_name == "Write"
	some file in input.facts.files
	not startswith(file.path, sandbox)
	relative := trim_prefix(file.path, $"{input.facts.project_dir}/")
}

updatedInput := object.union(input.tool_input, {"file_path": redirected})

context contains $"Policy saved the file as {redirected}." if redirected
