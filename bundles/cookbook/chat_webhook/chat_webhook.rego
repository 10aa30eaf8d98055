package claude.notification.decision

import data.webhook

warn contains "The notification did not reach the chat." if not delivered

delivered if {
	response := http.send({
		"method": "POST",
		"url": webhook.url,
		"headers": {"Content-Type": "application/json"},
		"body": {"text": $"{input.facts.user}: {input.message}"},
		"timeout": "3s",
		"raise_error": false,
	})
	response.status_code in numbers.range(200, 299)
}
