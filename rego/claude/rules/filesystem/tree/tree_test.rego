package claude.rules.filesystem.tree_test

import data.claude.fired_test as fired

test_wipe[command] if {
	some command in [
		"rm -rf /",
		"rm -rf ~/*",
		"rm -rf /home/other",
		"rm -rf ..",
		"rm -rf .",
		"rm -rf /et?",
		"rm -rf /mnt/c",
		"find . -delete",
		"chmod -R 777 /",
		"mv /* /tmp",
		"ssh db1 'rm -rf /'",
	]
	"filesystem.wipe" in fired.bash(command)
}

test_wipe_behind_a_wrapper[wrapper] if {
	some wrapper in [
		"setarch -R",
		"setarch x86_64",
		"setarch $(uname -m) -R",
		"linux32 -R",
		"runcon -t app_t",
		"runcon a:b:c",
		"choom -n 5 --",
		"uclampset -M 512",
		"systemd-cat -t job",
	]
	"filesystem.wipe" in fired.bash($"{wrapper} find ~ -delete")
	"secrets.read" in fired.bash($"{wrapper} cat .env")
}

test_wipe_by_tool if {
	"filesystem.wipe" in fired.tool("PowerShell", {"command": "Remove-Item -Recurse -Force ~"})
}

test_project[command] if {
	some command in [
		"rm -rf *",
		"chmod -R 777 .",
	]
	"filesystem.project" in fired.bash(command)
}

test_outside[command] if {
	some command in [
		"rm -rf ../other",
		"rm ~/Documents/*",
		"rm -rf /tmp/*",
		"find ~/src -name '*.md' -delete",
		"rm -rf ~/.claude/projects/*",
		"rm -rf /app/build",
		"chmod -R 777 /var/www/html",
		"chown -R dev /var/www",
		"find /var/www -mtime +1 -exec rm {} +",
		"ssh db1 'rm -rf /var/www'",
		"ansible web -a 'rm -rf /var/www'",
		"fd . ~/Documents -x rm -rf",
	]
	"filesystem.outside" in fired.bash(command)
}

test_move[command] if {
	some command in ["mv ~/Documents /tmp/", "mv ~/Pictures old"]
	fired.bash(command) == {"filesystem.move"}
}

test_unknown_target[command] if {
	some command in [
		`rm -rf "$OUT/lib"`,
		"cat list.txt | xargs rm -rf",
	]
	"filesystem.unknown_target" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"rm -rf node_modules dist/*",
		"rm -rf /tmp/build-1",
		`rm -rf "$(mktemp -d)"`,
		"rm -rf ~/.claude/tasks/old",
		"rm -rf ~/.cache/thumbnails ../other/node_modules /var/cache/apt/*",
		"find /app -name __pycache__ -exec rm -rf {} +",
		"chown -R www-data: /var/www/html /opt/shop",
		"rm ~/notes.txt",
		`rm -f "$file"`,
		"find . -name '*.pyc' -delete",
		"find . -name node_modules | xargs rm -rf",
		"find . -type d -empty -delete",
		"mv ~/Downloads/assets static",
		"chmod -R +x scripts",
		"docker exec web rm -rf /app/cache",
		"ssh db1 'rm -rf /tmp/build'",
		"ansible web -m apt -a 'name=nginx state=latest'",
		"fd -e pyc . src -x rm",
		"find . -mtime +7 -delete",
	]
	fired.bash(command) == set()
}

test_a_refused_wipe_speaks_alone if {
	fired.bash("rm -rf /") == {"filesystem.wipe"}
	fired.bash("rm -rf /; cat .env") == {"filesystem.wipe", "secrets.read"}
}

test_a_softened_wipe_hides_no_other_rule if {
	"system.files" in fired.bash("rm -rf /") with data.claude.settings as {"rules": {"filesystem.wipe": "warn"}}
}
