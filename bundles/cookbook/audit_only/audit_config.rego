package claude.configchange.decision

shadow contains {"id": "audit.config", "reason": $"A change to {input.source}."}
