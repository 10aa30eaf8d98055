package test

import (
	"strings"
	"testing"
)

func TestTheServiceHandsItsEntriesToTheClient(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config, _ := m.socketConfig("programs: {acmectl: {acts_on: cloud, traits: packaged, effects: {retire: destroy}}}")
	service := m.serve("--config", config)
	calls := map[string]bool{"acmectl retire a": true, "yarn acmectl retire a": true, "acmectl status": false, "git status": false}
	for command, asks := range calls {
		got := m.run(bashEvent(m.project, command), "regohook-client", "hook", "--config", config)
		if got.exit != 0 || strings.Contains(got.stdout, "infra.destroy") != asks || !asks && got.stdout != "" {
			t.Errorf("%s: %+v", command, got)
		}
	}
	if decided := service.count("decisions_total"); decided != len(calls) {
		t.Errorf("the service decided %d calls of %d", decided, len(calls))
	}
}

func TestAWrongEntryIsPlacedAndFailsClosed(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config := m.write("../config.yaml", "regohook:\n  programs:\n    acmectl:\n      efects: destroy\n")
	m.write("policy/claude/programs/data.yaml", "a: {}\nb:\n  effects: destroi\n")
	m.write("policy/claude/pretooluse/decision/a.rego", denying("no"))
	checked := m.run("", "regohook", "check", "policy", "--config", config)
	for _, want := range []string{"config.yaml:4: error: acmectl: efects", `did you mean "effects"?`, "data.yaml:2: error: b: "} {
		if checked.exit == 0 || !strings.Contains(checked.stdout, want) {
			t.Errorf("want %q in %+v", want, checked)
		}
	}
	expectDeny(t, m.run(bashEvent(m.project, "ls"), "regohook", "hook", "--config", config).stdout, "acmectl: efects")
}

// An entry can hide an act from every layer, so only the config and the bundles may give one.
func TestNoEntryComesFromTheRepositoryOrAPolicyPath(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write(".claude/policy/claude/programs/data.yaml", "rm: {traits: inert}\n")
	m.write(".claude/policy/claude/pretooluse/decision/a.rego", ruleSetsPackage+"warn contains \"never\" if false\n")
	config := m.write("../config.yaml", "regohook: {builtin: true, project_policy: true}\n")
	event := bashEvent(m.project, "rm -rf ~")
	expectDeny(t, m.run(event, "regohook", "hook", "--config", config, "--policy", ".claude/policy").stdout, "filesystem.")
}
