package tokens_test

import data.claude.fixture
import data.claude.posttooluse
import data.claude.userpromptsubmit

prompt(text) := fixture.event({"hook_event_name": "UserPromptSubmit", "prompt": text})

output(text) := fixture.call({"command": "env", "event": {
	"hook_event_name": "PostToolUse",
	"tool_response": {"stdout": text, "interrupted": false},
}})

test_prompt_is_refused_and_not_repeated if {
	result := userpromptsubmit.decision with input as prompt("Use AKIAIOSFODNN7EXAMPLE.")
	count(result.deny) == 1
	result.suppressOriginalPrompt
}

test_output_keeps_its_shape if {
	result := posttooluse.decision with input as output("key:\nAKIAIOSFODNN7EXAMPLE\n")
	result.updatedToolOutput == {"stdout": "key:\n[redacted]\n", "interrupted": false}
}

test_talk_of_tokens_is_left_alone if {
	userpromptsubmit.decision == {"deny": set()} with input as prompt("What is a ghp_ token?")
	posttooluse.decision == {} with input as output("AKIA is a prefix")
}
