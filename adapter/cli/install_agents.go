package cli

import (
	"maps"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/agents"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

// refuseClaudeFlags fails for a flag that would do nothing for the named agent.
func refuseClaudeFlags(c *cli.Context, name string) error {
	flags := []string{"event", "format", "allow-old-clients", "no-read-rules", "client"}
	if name != agent.Codex {
		flags = append(flags, "allow-other-hooks")
	}
	for _, flag := range flags {
		if name != "" && c.IsSet(flag) {
			return usagef("--%s does not go with --agent %s", flag, name)
		}
	}
	return nil
}

func printAgentInstalled(out display.Screen, target deploy.Target, plan *deploy.Plan) {
	file, _ := agents.FileOf(target.Agent, target.Scope, target.Machine) // the plan has opened it
	out.Line("\n%s runs `%s` before each tool call.", file.Title, display.Safe(strings.Join(plan.Argv, " ")))
	printPolicy(out, plan)
	if plan.Locks.ManagedHooksOnly {
		out.Line("allow_managed_hooks_only turns off users' and projects' own hooks. To decline: --allow-other-hooks.")
	}
	out.Line("One limit: %s.", file.Limit)
	if obstacle := file.Obstacle(); obstacle != (agents.Obstacle{}) {
		out.Line("It does not run yet. %s: %s.", display.Safe(obstacle.Cause), obstacle.Fix)
	}
	out.Line("Start a new session to load it. `regohook doctor --agent %s` checks it.", target.Agent)
}

// mentionOtherAgents names the agents on this machine that no policy covers yet.
func mentionOtherAgents(out display.Screen, target deploy.Target) {
	covered := agents.Registered(claudecode.Managed, target.Machine)
	if target.Scope != claudecode.Managed {
		target.Scope = claudecode.User
		maps.Copy(covered, agents.Registered(claudecode.User, target.Machine))
	}
	for _, other := range agents.All() {
		_, err := agents.FileOf(other.Name, target.Scope, target.Machine)
		if _, isCovered := covered[other.Name]; err == nil && !isCovered && target.Machine.Live() && other.Found() {
			target.Agent = other.Name
			out.Line("%s is on this machine too. To put it under the policy: `%s`.", other.Title, target.Command())
		}
	}
}
