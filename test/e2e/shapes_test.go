//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// shapeChecks compiles only if each response is a legal output of its event, and if
// the responses between them use every event and every output field that the SDK declares.
const shapeChecks = `
import type { HookEvent, SyncHookJSONOutput } from "@anthropic-ai/claude-agent-sdk";

type Specific<E> = Extract<SyncHookJSONOutput["hookSpecificOutput"], { hookEventName: E }>;
type Output<E> = Omit<SyncHookJSONOutput, "hookSpecificOutput"> & { hookSpecificOutput?: Specific<E> };

const responses = {
%s} satisfies { [E in HookEvent]: Output<E>[] };

type Keys<T> = T extends unknown ? { [K in keyof T]-?: T[K] extends undefined ? never : K }[keyof T] : never;
type Sent<R> = R extends { hookSpecificOutput: infer S } ? Keys<S> : never;
type Unused = { [E in HookEvent]: Exclude<Keys<Specific<E>>, Sent<(typeof responses)[E][number]>> extends infer K
  ? K extends string ? ` + "`${E}.${K}`" + ` : never : never }[HookEvent];

// A command hook prints the bare path, and the client never applies a rewrite to a skill's command.
const unused: Record<Unused, true> = {
  "WorktreeCreate.hookEventName": true, "WorktreeCreate.worktreePath": true, "PreSkillShellCommand.updatedInput": true,
};
`

func TestResponsesHaveTheSDKsTypes(t *testing.T) {
	sandbox.Reset(t)
	golden, err := os.ReadFile(sandbox.Checkout("test/testdata/events/responses.golden"))
	if err != nil {
		t.Fatal(err)
	}
	responses := map[string]string{}
	for line := range strings.Lines(string(golden)) {
		event, _, _ := strings.Cut(strings.Fields(line)[0], ".")
		if _, members, isJSON := strings.Cut(strings.TrimSpace(line), " {"); isJSON {
			responses[event] += "    {" + members + ",\n"
		} else {
			responses[event] += ""
		}
	}
	var literal strings.Builder
	for event, list := range responses {
		fmt.Fprintf(&literal, "  %s: [\n%s  ],\n", event, list)
	}
	compileTypeScript(t, map[string]string{"shapes.mts": fmt.Sprintf(shapeChecks, &literal)})
}
