package claude.stop.decision

deny contains {"reason": "Run the tests, then end with a line that starts with Tests:", "repeat": true} if {
	not regex.match(`(?m)^Tests:`, object.get(input, "last_assistant_message", ""))
}
