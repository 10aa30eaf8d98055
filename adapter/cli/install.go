package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/author/vocabulary"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

// The headings of the flags in help.
const (
	configFlags  = "Written to the config"
	managedFlags = "With --scope managed"
)

func installCommand() *cli.Command {
	written := func(name, usage string) cli.Flag {
		return &cli.StringFlag{Name: name, Usage: usage, Category: configFlags}
	}
	managed := func(name, usage string) cli.Flag {
		return &cli.BoolFlag{Name: name, Usage: usage, Category: managedFlags, DisableDefaultText: true}
	}
	return &cli.Command{
		Name:  "install",
		Usage: "Register the hook in Claude Code's settings, or another agent's",
		Description: "Every other setting is kept. Run it again when the policy covers a new event: " +
			"it keeps the earlier choices that you do not name.\n\n" +
			"  regohook install\n" +
			"  regohook install --agent codex\n" +
			"  regohook install --scope project --policy policy\n" +
			"  sudo regohook install --scope managed --bundle-url https://policy.example.com/org.tar.gz --public-key org.pub",
		Flags: []cli.Flag{
			scopeFlag(), agentFlag("register with"), configFlag(), policyFlag(),
			&cli.StringSliceFlag{Name: "event", Usage: "also register the event `NAME`, whether or not the policy covers it"},
			&cli.StringFlag{Name: "binary", Usage: "register the regohook at `PATH`, and not this one", TakesFile: true},
			switchFlag("print", "print the settings and change nothing"),
			rootFlag("stage the files under `DIR`, and start nothing"),
			written("bundle-url", "download the policy from `URL`"),
			written("public-key", "accept only bundles signed for the key in `FILE`"),
			written("key-scope", "accept only bundles signed with the scope `NAME`"),
			written("log-url", "post decisions to `URL` (to /logs, if it has no path), and a heartbeat to that server's /status"),
			written("mode", "`MODE` is enforce, or shadow to judge and log only"),
			managed("service", "run the resident service under its own account, and register the light client"),
			managed("allow-other-hooks", "leave out allowManagedHooksOnly: users' hooks run, and can rewrite a call after it is judged"),
			managed("allow-old-clients", "leave out requiredMinimumVersion: an old client starts, and lets calls through if the hook breaks"),
			managed("no-read-rules", "leave out the Read deny rules: a credential file named with @ in a prompt reaches the model"),
			&cli.StringFlag{
				Name: "format", Category: managedFlags,
				Usage: "with --print, the `FORM`: json, server (server-managed settings), profile (macOS) or registry (Windows)",
			},
			osFlag(),
		},
		Action: install,
	}
}

func install(c *cli.Context) error {
	request, format, err := readInstall(c)
	if err != nil {
		return err
	}
	plan, err := deploy.NewPlan(request)
	if err != nil {
		return asUsage(err)
	}
	if c.Bool("print") {
		return printSettings(c, plan, request.Scope, format)
	}
	registration, err := plan.Apply(c.Context, newReporter(c))
	if err != nil {
		return err
	}
	if request.Machine.Live() && request.Enrolment != (deploy.Enrolment{}) {
		sendFirstHeartbeat(c.Context, plan.Config)
	}
	out := screen(c)
	if request.Agent != "" {
		printAgentInstalled(out, request.Target, plan)
		return nil
	}
	out.Line("\nClaude Code runs `%s` on %s.", display.Safe(strings.Join(plan.Argv, " ")), strings.Join(registration.Events, ", "))
	printPolicy(out, plan)
	printLocks(out, plan.Locks)
	out.Line("Start a new session to load it. `regohook doctor` checks that it fires.")
	if !c.IsSet("agent") {
		mentionOtherAgents(out, request.Target)
	}
	return nil
}

// printPolicy says what a person might not expect of the policy that was registered.
func printPolicy(out display.Screen, plan *deploy.Plan) {
	if plan.PackNotice != "" {
		out.Line("%s %s.", out.Paint(display.Yellow, "Note:"), display.Safe(plan.PackNotice))
	}
	if plan.Config.Mode == config.Shadow {
		out.Line("The mode is shadow: calls are judged and logged, and the policy blocks none.")
	}
}

func printLocks(out display.Screen, locks claudecode.Locks) {
	if locks.ManagedHooksOnly {
		out.Line("allowManagedHooksOnly turns off users' and projects' own hooks. To decline: --allow-other-hooks.")
	}
	if locks.MinimumVersion {
		out.Line("requiredMinimumVersion stops clients older than %s from starting. To decline: --allow-old-clients.", claudecode.MinimumVersion)
	}
	if locks.ReadRules {
		out.Line("Read rules keep .env and credential files from the model, in every mode. To decline: --no-read-rules.")
	}
}

func readInstall(c *cli.Context) (request deploy.Request, format string, err error) {
	optional := func(name string) *bool {
		if !c.IsSet(name) {
			return nil
		}
		return new(c.Bool(name))
	}
	request = deploy.Request{
		Binary: c.String("binary"), Config: c.String("config"), Policies: c.StringSlice("policy"),
		Enrolment: deploy.Enrolment{
			BundleURL: c.String("bundle-url"), LogURL: c.String("log-url"), PublicKey: c.String("public-key"), KeyScope: c.String("key-scope"),
		},
		Service: optional("service"), NoReadRules: optional("no-read-rules"),
		AllowOtherHooks: optional("allow-other-hooks"), AllowOldClients: optional("allow-old-clients"),
	}
	if request.Target, err = readTarget(c); err != nil {
		return request, "", err
	}
	if c.IsSet("mode") {
		if request.Enrolment.Mode, err = pick("mode", c.String("mode"), config.Enforce, config.Shadow); err != nil {
			return request, "", err
		}
	}
	if request.Events, err = pickEach(c, "event", vocabulary.Events()); err != nil {
		return request, "", err
	}
	format, err = readFormat(c, &request.Machine)
	return request, format, err
}
