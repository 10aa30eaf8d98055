package claude.rules.git.hooks

import data.claude.lib.command
import data.claude.lib.effect

# METADATA
# title: Skipping git's hooks
# description: The repository runs those checks on purpose.
# custom:
#   id: git.skip_hooks
#   level: ask
#   approval: subject
#   remedy: Fix what the hook reports, then run `git commit` again.
findings contains object.union({"rule": rego.metadata.rule(), "subject": git}, _scope(git)) if some git in _skips

# METADATA
# title: Storing a command in git's config
# description: Git will run it during later commands that look harmless.
# custom:
#   id: git.stored_command
#   level: ask
#   approval: subject
#   remedy: Run the command itself, or show the user the setting to add.
findings contains {"rule": rego.metadata.rule(), "subject": git} if {
	some git in command.git("config")
	not strings.any_prefix_match(git.flags, ["--get", "--unset"])
	regex.match(_stores_command, concat(" ", git.operands))
}

# A yes holds for further commits in the same folder, whatever their message.
_scope(git) := {"scope": [git.subcommand, git.cwd]} if {
	git.subcommand == "commit"
	not contains(git.cwd, "$")
} else := {}

_stores_command := `(?i)(^| )(alias\.\S+ !|(core\.(sshcommand|fsmonitor)|credential\.\S*helper|filter\.\S+) \S)`

_skips contains git if {
	some subcommand in ["am", "cherry-pick", "commit", "merge", "pull", "push", "rebase"]
	some git in command.git(subcommand)
	_skips_hooks(git)
}

_skips contains git if {
	some git in command.git("config")
	some i, key in git.operands
	lower(key) == "core.hookspath"
	value := git.operands[i + 1]
	not regex.match(`^(\./)?[\w.][\w/-]*(hooks|husky)(/_?)?$`, value) # This installs the project's own.
}

_skips contains other if {
	some other in effect.commands("weaken hooks")
	other.program != "git"
}

_skips_hooks(git) if command.has_flag(git, {"--no-verify"})

_skips_hooks(git) if {
	git.subcommand == "commit"
	"-n" in git.flags
}

_skips_hooks(git) if {
	some setting in array.concat(object.get(git.options, "-c", []), [value | some value in git.env])
	startswith(trim_left(lower(setting), "'"), "core.hookspath")
}

_skips_hooks(git) if {
	some name, value in git.env
	regex.match(`^((HUSKY|LEFTHOOK)=(0|false)|(HUSKY_SKIP_HOOKS|SKIP)=.+)$`, $"{name}={value}")
}
