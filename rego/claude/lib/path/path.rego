# Compares paths. Letter case never matters, since it does not on macOS and Windows.
package claude.lib.path

# fold(path) is the form in which paths are compared: lower case, without macOS's /private.
fold(path) := trim_prefix(lower(path), "/private") if {
	startswith(lower(path), "/private/")
} else := lower(path)

# spellings(file) is the set of a file's folded paths: as written, and with links resolved.
spellings(file) := {fold(file.path), fold(file.real_path)} - {""}

# homes is the set of the user's folded home directories.
homes := {fold(home) | some home in array.concat([input.facts.home], input.facts.homes)} - {""}

# own is the set of regohook's own folded paths.
own contains fold(path) if some path in input.facts.own_paths

# name(path) is the last element of a path.
name(path) := array.reverse(split(path, "/"))[0]

# within(path, directories) holds for each of the directories and for all below them.
within(path, directories) if strings.any_prefix_match($"{path}/", _as_folders(directories))

# from_home(pattern) replaces a leading ~ with the home directory.
from_home(pattern) := concat("", [input.facts.home, substring(pattern, 1, -1)]) if {
	startswith(pattern, "~/")
} else := pattern

# matches(pattern, path) holds when a glob matches: * and ? stay inside one element, ** does
# not. Unlike glob.match, it takes a malformed pattern as no match instead of failing the call.
matches(pattern, path) if {
	expression := $"(?is)^{concat("", [_to_regex(piece) | some piece in regex.find_n(_pieces, pattern, -1)])}$"
	regex.is_valid(expression)
	regex.match(expression, path)
}

_pieces := `\*\*/|\*+|\?|\[[^\]]+\]|\[|[^*?\[]+`

_to_regex(piece) := {"**/": "(.*/)?", "*": "[^/]*", "?": "[^/]"}[piece] if {
	piece in {"**/", "*", "?"}
} else := ".*" if {
	startswith(piece, "*")
} else := replace(piece, "[!", "[^") if {
	startswith(piece, "[")
} else := regex.replace(piece, `[[:punct:]]`, `\$0`)

# reaches(file, targets) holds when an access names one of a set of folded paths: outright, by a
# glob, or by recursing from above it.
reaches(file, targets) if count(spellings(file) & targets) > 0

reaches(file, targets) if {
	file.recursive
	strings.any_prefix_match(targets, _as_folders(spellings(file)))
}

reaches(file, targets) if {
	file.glob
	below := {true: "(/.*)?", false: ""}[file.recursive]
	expression := $"(?i){trim_suffix(file.pattern, "$")}{below}$"
	some target in targets
	regex.match(expression, target)
}

# overlaps(file, targets) holds when an access reaches one of the targets or lies below one.
overlaps(file, targets) if reaches(file, targets)

overlaps(file, targets) if strings.any_prefix_match(spellings(file), _as_folders(targets))

_as_folders(paths) := {$"{trim_suffix(path, "/")}/" | some path in paths}
