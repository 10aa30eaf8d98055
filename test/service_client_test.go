//go:build unix

package test

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var anyDecisionID = regexp.MustCompile(`Decision id: [0-9a-f-]{36}`)

// hookResult blanks the decision id, but not its presence.
func (m *machine) hookResult(event, program string, args ...string) result {
	m.t.Helper()
	got := m.run(event, program, append([]string{"hook"}, args...)...)
	got.stdout, got.stderr = anyDecisionID.ReplaceAllString(got.stdout, "ID"), anyDecisionID.ReplaceAllString(got.stderr, "ID")
	return got
}

const rewritingPolicy = `package claude.pretooluse
decision := {"updatedInput": {"command": "cat link"}} if input.tool_input.command == "ls"
decision := {"deny": ["The link leads to the target."]} if endswith(input.facts.files[_].real_path, "/target")
`

func TestClientAnswersAsTheHookAloneWould(t *testing.T) {
	t.Parallel()
	const deferring = ruleSetsPackage + `defer contains "Later." if true`
	for name, test := range map[string]struct {
		section, policy, event, want string
		hookArgs, serveArgs, env     []string
		// alone is true when the service must not be the one to answer.
		alone bool
	}{
		"deny":                       {want: "Configured."},
		"shadow":                     {section: "mode: shadow"},
		"defer, attended":            {policy: deferring, want: `"ask"`},
		"defer, headless":            {policy: deferring, env: []string{"CLAUDE_CODE_SESSION_ATTENDED=0", "CLAUDE_CODE_ENTRYPOINT=sdk-cli"}, want: `"defer"`},
		"rewrite to a link":          {policy: rewritingPolicy, want: "leads to the target"},
		"input of the wrong type":    {event: toolEvent("/", "Write", "text"), want: "tool_input"},
		"error, softened":            {section: "on_error: ask", policy: ruleSetsPackage + `deny contains "x" if 1 / 0`, want: `"ask"`},
		"large event":                {event: toolEvent("/", "Write", map[string]string{"file_path": "/a", "content": strings.Repeat("a\n", 1e5)}), want: "Configured."},
		"the same --policy":          {hookArgs: []string{"--policy", "more.rego"}, serveArgs: []string{"--policy", "./more.rego"}, want: "More."},
		"the hook's own --policy":    {hookArgs: []string{"--policy", "more.rego"}, want: "More.", alone: true},
		"the service's own --policy": {serveArgs: []string{"--policy", "more.rego"}, want: "Configured.", alone: true},
		"another config":             {hookArgs: []string{"--config", "config.yaml"}, want: "Beside.", alone: true},
		"a repository's policy":      {section: "project_policy: true", want: "Repository.", alone: true},
		"a repository without one":   {section: "project_policy: true", event: bashEvent("/", "ls"), want: "Configured."},
		"a broken policy":            {policy: "package", want: "could not judge", alone: true},
		"a broken event":             {event: `{"hook_event_name": "PreToolUse", "tool_`, want: "not one JSON object", alone: true},
		"bad usage":                  {hookArgs: []string{"--bogus"}, want: "bad usage", alone: true},
		"the hook's environment": {
			section: "allow_builtins: [opa.runtime]", policy: ruleSetsPackage + `deny contains opa.runtime().env.MARK if true`,
			env: []string{"MARK=Marked."}, want: "Marked.", alone: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			config, _ := m.socketConfig("policy: [p.rego]\n  " + test.section)
			text, err := os.ReadFile(config)
			if err := errors.Join(err, os.Symlink("target", filepath.Join(m.project, "link"))); err != nil {
				t.Fatal(err)
			}
			for path, text := range map[string]string{
				"../p.rego": cmp.Or(test.policy, denying("Configured.")), "more.rego": denying("More."), "target": "",
				"config.yaml": string(text), "p.rego": denying("Beside."), ".claude/policy/p.rego": denying("Repository."),
			} {
				m.write(path, text)
			}
			caller := *m
			caller.env = slices.Concat(m.env, test.env)
			event, args := cmp.Or(test.event, bashEvent(m.project, "ls")), append([]string{"--config", config}, test.hookArgs...)

			want := caller.hookResult(event, "regohook", args...)
			if !strings.Contains(want.stdout, test.want) || test.want == "" && want.stdout != "" {
				t.Fatalf("the hook alone: want %q, got %+v", test.want, want)
			}
			service := m.serve(append([]string{"--config", config}, test.serveArgs...)...)
			for _, program := range []string{"regohook-client", "regohook"} {
				if got := caller.hookResult(event, program, args...); got != want {
					t.Errorf("%s: got %+v\nwant %+v", program, got, want)
				}
			}
			if decided := service.count("decisions_total"); decided != map[bool]int{false: 2}[test.alone] {
				t.Errorf("the service decided %d of 2 calls, with alone=%t", decided, test.alone)
			}
		})
	}
}

