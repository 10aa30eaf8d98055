package socket

import (
	"fmt"
	"path/filepath"
	"runtime/debug"
	"strconv"

	"github.com/regohook/regohook/adapter/internal/config"
)

// protocol changes with the messages and the facts, for builds that carry no version.
const protocol = "6"

// Setup is all that selects a policy. The service answers only a hook whose setup equals its own.
type Setup struct {
	Version, ConfigPath, ConfigText string
	// BundlesIn is the state directory, whose default differs by account, when bundles come from it.
	BundlesIn string
	// Policies holds each --policy path, absolute and quoted.
	Policies string
}

// NewSetup describes this process, given its config and its --policy paths.
func NewSetup(settings config.Config, policies []string) (setup Setup, err error) {
	setup = Setup{Version: "protocol " + protocol, ConfigPath: settings.Path, ConfigText: settings.Text}
	if build, ok := debug.ReadBuildInfo(); ok {
		setup.Version = build.Main.Version + ", " + setup.Version
	}
	if settings.HasBundles() {
		setup.BundlesIn = settings.StateDir
	}
	for _, path := range policies {
		if path, err = filepath.Abs(path); err != nil {
			return setup, err
		}
		setup.Policies += " --policy " + strconv.Quote(path)
	}
	return setup, nil
}

// Serves says why the service, with this setup, might judge otherwise than the hook would.
func (s Setup) Serves(hook Setup) error {
	switch {
	case s.Version != hook.Version:
		return fmt.Errorf("it is of another version (%s, not %s): restart it", s.Version, hook.Version)
	case s.ConfigPath != hook.ConfigPath || s.ConfigText != hook.ConfigText:
		return fmt.Errorf("it runs with another config, %s: give both the same --config", s.ConfigPath)
	case s.BundlesIn != hook.BundlesIn:
		return fmt.Errorf("it keeps its bundles in %s: set persistence_directory", s.BundlesIn)
	case s.Policies != hook.Policies:
		return fmt.Errorf("it runs as `serve%s`: give both the same --policy paths", s.Policies)
	default:
		return nil
	}
}
