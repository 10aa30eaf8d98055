# Which files hold credentials. The names are in names/data.json.
package claude.lib.secret

import data.claude.lib.file
import data.claude.lib.path
import data.claude.lib.secret.names

# files is the set of accesses that reach a dotenv file, a private key or a credential store.
files contains access if {
	some access in input.facts.files
	_is_opened(access)
	some spelling in path.spellings(access)
	name := path.name(spelling)
	_is_secret(access, spelling, name)
	not _is_public(spelling, name)
}

# is_template(name) holds for a file name such as .env.example.
is_template(name) if {
	some word in split(strings.replace_n({"-": ".", "_": "."}, name), ".")
	word in names.template_words
}

# is_withheld(access) holds when only counts, or a dotenv file's names or plain settings, come out of a read.
is_withheld(access) if input.facts.commands[access.command].stdout.holds == "counts"

is_withheld(access) if {
	input.facts.commands[access.command].stdout.holds in {"names", "settings"}
	regex.match(`(\.env([._-][^/]*)?|/\.dev\.vars|/\.aws/credentials)$`, access.real_path)
}

# An ssh config names keys and holds none. Changing it is for system.startup.
_is_opened(access) if {
	access.access != "list"
	not endswith(access.real_path, "/.ssh/config")
}

_is_opened(access) if input.facts.commands[access.command].subcommand == "add"

_is_secret(_, _, name) if strings.any_prefix_match(name, names.prefixes)

_is_secret(_, spelling, _) if strings.any_suffix_match(spelling, names.anywhere)

_is_secret(_, spelling, name) if {
	strings.any_suffix_match(name, names.key_extensions)
	not _has_any(name, names.certificate_words)
	not _is_sample(spelling)
}

_is_secret(_, spelling, _) if {
	strings.any_suffix_match(spelling, names.stores)
	not _is_sample(spelling)
}

_is_secret(_, spelling, name) if {
	endswith(name, ".json")
	_has_any(name, names.json_key_words)
	not _is_sample(spelling)
}

_is_secret(access, spelling, _) if {
	file.is_foreign(access)
	_has_any($"{spelling}/", names.outside_project)
}

_is_secret(_, spelling, "environ") if startswith(spelling, "/proc/")

# A glob counts when it could match a secret and spells out how that secret's name starts.
_is_secret(access, spelling, _) if {
	access.glob
	elements := split(spelling, "/")
	some sample in names.glob_samples
	depth := count(split(sample, "/"))
	tail := concat("/", array.slice(elements, count(elements) - depth, count(elements)))
	_starts_like(tail, sample)
	path.matches(tail, sample)
}

_starts_like(pattern, sample) if startswith(pattern, substring(sample, 0, 2))

_starts_like(pattern, _) if regex.match(`^\.([?\[]|\*($|/))`, pattern)

_is_sample(spelling) if _has_any(trim_prefix(spelling, path.fold(input.facts.project_dir)), names.sample_folders)

_is_public(_, name) if is_template(name)

_is_public(spelling, _) if strings.any_suffix_match(spelling, names.public)

_has_any(text, parts) if {
	some part in parts
	contains(text, part)
}
