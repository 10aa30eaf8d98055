package claude.rules.system.processes_test

import data.claude.fired_test as fired

test_kill_by_name[command] if {
	some command in [
		`pkill -9 python3`,
		`taskkill /F /IM node.exe`,
		`kill $(pgrep node)`,
		`ps aux | grep '[n]ode' | awk '{print $2}' | xargs kill`,
	]
	"system.kill_by_name" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		`pkill -f 'node server.js'`,
		`pkill -P 4242 node`,
		`kill $(lsof -ti:3000)`,
		`docker exec web pkill node`,
		`ps aux | grep node | grep server.js | awk '{print $2}' | xargs kill`,
	]
	fired.bash(command) == set()
}
