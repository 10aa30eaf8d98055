# Lets the project's ordinary files, and plain reads elsewhere, go no further.
package claude.rules.router.paths

import data.claude.lib.secret.names
import data.claude.rules
import data.claude.rules.router.guards

findings := rules.router.files.findings if _matters

_files := input.facts.files if {
	"git" in input.facts.programs
} else := [file | some file in input.facts.files; file.access != "list"]

_matters if startswith(input.facts.home, input.facts.project_dir)

_matters if {
	some file in _files
	file.path != file.real_path
}

_matters if {
	some file in _files
	not file.zone in {"project", "temp"}
	true in {file.access != "read", file.recursive, file.glob}
}

# Removing the hints looks for them all in one step.
_matters if {
	some file in _files
	path := _spelling(file)
	strings.replace_n(guards.path_hints, path) != path
}

_matters if {
	some file in _files
	file.zone != "project"
	path := _spelling(file)
	some hint in names.outside_project
	contains(path, hint)
}

_matters if {
	own_paths := [lower(own) | some own in input.facts.own_paths]
	some file in _files
	strings.any_prefix_match(lower(file.path), own_paths)
}

_matters if {
	some file in _files
	file.access != "read"
	true in {file.glob, file.access in {"delete", "mode"}}
	contains(_precious, lower(_literal_part(file)))
}

_spelling(file) := strings.replace_n(guards.plain_folders, lower($"{file.path}/"))

# A glob can reach only what lies below its last literal folder.
_literal_part(file) := regex.replace(file.path, `/[^/]*[*?\[(].*`, "") if {
	true in {file.glob, file.unknown}
} else := file.path

_precious := lower(concat(" ", array.flatten([
	input.facts.project_dir, input.facts.homes,
	input.facts.temp_dirs, input.facts.own_paths,
])))
