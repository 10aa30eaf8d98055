package claude.pretooluse.decision

approved := "packages.example.com"

banned := {["npm", "left-pad"], ["pypi", "pycrypto"]}

deny contains $"Policy bans the package {item.name}." if {
	some item in input.facts.packages
	[item.ecosystem, item.name] in banned
}

# An empty registry is the tool's own default.
deny contains $"Policy allows packages only from {approved}." if {
	some item in input.facts.packages
	not startswith($"{item.registry}/", $"https://{approved}/")
}

# This holds for a plain `npm ci`, and for an extra index.
deny contains $"Policy allows packages only from {approved}." if {
	some url in input.facts.urls
	"packages" in input.facts.commands[url.command].effects
	url.host != approved
}
