package claude.rules.git.history_test

import data.claude.rules.fired_test as fired

test_drop[command] if {
	some command in [
		"git stash clear",
		"git branch -D topic",
		"git branch --delete --force topic",
		"git update-ref -d refs/heads/topic",
	]
	"git.drop" in fired.bash(command)
}

test_history[command] if {
	some command in [
		"git filter-branch --all",
		"git reflog expire --expire=now --all",
		"git gc --prune=now",
	]
	"git.history" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"git stash push -m drop",
		"git branch -d topic",
		"git reflog",
		"git gc",
		"git prune -n",
	]
	fired.bash(command) == set()
}
