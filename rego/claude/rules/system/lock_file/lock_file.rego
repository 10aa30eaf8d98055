package claude.rules.system.lock_file

import data.claude.lib.file
import data.claude.lib.path

# METADATA
# title: Editing a lock file by hand
# description: Its versions and hashes come from the package manager, and an edit makes them untrue.
# custom:
#   id: system.lock_file
#   level: deny
#   remedy: Change the manifest and let the tool write it, as with `npm install` or `go mod tidy`.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in file.changed
	access.access == "write"
	access.zone != "temp"
	lower(path.name(access.real_path)) in _lock_files
	not regex.match(`/(testdata|_*fixtures_*)/`, access.real_path)
	not file.program(access) in {"cp", "mv", "git", "rsync", "touch"}
}

_lock_files := {
	"bun.lock", "bun.lockb", "cargo.lock", "composer.lock", "deno.lock", "flake.lock", "gemfile.lock", "go.sum",
	"mix.lock", "npm-shrinkwrap.json", "package-lock.json", "packages.lock.json", "pdm.lock", "pipfile.lock",
	"pnpm-lock.yaml", "podfile.lock", "poetry.lock", "pubspec.lock", "uv.lock", "yarn.lock",
}
