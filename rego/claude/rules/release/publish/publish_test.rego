package claude.rules.release.publish_test

import data.claude.fired_test as fired

test_publish[command] if {
	some command in [
		"npm publish",
		"cargo yank --version 1.0.0",
		"python -m twine upload dist/app.whl",
	]
	"release.publish" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"npm publish --dry-run",
		"npm run build",
	]
	fired.bash(command) == set()
}
