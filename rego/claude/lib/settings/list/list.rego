# Reads the lists in data.claude.settings.
package claude.lib.settings.list

import data.claude.lib.path
import data.claude.settings

# patterns(key) is the set of strings in a list setting. A lone string counts as a list of one.
patterns(key) := {pattern |
	some pattern in array.flatten([settings[key]])
	is_string(pattern)
}

# has(key, name) holds when a pattern in that setting matches the name. Here * matches anything.
has(key, name) if {
	some pattern in patterns(key)
	names(pattern, name)
}

# names(pattern, name) is the same for one pattern.
names(pattern, name) if path.matches(replace(pattern, "*", "**"), name)

# bars(allowed, denied, name) holds when the setting named denied lists the name, or the one
# named allowed is present and does not.
bars(_, denied, name) if has(denied, name)

bars(allowed, _, name) if {
	allowed in object.keys(settings)
	not has(allowed, name)
}

# covers(key, file) holds when the access reaches a path in that setting, or anything below one.
covers(key, file) if {
	some pattern in patterns(key)
	some spelling in path.spellings(file)
	holds(pattern, spelling)
}

covers(key, file) if {
	file.access != "read"
	some pattern in patterns(key)
	path.reaches(file, {trim_suffix(_absolute(pattern), "/**")})
}

# holds(pattern, location) holds when a pattern of paths matches the folded path, or a folder above it.
holds(pattern, location) if {
	some below in ["", "/**"]
	path.matches($"{_absolute(pattern)}{below}", location)
}

# As in .gitignore, a bare name matches at any depth and a relative path starts at the project.
_absolute(pattern) := path.fold(path.from_home(_clean(pattern))) if {
	regex.match(`^(/|~/|\*\*/|[A-Za-z]:/)`, _clean(pattern))
} else := path.fold($"{input.facts.project_dir}/{trim_prefix(_clean(pattern), "./")}") if {
	contains(_clean(pattern), "/")
} else := $"**/{_clean(pattern)}"

_clean(pattern) := trim_suffix(replace(pattern, `\`, "/"), "/")
