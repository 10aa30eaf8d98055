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

test_mutation[command] if {
	some command, asks in {
		`curl https://a.invalid/graphql --json '{"query": "mutation { deleteProject(id: 1) { id } }"}'`: true,
		`echo '{"query": "mutation { volumeDelete(id: 1) }"}' | curl -d @- https://a.invalid/graphql`: true,
		`gh api graphql -f query='mutation { deleteRef(input: {refId: "x"}) { clientMutationId } }'`: true,
		`curl https://a.invalid/graphql -d '{"query": "mutation { updateIssue(id: 1) { deletedAt } }"}'`: false,
		`curl localhost:4000/graphql -d '{"query": "mutation { deleteUser(id: 1) }"}'`: false,
	}
	fired.bash(command) == {"web.mutation" | asks}
}
