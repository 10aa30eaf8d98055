# Quotes part of a call in a reason.
package claude.lib.excerpt

import data.claude.lib.token.others
import data.claude.lib.token.patterns

# of(text) is the start of the text on one line, with credentials replaced by [redacted].
of(text) := replace(_line(text), "`", "'")

# quoted(text) is the same between backquotes, with its own kept as they were typed.
quoted(text) := $"`` {replace(_line(text), "``", "` `")} ``" if {
	contains(text, "`")
} else := $"`{_line(text)}`"

_line(text) := _shorten(regex.replace(redacted, `(\\\n|[\s\p{C}])+`, " ")) if {
	start := substring(text, 0, 1000)
	tokens := concat("|", [pattern | some marker, pattern in _shapes; contains(start, marker)])
	redacted := regex.replace(_without(start, tokens), _after_label, "${1}${2}${3}${4}[redacted]")
}

_shapes := object.union(patterns, others)

_after_label := concat("|", [
	`(://[^/\s:@]*:)[^/\s@]+`,
	`(?i:((?:password|passwd|pwd|secret|token|api[_-]?key|access[_-]?key)\w*["']?(?:=|:\s*)|bearer\s+|basic\s+))[^\s&]+`,
	`(--(?:password|token)\s+|\s(?:-u|--user)\s+[^\s:]+:)\S+`,
	`((?:mysql|mariadb)\w*\s(?:.*?\s)?-p|redis-cli\s(?:.*?\s)?-a\s+)\S+`,
])

_without(text, "") := text

_without(text, expression) := regex.replace(text, expression, "[redacted]") if expression != ""

_shorten(text) := $"{substring(text, 0, 160)}..." if {
	count(text) > 160
} else := text
