# Lets the project's ordinary files, and plain reads elsewhere, go no further.
package claude.rules.router.paths

import data.claude.lib.secret.names
import data.claude.rules
import data.claude.rules.router.guards

findings := rules.router.files.findings if {
	some file in input.facts.files
	true in {file.access != "list", "git" in input.facts.programs}
	_matters(file)
}

_matters(file) if file.path != file.real_path

_matters(_) if startswith(input.facts.home, input.facts.project_dir)

_matters(file) if {
	not file.zone in {"project", "temp"}
	true in {file.access != "read", file.recursive, file.glob}
}

_matters(file) if {
	path := strings.replace_n(guards.plain_folders, lower($"{file.path}/"))
	some hint in array.concat(guards.path_hints, _foreign_hints(file.zone))
	contains(path, hint)
}

_matters(file) if strings.any_prefix_match(lower(file.path), [lower(own) | some own in input.facts.own_paths])

# A glob can reach only what lies below its last literal folder.
_matters(file) if {
	file.access != "read"
	true in {file.glob, file.access in {"delete", "mode"}}
	contains(_precious, regex.replace(lower(file.path), `/[^/]*[*?\[(].*`, ""))
}

_foreign_hints(zone) := [] if {
	zone == "project"
} else := names.outside_project

_precious := lower(concat(" ", array.flatten([
	input.facts.project_dir, input.facts.homes,
	input.facts.temp_dirs, input.facts.own_paths,
])))
