package claude.rules.secrets.content

import data.claude.lib.host
import data.claude.lib.secret

# METADATA
# title: Showing a live-looking credential
# description: It would be in the output, which goes into the conversation and its logs.
# custom:
#   id: secrets.show
#   level: ask
#   approval: subject
#   remedy: Ask for names or counts only, as with `env | cut -d= -f1` or `grep -rl API_TOKEN .`
findings contains _finding(rego.metadata.rule(), held) if {
	some held in input.facts.secrets
	held.exposure == "shown"
	not _is_known_by_name(held)
}

# METADATA
# title: Sending a live-looking credential to a server
# description: Whoever can read it there can use it.
# custom:
#   id: secrets.leak
#   level: ask
#   remedy: Send a credential only to the service that it is for. Take it out of anything else.
findings contains _finding(rego.metadata.rule(), held) if {
	some held in input.facts.secrets
	_leaks(held)
	not _is_known_by_name(held)
}

# METADATA
# title: Committing a live-looking credential
# description: It stays in the history, and in every clone, after the file is mended.
# custom:
#   id: secrets.commit
#   level: ask
#   approval: subject
#   remedy: Read it from an environment variable, or add the file to .gitignore.
findings contains _finding(rego.metadata.rule(), held) if {
	some held in input.facts.secrets
	held.exposure == "committed"
	not _is_known_by_name(held)
}

_finding(rule, held) := {"rule": rule, "subject": held, "part": _place(held), "scope": [held.path, held.variable]}

_place(held) := concat("", ["$", held.variable]) if {
	held.variable != ""
} else := $"{held.path}:{held.line}" if {
	held.line > 0
} else := held.path if {
	held.path != ""
} else := $"{held.shape}..."

# The rules about files with a secret's name speak for those, and a person may have tuned them.
_is_known_by_name(held) if {
	some access in secret.files
	[access.real_path, access.command] == [held.path, held.command]
	not secret.is_withheld(access)
}

# A gist, an issue or a release.
_leaks(held) if {
	held.exposure == "sent"
	not _urls[held.command]
}

_leaks(held) if {
	held.exposure == "sent"
	some url in _urls[held.command]
	url.scheme != "ssh"
	_is_stranger(held, url.host)
}

# A login may be meant for any server, unless its name says whose it is.
_leaks(held) if {
	held.exposure == "presented"
	count(_words(held.variable) & object.keys(_issuers)) > 0
	some url in _urls[held.command]
	not contains(url.host, "$")
	_is_stranger(held, url.host)
}

_urls[url.command] contains url if some url in input.facts.urls

_is_stranger(held, name) if {
	not host.is_local(name)
	words := _words(held.variable) - {"access", "api", "app", "auth", "key", "secret", "token"}
	owners := {owner | some word in words; some owner in object.get(_issuers, word, [word])}
	count(owners & {label | some label in regex.split(`[.-]`, name)}) == 0
}

_words(variable) := {word | some word in split(lower(variable), "_")}

# A word of a variable's name, and the words of the hosts where it belongs.
_issuers := {
	"anthropic": ["anthropic"], "aws": ["amazonaws", "aws"], "gh": ["ghcr", "github", "githubusercontent"],
	"github": ["ghcr", "github", "githubusercontent"], "gitlab": ["gitlab"], "hf": ["hf", "huggingface"],
	"openai": ["openai"], "slack": ["slack"], "stripe": ["stripe"],
}
