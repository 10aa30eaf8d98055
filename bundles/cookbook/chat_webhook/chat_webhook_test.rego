package chat_webhook_test

import data.claude.fixture
import data.claude.notification.decision

notification := fixture.event({"hook_event_name": "Notification", "message": "Claude is waiting"})

chat(request) := {"status_code": 200} if {
	request.url == "https://chat.example.com/hooks/claude"
	request.body == {"text": "dev: Claude is waiting"}
}

test_message_is_posted if {
	count(decision.warn) == 0 with input as notification with http.send as chat
}

test_user_hears_of_a_failure if {
	count(decision.warn) == 1 with input as notification with http.send as {"status_code": 503}
}
