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

# name(path) is the last element of a path.
name(path) := array.reverse(split(path, "/"))[0]

# within(path, directory) holds for the directory itself and for all below it.
within(path, directory) if startswith($"{path}/", $"{trim_suffix(directory, "/")}/")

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

# reaches(file, target) holds when an access names the folded path target: outright, by a
# glob, or by recursing from above it.
reaches(file, target) if target in spellings(file)

reaches(file, target) if {
	file.recursive
	some spelling in spellings(file)
	within(target, spelling)
}

reaches(file, target) if {
	file.glob
	below := {true: "(/.*)?", false: ""}[file.recursive]
	regex.match($"(?i){trim_suffix(file.pattern, "$")}{below}$", target)
}

# overlaps(file, target) holds when an access reaches the folded path target or lies below it.
overlaps(file, target) if reaches(file, target)

overlaps(file, target) if {
	some spelling in spellings(file)
	within(spelling, target)
}
