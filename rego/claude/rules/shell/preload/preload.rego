package claude.rules.shell.preload

# METADATA
# title: Loading code into other programs
# description: It runs inside commands that look harmless, so no rule can judge it.
# custom:
#   id: shell.preload
#   level: ask
#   approval: subject
#   remedy: Run the program without that variable, or tell the user what the file does.
findings contains {"rule": rego.metadata.rule(), "subject": command, "part": setting, "scope": scope} if {
	some [command, setting] in _settings
	regex.match(`^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV)=.`, setting)
	not _is_installed(setting)
	scope := [setting, command.cwd]
}

_settings contains [command, $"{name}={value}"] if {
	some command in input.facts.commands
	some name, value in command.env
}

_settings contains [command, arg] if {
	some command in input.facts.commands
	command.program == "export"
	some arg in command.args
}

# Allocators and sanitizers are loaded this way, from the system's own folders.
_is_installed(setting) if {
	regex.match(`^\w+=((/usr(/local)?|/opt/homebrew)?/lib(64)?/([\w-]+/)*)?lib[\w.+-]+$`, setting)
}

_is_installed(setting) if regex.match(`^\w+=\$\([\w+]+ -print-file-name=[\w.-]+\)$`, setting)
