package adapter_test

import (
	"context"
	"fmt"
	"log"

	"github.com/regohook/regohook/adapter"
)

func Example() {
	ctx := context.Background()
	engine, err := adapter.Open(ctx, adapter.Options{Config: "testdata/config.yaml", Policies: []string{"testdata/freeze.rego"}})
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()

	result := engine.Decide(ctx, []byte(`{
		"hook_event_name": "PreToolUse", "cwd": "/home/dev/project",
		"tool_name": "Bash", "tool_input": {"command": "sudo env A=1 kubectl apply -f app.yaml"}
	}`))
	fmt.Println(result.Verdict, "-", result.Reason)

	broken := engine.Decide(ctx, []byte(`{"hook_event_name": "PreToolUse", "tool_na`))
	fmt.Println(broken.Verdict, "- exit", broken.Exit)
	// Output:
	// deny - Production is frozen until Friday.
	// deny - exit 2
}
