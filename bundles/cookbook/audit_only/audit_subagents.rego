package claude.subagentstop.decision

shadow contains {"id": "audit.subagent", "reason": $"The subagent {input.agent_type} stopped."}
