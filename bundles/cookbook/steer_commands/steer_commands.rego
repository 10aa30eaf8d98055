package claude.pretooluse.decision

deny contains "Policy forbids DROP TABLE. Write a migration for review." if {
	some code in input.facts.code
	code.language == "sql"
	regex.match(`(?i)\bdrop\s+table\b`, code.text)
}

deny contains "Policy prefers rg to grep. Run the same search with rg." if "grep" in input.facts.programs
