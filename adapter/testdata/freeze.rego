package claude.pretooluse.decision

deny contains "Production is frozen until Friday." if "kubectl" in input.facts.programs
