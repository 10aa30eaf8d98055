# The signs of the facts that most calls lack.
package claude.router.other

lines contains $"host {url.host}" if some url in input.facts.urls

lines contains $"request {url.scheme}" if {
	some url in input.facts.urls
	url.command >= 0
}

lines contains $"language {code.language}" if some code in input.facts.code

lines contains $"code {concat(" \ncode ", words)}" if {
	some code in input.facts.code
	words := {word | some word in regex.find_n(`[A-Za-z]+`, code.text, -1)}
}

lines contains $"gap {gap.kind}" if some gap in input.facts.gaps

lines contains $"package {item.ecosystem}" if some item in input.facts.packages
