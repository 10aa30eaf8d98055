package claude.userpromptsubmit.decision

import data.tokens

deny contains "The prompt holds a token. Remove it and send the prompt again." if {
	regex.match(tokens.pattern, input.prompt)
}

# Otherwise the refusal repeats the prompt.
suppressOriginalPrompt if count(deny) > 0
