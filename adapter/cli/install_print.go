package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// The forms in which --print gives the settings.
const (
	formatJSON     = "json"
	formatServer   = "server"
	formatProfile  = "profile"
	formatRegistry = "registry"
)

// readFormat also sets the system, for a form that only one system reads.
func readFormat(c *cli.Context, machine *platform.Machine) (string, error) {
	if !c.IsSet("format") {
		return formatJSON, nil
	}
	if !c.Bool("print") {
		return "", usagef("--format needs --print")
	}
	format, err := pick("format", c.String("format"), formatJSON, formatServer, formatProfile, formatRegistry)
	if goos, implied := map[string]string{formatProfile: platform.MacOS, formatRegistry: platform.Windows}[format]; implied {
		if c.IsSet("os") && machine.OS != goos {
			return "", usagef("--format %s is for --os %s", format, goos)
		}
		machine.Platform = platform.Of(goos)
	}
	return format, err
}

func printSettings(c *cli.Context, plan *deploy.Plan, scope claudecode.Scope, format string) error {
	registration, err := plan.Registration(c.Context)
	if err != nil && !plan.Config.HasBundles() && scope != claudecode.Managed {
		return err
	} else if err != nil {
		newLogger().Warn(plan.Unloaded())
	}
	text, err := plan.Settings(registration)
	switch {
	case err != nil:
	case format == formatProfile:
		text, err = claudecode.Profile(text)
	case format == formatRegistry:
		text, err = claudecode.RegistryFile(text)
	case format == formatServer:
		newLogger().Warnf("server-managed settings reach every user: each call is blocked on a machine without %s and %s",
			plan.Argv[0], plan.Config.Path)
		fallthrough
	default:
		text = []byte(display.SafeJSON(string(text)))
	}
	if err != nil {
		return err
	}
	_, err = c.App.Writer.Write(text)
	return err
}
