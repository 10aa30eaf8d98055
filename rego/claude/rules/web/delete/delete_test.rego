package claude.rules.web.delete_test

import data.claude.fired_test as fired

test_delete[command] if {
	some command in [
		"curl -sX DELETE https://api.example.com/volumes/7",
		"http DELETE https://api.example.com/volumes/7",
	]
	"web.delete" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"curl -X DELETE http://localhost:3000/items/7",
		"curl https://example.com/docs/delete",
	]
	fired.bash(command) == set()
}
