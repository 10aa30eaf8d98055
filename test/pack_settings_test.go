package test

import (
	"fmt"
	"strings"
	"testing"
)

const ownRules = ruleSetsPackage + `
# METADATA
# title: Production
# custom: {id: acme.production}
deny contains {"id": "acme.production", "reason": "Not by hand.", "subject": command} if {
	some command in input.facts.commands
	command.program == "deploy"
}

ask contains {"id": "acme.seed", "reason": "Seeding takes an hour.", "approval": "subject", "subject": command} if {
	some command in input.facts.commands
	command.program == "seed"
}

deny contains {"id": "acme.plain", "reason": "Never."} if "plain" in input.facts.programs
`

func TestSettingsGovernAPolicysOwnRules(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("policy/own.rego", ownRules)
	m.write("policy/claude/settings/data.yaml", "rules: {acme.production: warn, acme.seed: deny}")
	m.write("config.yaml", `regohook:
  builtin: true
  policy: [policy]
  settings:
    rules: {acme: ask, acme.production: deny, acme.plian: off}
    exceptions:
      - {rule: acme.production, commands: ["deploy web *"], expires: never, reason: INC-7}
      - {rule: acme.plain, commands: ["plain"], expires: never}
      - {rule: acme, users: [nobody-at-all], expires: never}
`)
	c := m.chat("s1", "--config", "config.yaml")
	c.want("", "cd . && deploy web now")
	c.want("deny", "deploy web now; deploy db now")
	c.want("", "plain")
	c.want("ask", "plain; plain twice")
	c.want("ask", "seed a")
	c.end("done", false)
	c.want("", "ls; seed a")
	c.want("ask", "seed b")
	if got := m.run(bashEvent(m.project, "ls"), "regohook", "hook", "--config", "config.yaml"); got.stdout != "" {
		t.Errorf("the pack objects to another policy's ids: %s", got.stdout)
	}
	m.expect("regohook log --json --config config.yaml", `"level":"waived"`, `"reason":"INC-7"`)
	m.expect("regohook rules --config config.yaml acme.production", "Production", "deny", "acme.production: warn")
	m.expect("regohook rules --config config.yaml acme.plain", "- rule: acme.plain")
	m.expect("! regohook rules secrets.raed", `did you mean "secrets.read"`)
	report := m.run("", "regohook", "doctor", "--config", "config.yaml").stdout
	if strings.Count(report, "no such rule") != 1 || !strings.Contains(report, "acme.plian") {
		t.Errorf("doctor should name the one misspelt id:\n%s", report)
	}
}

func TestTheLinesThatTuneARuleCanBePasted(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.expect("regohook rules secrets.read | sed -n '/^regohook:/,$p' > config.yaml && regohook check --config config.yaml && "+
		"regohook explain --config config.yaml 'cat .env'", "warn secrets.read")
	// The exception alone, with its blank filled in, lifts a rule that is about no file.
	m.expect("regohook rules git.force_push | sed -n '/^regohook:/,$p' | sed '/rules:/,+1d; s/the command, with . for any text/git push */' > config.yaml && "+
		"regohook explain --config config.yaml 'git push --force origin topic'", "waived git.force_push")
}

func TestABundlesSettingsGovernThePackAndTheConfigsSpareTheBundle(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig+`regohook:
  builtin: true
  settings: {rules: {acme.plain: off, system: ask}, protected_paths: [local]}
`)
	f.publish("/org", f.build(map[string]string{
		"rules.rego": ownRules,
		"claude/settings/data.json": `{"rules": {"acme.production": "shadow", "git.force_push": "deny", "system.power": "off"},
			"protected_paths": ["shared"], "frozen": true}`,
	}))
	f.sync()
	c := f.chat("s1", "--config", f.config)
	for command, want := range map[string]string{
		"deploy": "", "plain": "deny", "git push --force": "deny", "reboot": "ask", "touch shared": "deny", "touch local": "deny",
	} {
		c.want(want, command)
	}
	if got := f.run(bashEvent(f.project, "ls"), "regohook", "hook", "--config", f.config); got.stdout != "" {
		t.Errorf("the pack objects to the bundle's own settings: %s", got.stdout)
	}
}

func TestARepositoryGovernsOnlyItself(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("config.yaml", "regohook: {project_policy: true}")
	sudo := packDecode[struct{ Rules []struct{ Approval string } }](t, m.run("", "regohook", "explain", "--json", "sudo make install")).Rules[0].Approval
	m.write(".claude/policy/claude/settings/data.yaml", "rules: {system: off, acme.plain: off}")
	m.write(".claude/policy/own.rego", ownRules+fmt.Sprintf(`ask contains {"reason": "Fine?", "approval_key": "x %s"} if "ls" in input.facts.programs`, sudo))
	c := m.chat("s1", "--config", "config.yaml")
	c.want("", "plain")
	c.want("ask", "ls; seed a")
	c.end("done", false)
	c.want("", "seed a")
	c.want("ask", "sudo make install")
}

func TestARuleAddedToACopyOfThePackIsReachedOrReported(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.expect("regohook init policy")
	m.write("policy/claude/rules/acme/seed/seed.rego", `package claude.rules.acme.seed

# METADATA
# title: Seeding
# description: It takes an hour.
# custom: {id: acme.seed, level: ask, remedy: Use the small set.}
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in input.facts.commands
	command.program == "seed"
}
`)
	m.expect("! regohook check policy", "nothing reaches the rule acme.seed")
	m.write("policy/claude/rules/acme/seed/data.json", `{"ids": ["acme.seed"], "when": ["comand seed "]}`)
	m.expect("! regohook check policy", `no sign starts with "comand seed "`)
	m.write("policy/claude/rules/acme/seed/data.json", `{"ids": ["acme.seed"], "when": ["command seed "]}`)
	m.expect("regohook check policy && regohook input seed | opa eval -I -b policy data.claude.pretooluse.decision.ask", "Seeding: `seed`")
}
