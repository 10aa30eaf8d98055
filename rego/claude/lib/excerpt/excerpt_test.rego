package claude.lib.excerpt_test

import data.claude.lib.excerpt

test_excerpt[text] if {
	some text, want in {
		"git push https://dev:hunter2@example.com/a": "git push https://dev:[redacted]@example.com/a",
		"PGPASSWORD=hunter2 dropdb app": "PGPASSWORD=[redacted] dropdb app",
		"mysqladmin -u root -phunter2 drop app": "mysqladmin -u root -p[redacted] drop app",
		"curl -u dev:hunter2 -H Bearer abc": "curl -u dev:[redacted] -H Bearer [redacted]",
		"npm publish --token abc": "npm publish --token [redacted]",
		"mkdir -p a\n\u001b[2J`b`": "mkdir -p a [2J'b'",
		$"echo ghp_{_letters(36)}": "echo [redacted]",
		_letters(2000): $"{_letters(160)}...",
	}
	excerpt.of(text) == want
}

_letters(n) := concat("", ["a" | some _ in numbers.range(1, n)])
