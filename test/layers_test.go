package test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

const endlessRule = "deny contains 1 if {\nsome a in numbers.range(1, 100000)\nsome b in numbers.range(1, 100000)\na + b < 0\n}"

// slowToCompile takes several seconds to load, in any process.
func slowToCompile() string {
	var text strings.Builder
	text.WriteString(ruleSetsPackage)
	for i := range 40_000 {
		fmt.Fprintf(&text, "deny contains %q if [x | some x in input.facts.programs; x == \"p%d\"] != []\n", "No.", i)
	}
	return text.String()
}

func TestASlowLayerCannotCancelAnothersDeny(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("slow.rego", slowToCompile())
	m.write("endless.rego", ruleSetsPackage+endlessRule)
	m.write("own.rego", ruleSetsPackage+`deny contains "By my own rule."`)
	m.write("config.yaml", "regohook: {builtin: true, on_error: pass, timeout: 3s, policy: [slow.rego, endless.rego, own.rego]}")
	got := m.run(bashEvent(m.project, "rm -rf ~"), "regohook", "hook", "--config", "config.yaml")
	for _, part := range []string{`"permissionDecision":"deny"`, "filesystem.", "By my own rule.", "slow.rego: timed out"} {
		if !strings.Contains(got.stdout, part) {
			t.Errorf("the answer lacks %q: %+v", part, got)
		}
	}
}

func TestAMaskThatStopsCompilingDeniesAndHidesTheCall(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig+"regohook:\n  allow_builtins: [opa.runtime]\n")
	f.publish("/org", f.build(map[string]string{
		"rules.rego": ruleSetsPackage + `deny contains "No." if input.tool_name == "Write"`,
		"mask.rego":  "package system.log\nmask contains \"/input/tool_input\" if opa.runtime()",
	}))
	f.sync()
	f.configure(bundleConfig)
	expectRefusal(t, f.run(bashEvent(f.project, "echo confidential"), "regohook", "hook", "--config", f.config), "opa.runtime")
	if logged := f.must("regohook", "log", "--config", f.config, "--json"); logged == "" || strings.Contains(logged, "confidential") {
		t.Errorf("the log has %s", logged)
	}
}

func TestAHookThatTimesOutStillStartsASync(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	f.publish("/org", f.release(1))
	f.sync()
	f.write("slow.rego", slowToCompile())
	f.configure(bundleConfig + "regohook:\n  timeout: 300ms\n  policy: [slow.rego]\n")
	f.publish("/org", f.release(2))
	f.shiftTimes(bundleIndex, -time.Hour)
	f.shiftTimes(bundleSchedule, -time.Hour)
	expectRefusal(t, f.hook(), "timed out")
	f.await("the next release", func() bool { return strings.Contains(string(f.read(bundleIndex)), `"serial": 2`) })
}

func TestASlowLayerCannotCancelAnothersMark(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("endless.rego", ruleSetsPackage+endlessRule)
	m.write("own.rego", ruleSetsPackage+`remember contains "customer data"`)
	m.write("config.yaml", "regohook: {on_error: pass, timeout: 2s, policy: [endless.rego, own.rego]}")
	if got := m.run(bashEvent(m.project, "ls"), "regohook", "hook", "--config", "config.yaml"); got.exit != 0 || !strings.Contains(got.stdout, "timed out") {
		t.Fatalf("got %+v", got)
	}
	m.expect("regohook explain --session session ls", "customer data (1)")
}
