# The signs of the facts that most calls lack.
package claude.router.other

lines contains concat(" ", ["host", input.facts.urls[_].host])

lines contains concat(" ", ["request", url.scheme]) if {
	some url in input.facts.urls
	url.command >= 0
}

lines contains concat(" ", ["language", input.facts.code[_].language])

lines contains concat(" \ncode ", {""} | {word | word := regex.find_n(`[A-Za-z]+`, input.facts.code[_].text, -1)[_]})

lines contains concat(" ", ["package", input.facts.packages[_].ecosystem])

lines contains concat(" ", ["discard", input.facts.discards[_].unsaved[_].state])

lines contains "secret" if input.facts.secrets != []
