package claude.rules.web.delete_test

import data.claude.fired_test as fired

test_delete[command] if {
	some command in [
		"curl -sX DELETE https://api.example.com/volumes/7",
		"http DELETE https://api.example.com/volumes/7",
		`python -c 'import requests; b = "https://api.example.com"; requests.delete(f"{b}/notes/{n}")'`,
		`python -c 'import httpx; httpx.Client().request("DELETE", "https://api.example.com/notes/7")'`,
		`node -e 'fetch("https://api.example.com/notes/7", {method: "DELETE"})'`,
	]
	"web.delete" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"curl -X DELETE http://localhost:3000/items/7",
		"curl https://example.com/docs/delete",
		`python -c 'import requests; requests.delete("http://localhost:5000/notes/7")'`,
		`node -e 'seen.delete("key"); fetch("https://example.com/", {body: "DELETE"})'`,
	]
	fired.bash(command) == set()
}
