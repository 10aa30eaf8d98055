package claude.pretooluse.decision

allow contains "It only reads the project." if {
	input.tool_name in {"Read", "Glob", "Grep", "Bash"}
	every file in input.facts.files {
		file.access in {"read", "list"}
		file.zone == "project"
	}
	every command in input.facts.commands {
		command.program in {"cat", "grep", "head", "ls", "pwd", "tail", "wc"}
		command.env == {}

		# ./ls is also a program named ls.
		startswith($"{command.text} ", $"{command.program} ")
	}
}