func TestClientAgreesOnEveryRecordedEvent(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config, _ := m.socketConfig("")
	files, _ := filepath.Glob(filepath.Join("testdata", "payloads", "*.json"))
	events := []string{bashEvent(m.project, "git push --force origin main"), bashEvent(m.project, "cat ~/.ssh/id_rsa")}
	for _, file := range files {
		events = append(events, readFile(t, filepath.Join("test", file)))
	}
	var want []result
	for _, event := range events {
		want = append(want, m.hookResult(event, "regohook", "--config", config))
	}
	service := m.serve("--config", config)
	for i, event := range events {
		if got := m.hookResult(event, "regohook-client", "--config", config); got != want[i] {
			t.Errorf("%s\ngot  %+v\nwant %+v", event, got, want[i])
		}
	}
	if decided := service.count("decisions_total"); decided != len(events) {
		t.Errorf("the service decided %d of %d calls", decided, len(events))
	}
}

func TestClientSeesEachEditAtOnce(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config, _ := m.socketConfig("policy: [rules]")
	text, _ := os.ReadFile(config)
	m.write("../rules/a/one.rego", denying("First."))
	service := m.serve("--config", config)
	steps := []struct{ path, text, want string }{
		{"../unrelated", "", "First."},
		{"../rules/a/one.rego", denying("Again."), "Again."}, // of the same size
		{"../rules/a/two.rego", denying("Added."), "Added."},
		{"../config.yaml", string(text) + "  mode: shadow\n", ""},
		{"../config.yaml", string(text), "Added."},
	}
	for _, step := range steps {
		m.write(step.path, step.text)
		got := m.hookResult(bashEvent(m.project, "ls"), "regohook-client", "--config", config)
		if !strings.Contains(got.stdout, step.want) || step.want == "" && got.stdout != "" {
			t.Errorf("after writing %s: want %q, got %+v", step.path, step.want, got)
		}
	}
	if decided := service.count("decisions_total"); decided != len(steps) {
		t.Errorf("the service decided %d of %d calls", decided, len(steps))
	}
	logged := m.run("", "regohook", "log", "--json", "--config", config).stdout
	if count := strings.Count(logged, `"uid":"`+strconv.Itoa(os.Geteuid())+`"`); count != len(steps) {
		t.Errorf("%d of %d decisions are logged with the caller's uid:\n%s", count, len(steps), logged)
	}
}

func TestClientImportsNothingCostly(t *testing.T) {
	t.Parallel()
	list := exec.Command("go", "list", "-deps", "./cmd/regohook-client")
	list.Dir = repoRoot
	output, err := list.Output()
	if err != nil || !strings.Contains(string(output), "adapter/internal/transport/socket\n") {
		t.Fatalf("go list: %v\n%s", err, output)
	}
	costly := regexp.MustCompile(`(?m)^(net|net/http|crypto/(tls|x509|rand)|.*/(open-policy-agent|sirupsen|urfave|prometheus)/.*)$`)
	if found := costly.FindAllString(string(output), -1); found != nil {
		t.Errorf("every tool call would pay for initialising %v", found)
	}
}
