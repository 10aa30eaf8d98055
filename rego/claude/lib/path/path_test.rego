package claude.lib.path_test

import data.claude.lib.path

test_glob_matches[[pattern, name]] if {
	some [pattern, name] in [
		["/a/*.go", "/a/B.GO"],
		["**/.env", ".env"],
		["/a/**/c", "/a/c"],
		["/a/**", "/a/b/c"],
		["/a/[!b]?", "/a/cd"],
		["/c++ (old)/{x}^$", "/c++ (old)/{x}^$"],
	]
	path.matches(pattern, name)
}

test_glob_does_not_match[[pattern, name]] if {
	some [pattern, name] in [["/a/*", "/a/b/c"], ["/a.c", "/abc"], ["/a/[", "/a/b"], ["**/b", "/ab"]]
	not path.matches(pattern, name)
}

test_fold if {
	path.fold("/private/etc/Hosts") == "/etc/hosts"
	path.fold("/privateer") == "/privateer"
}

test_within_respects_element_boundaries if {
	path.within("/etc", {"/etc"})
	path.within("/etc/hosts", {"/"})
	not path.within("/etcetera", {"/etc"})
}
