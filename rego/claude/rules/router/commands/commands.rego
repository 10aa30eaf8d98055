# Sends the commands that the table of programs objects to on to their topics.
package claude.rules.router.commands

import data.claude.rules

findings := union(_reached)

_reached contains rules.database.reset.findings if "database" in _groups

_reached contains rules.filesystem.disk.findings if "filesystem" in _groups

_reached contains rules.git.discard.findings if "git" in _groups

_reached contains rules.git.history.findings if "git" in _groups

_reached contains rules.git.hooks.findings if "git" in _groups

_reached contains rules.infra.findings if "infra" in _groups

_reached contains rules.release.findings if "release" in _groups

_reached contains rules.remote_code.findings if "remote_code" in _groups

_reached contains rules.secrets.commands.findings if "secrets" in _groups

_reached contains rules.self.findings if "self" in _groups

_reached contains rules.system.commands.findings if "system" in _groups

_groups contains split(id, ".")[0] if some id, _ in rules.commands.offending
