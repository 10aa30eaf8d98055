# Matches a command against a short phrase, such as "compose ... down -v|--volumes".
#
# Its words must start the command's own words, in any letter case, and its flags may be
# anywhere. | separates choices, * stands for any text, ... for any words, and !-n requires that
# a flag is absent. -X=DELETE is a flag with that value.
package claude.lib.phrase

import data.claude.lib.command

# select(commands, phrases) is the set of those commands that say one of the phrases and are no
# dry run or request for help.
select(commands, phrases) := {candidate |
	compiled := [_compile(phrase) | some phrase in phrases]
	some candidate in commands
	line := lower(concat("", [$"{replace(word, " ", "_")} " | some word in command.words(candidate)]))
	some phrase in compiled
	some match in regex.find_all_string_submatch_n(phrase.words, line, 1)
	not regex.match(_other_verb, concat("", array.slice(match, 1, 2)))
	_flags_agree(phrase, candidate)
	not command.is_rehearsal(candidate)
}

# In "instances describe delete", delete is a name, so ... does not pass over these.
_other_verb := `(^| )(describe|exec|get|help|list|read|show) `

_compile(phrase) := {
	"words": concat("", array.concat(["^"], [_word(token) | some token in tokens; _kind(token) == "word"])),
	"required": [_flag(token) | some token in tokens; _kind(token) == "required"],
	"barred": [_flag(trim_prefix(token, "!")) | some token in tokens; _kind(token) == "barred"],
} if {
	tokens := regex.find_n(`\S+`, phrase, -1)
}

# Windows programs take flags such as /create.
_kind(token) := "barred" if {
	startswith(token, "!")
} else := "required" if {
	regex.match(`^(-|/\w+($|\|))`, token)
} else := "word"

_word("...") := `((?:[^ ]* )*?)`

_word(token) := $"(?:{_expression(token)}) " if token != "..."

_flag(token) := $"(?m)^({_expression(token)})$"

_expression(token) := replace(regex.replace(token, `[.+$()\\]`, `\$0`), "*", `[^ \n]*`)

_flags_agree(phrase, candidate) if {
	pairs := [$"{arg}={candidate.args[i + 1]}" | some i, arg in candidate.args; i + 1 < count(candidate.args)]
	given := concat("\n", array.flatten([candidate.flags, candidate.args, pairs]))
	every expression in phrase.required {
		regex.match(expression, given)
	}
	every expression in phrase.barred {
		not regex.match(expression, given)
	}
}
