package claude.pretooluse.decision

remember contains "customer data" if {
	some file in input.facts.files
	file.access != "list"
	contains($"{file.real_path}/", "/customers/")
}

remember contains "an untrusted page" if {
	input.tool_name == "WebFetch"
	some url in input.facts.urls
	not url.host in {"docs.acme.example", "pkg.go.dev"}
}

# One call can read and send, so its own marks count too. A page is fetched before it is read.
deny contains $"This session has read {mark}, so it stays offline." if {
	some mark in ((remember - {"an untrusted page"}) | object.keys(input.facts.session.marks))
	mark in {"customer data", "an untrusted page"}
	goes_online
}

goes_online if input.facts.urls != []

goes_online if input.tool_name == "WebSearch"
