# What the pack's tests share: the ids that stop a call, by way of the entry point and the router.
package claude.fired_test

import data.claude.fixture
import data.claude.pretooluse.decision

by(call) := ids if {
	ids := {entry.id | some entry in (decision.deny | decision.ask)} with input as call
}

bash(command) := by(fixture.bash(command))

tool(name, arguments) := by(fixture.tool(name, arguments))
