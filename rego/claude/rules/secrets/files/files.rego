package claude.rules.secrets.files

import data.claude.lib.file
import data.claude.lib.path
import data.claude.lib.secret

# METADATA
# title: Reading or sending a secret
# description: The file holds credentials, and what is read goes into the conversation and its logs.
# custom:
#   id: secrets.read
#   level: deny
#   remedy: >-
#     Stop and tell the user what you need from it. For the names of variables, try
#     `cut -d= -f1 .env`.
findings contains {"rule": rego.metadata.rule(), "subject": access, "doubt": _is_loaded(access)} if {
	some access in secret.files
	access.access == "read"
	not secret.is_withheld(access)
	not _is_handled(access)
	not _is_a_services(access)
	not _is_a_sample(access)
}

# METADATA
# title: Changing or deleting a secret
# description: The file holds credentials that are usually in no backup and no repository.
# custom:
#   id: secrets.write
#   level: deny
#   remedy: Stop and tell the user what to change.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in secret.files
	access.access in {"write", "delete"}
	access.zone != "temp"
	not _is_seeded(access)
	not _is_handled(access)
	not _is_a_services(access)
	not file.program(access) in {"mkdir", "touch"}
}

# METADATA
# title: Reading or writing a service's credentials
# description: What is read goes into the conversation, and what is replaced may be in no backup.
# custom:
#   id: secrets.configure
#   level: ask
#   approval: subject
#   remedy: If it is not approved, tell the user what you need from the file, or in it.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in secret.files
	_is_a_services(access)
	access.found.kind != "nothing"
	not secret.is_withheld(access)
	not _is_seeded(access)
	not _is_handled(access)
	not file.program(access) in {"mkdir", "touch"}
}

# METADATA
# title: Handing a secret to a program
# description: The program may print, send, commit or overwrite the credentials in the file.
# custom:
#   id: secrets.use
#   level: ask
#   approval: subject
#   doubt: true
#   remedy: If it is not approved, tell the user what you wanted to run.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in secret.files
	_is_used(access)
}

# Setting a server up means writing such files and looking at its settings, whereas a person's own are off limits.
_is_a_services(access) if {
	true in {access.access == "write", _shows_settings(access)}
	access.zone != "temp"
	true in {access.remote, access.zone == "system"}
	not regex.match(`(?i)^(/root|/(home|users)/[^/]+)/\.|^/etc/g?shadow`, access.real_path)
}

# The call has just written it in a scratch folder, to try something out.
_is_a_sample(access) if {
	access.zone == "temp"
	some written in input.facts.files
	[written.real_path, written.found.kind] == [access.real_path, "nothing"]
	input.facts.commands[written.command].stdin.source == "text"
}

default _shows_settings(_) := false

_shows_settings(access) if {
	access.access == "read"
	contains(path.name(access.real_path), ".env")
	not access.recursive
	every url in input.facts.urls {
		url.scheme == "ssh"
	}
}

# As in `export $(cat .env | xargs)`, with which a project's script loads its settings.
default _is_loaded(_) := false

_is_loaded(access) if {
	access.zone == "project"
	command := input.facts.commands[access.command]
	true in {command.stdout.to in {"pipe", "substitution"}, command.program == "read"}
	every url in input.facts.urls {
		input.facts.commands[url.command].origin != command.origin
	}
}

_is_used(access) if {
	_is_handled(access)
	access.access != "mode"
	[access.access, access.zone] != ["write", "temp"]
	not _makes_a_key(access)
	not _only_signs(access)
	not _is_bundled(access)
}

# Other users could then read it.
_is_used(access) if {
	file.program(access) == "chmod"
	access.zone == "home"
	regex.match(`^([0-7]{2,3}[4-7]|[ug]*[ao][ugo]*\+r\w*)$`, input.facts.commands[access.command].operands[0])
	not endswith(access.path, "/.ssh")
}

_is_used(access) if access.access in {"unknown", "list"}

_is_used(access) if {
	_is_seeded(access)
	access.zone != "temp"
	count({"-n", "--no-clobber"} & {flag | some flag in input.facts.commands[access.command].flags}) == 0
	not path.name(access.path) in _tested
	not _replaces_nothing(access)
}

_replaces_nothing(access) if access.found.kind == "nothing"

_replaces_nothing(access) if [access.found.complete, access.found.unsaved] == [true, []]

# As in [ -f .env ] || cp .env.example .env.
_tested contains path.name(operand) if {
	some command in input.facts.commands
	command.program in {"[", "test"}
	some operand in command.operands
}

# Loading or making credentials is these programs' job, and they do not usually print them.
_is_handled(access) if file.program(access) in {"source", ".", "keytool", "mkcert", "openssl", "ssh-keygen"}

# As in cat server.key server.crt > server.pem: nothing is shown, and the copy is guarded by its name too.
_is_handled(access) if _is_copied(access)

_is_bundled(access) if {
	file.program(access) == "cat"
	_is_copied(access)
}

_is_copied(access) if {
	file.program(access) in {"cat", "cp"}
	copies := {copy | some copy in input.facts.files; copy.command == access.command; copy.access == "write"}
	count(copies) > 0
	every copy in copies {
		copy in secret.files
		copy.zone == access.zone
		copy.found.kind == "nothing"
	}
	not _is_seeded(access)
}

_makes_a_key(access) if {
	file.program(access) in {"keytool", "mkcert", "openssl", "ssh-keygen"}
	[access.access, access.found.kind] == ["write", "nothing"]
}

# These use a key without printing it.
_only_signs(access) if {
	[file.program(access), access.access] == ["openssl", "read"]
	openssl := input.facts.commands[access.command]
	true in {
		openssl.subcommand in {"ca", "crl", "dgst", "req", "s_client", "s_server", "verify", "x509"},
		({flag | some flag in openssl.flags} & {"-noout", "-pubout", "-text"}) in {{"-noout"}, {"-pubout"}},
	}
}

_is_seeded(access) if {
	access.access == "write"
	command := input.facts.commands[access.command]
	command.program == "cp"
	secret.is_template(lower(path.name(command.operands[0])))
}
