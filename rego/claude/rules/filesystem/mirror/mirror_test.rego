package claude.rules.filesystem.mirror_test

import data.claude.fired_test as fired

test_mirror[command] if {
	some command in [
		`rsync -a --delete ./ web.invalid:~/`,
		`rsync -a --del dist/ web.invalid:`,
		`rsync -a --delete . root@web.invalid:/etc/`,
	]
	"filesystem.mirror" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		`rsync -a --delete dist/ web.invalid:/var/www/app/`,
		`rsync -a --delete dist web.invalid:~/`,
		`rsync -an --delete dist/ web.invalid:/`,
	]
	fired.bash(command) == set()
}
