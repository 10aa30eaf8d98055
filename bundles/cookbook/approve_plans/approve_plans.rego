package claude.permissionrequest.decision

leaving_plan_mode if input.tool_name == "ExitPlanMode"

allow contains "Plans need no approval." if leaving_plan_mode

# For this tool the client ignores an allow that has no input.
updatedInput := input.tool_input if leaving_plan_mode

updatedPermissions := [{"type": "setMode", "mode": "acceptEdits", "destination": "session"}] if leaving_plan_mode
