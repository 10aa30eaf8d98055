package socket

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/regohook/regohook/adapter/internal/config"
)

// protocol changes with the messages, for builds that carry no version.
const protocol = "1"

// Setup is all that selects a policy. The service answers only a hook whose setup equals its own.
type Setup struct {
	Version    string `json:"version"`
	ConfigPath string `json:"config_path"`
	ConfigText []byte `json:"config_text"`
	// BundlesIn is the state directory, whose default differs by account, when bundles come from it.
	BundlesIn string   `json:"bundles_in"`
	Policies  []string `json:"policies"`
}

// NewSetup describes this process, given its config and its --policy paths.
func NewSetup(settings config.Config, policies []string) (setup Setup, err error) {
	setup = Setup{Version: "protocol " + protocol, ConfigPath: settings.Path}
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
		setup.Policies = append(setup.Policies, path)
	}
	if settings.Path != "" {
		setup.ConfigText, err = os.ReadFile(settings.Path)
	}
	return setup, err
}

// Serves says why the service, with this setup, might judge otherwise than the hook would.
func (s Setup) Serves(hook Setup) error {
	switch {
	case s.Version != hook.Version:
		return fmt.Errorf("it is of another version (%s, not %s): restart it", s.Version, hook.Version)
	case s.ConfigPath != hook.ConfigPath || !bytes.Equal(s.ConfigText, hook.ConfigText):
		return fmt.Errorf("it runs with another config, %s: give both the same --config", s.ConfigPath)
	case s.BundlesIn != hook.BundlesIn:
		return fmt.Errorf("it keeps its bundles in %s: set persistence_directory", s.BundlesIn)
	case !slices.Equal(s.Policies, hook.Policies):
		return fmt.Errorf("it runs with --policy %q: give both the same paths", s.Policies)
	default:
		return nil
	}
}
