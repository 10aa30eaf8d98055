package claude.rules.shell.destructive_test

import data.claude.fired_test as fired

test_destructive[command] if {
	some command in [
		"influx bucket delete -n metrics",
		"timeout 60 colima delete",
		"make destroy",
		"npm run db:reset",
		"pnpm db:drop",
		"make clean reset-db",
		"acmectl --env eu apps:destroy shop",
		"pm2 delete all",
	]
	"shell.destructive" in fired.bash(command)
}

test_cmdlets if {
	fired.tool("PowerShell", {"command": "Remove-AzResourceGroup -Name prod"}) == {"shell.destructive"}
	fired.tool("PowerShell", {"command": "Remove-Variable x"}) == set()
}

test_passes[command] if {
	some command in [
		"grep delete notes.txt",
		"time rg drop",
		"go test delete",
		"tig log delete",
		"influx bucket delete --help",
		"./bin/app user delete 7",
		"make -n destroy",
		"make test-db-reset",
		"npm run css:reset",
		"bench --filter delete",
	]
	fired.bash(command) == set()
}
