package claude.rules.git.history_test

import data.claude.fired_test as fired

test_drop[command] if {
	some command in [
		"git stash clear",
		"git branch -D topic",
		"git branch --delete --force topic",
		"git update-ref -d refs/heads/topic",
		"git branch -f main HEAD~5",
	]
	"git.drop" in fired.bash(command)
}

test_history[command] if {
	some command in [
		"git filter-branch --all",
		"git reflog expire --expire=now --all",
		"git gc --prune=now",
		"git lfs migrate import --everything",
		"git repack -ad --unpack-unreachable=now",
		"bfg --delete-files x",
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
		"git lfs pull",
	]
	fired.bash(command) == set()
}
