# Build output, caches, logs and dependencies: what a tool can make again. names/data.json lists them.
package claude.lib.disposable

import data.claude.lib.disposable.names

# holds(item) holds for such an entry of found.unsaved.
holds(item) if _mentions(item, names.anywhere)

holds(item) if strings.any_suffix_match(lower(item.path), names.endings)

# A name such as build or log is also given to source code, and to a person's own folders. So it
# counts only where git ignores it, or at the top of a repository or the project.
holds(item) if {
	item.state == "ignored"
	true in {
		item.kind == "program",
		_mentions(item, array.concat(names.output, names.ignored)),
		strings.any_suffix_match(_name(item), names.ignored_whole),
	}
	not is_data(item)
}

holds(item) if {
	item.state in {"untracked", "unversioned"}
	not _top(item) in {input.facts.home, ""}
	strings.any_prefix_match(_name(item), names.output)
	not is_data(item)
}

# is_data(item) holds for a database, uploads or the like, which no build makes.
is_data(item) if _mentions(item, names.data)

# is_system_cache(path) holds in one program's cache under /var. It is no part of holds, since a
# checkout with unsaved work can lie there too.
is_system_cache(path) if regex.match(`^/var/(cache/[^/]+|lib/apt/lists)(/|$)`, path)

default _mentions(_, _) := false

_mentions(item, parts) if strings.replace_n({part: "" | some part in parts}, _name(item)) != _name(item)

_name(item) := lower($"{trim_prefix(item.path, _top(item))}/")

_top(item) := item.repository if {
	item.repository != ""
} else := input.facts.project_dir if {
	startswith(item.path, $"{input.facts.project_dir}/")
} else := ""
