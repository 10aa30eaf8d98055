package config

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

const defaultExpiryWarning = Duration(24 * time.Hour)

// Bundles is the part of the regohook section that governs downloaded and remote policy.
type Bundles struct {
	AllowUnsigned bool `yaml:"allow_unsigned"`
	// BundleRoots pins, by bundle name, the paths in data that its manifest may claim.
	BundleRoots map[string][]string `yaml:"bundle_roots"`
	// BundleMaxAge is how long a bundle stays in force after its server last confirmed it. Zero is for ever.
	BundleMaxAge Duration `yaml:"bundle_max_age"`
	// BundleExpiryWarning is how long before a bundle goes out of force the user is told. Zero is never.
	BundleExpiryWarning *Duration `yaml:"bundle_expiry_warning"`
	Remote              *Remote   `yaml:"remote"`
}

// Remote names the service whose Data API evaluates the policy.
type Remote struct {
	Service string `yaml:"service"`
	// Events are those that the server must answer: for them, undefined is an error.
	Events []string `yaml:"events"`
}

// HasBundles reports whether policy is to be downloaded.
func (c Config) HasBundles() bool { return c.Has("bundles") || c.Has("bundle") || c.Has("discovery") }

// ExpiryWarning is bundle_expiry_warning, or its default.
func (b Bundles) ExpiryWarning() time.Duration {
	if b.BundleExpiryWarning == nil {
		return time.Duration(defaultExpiryWarning)
	}
	return time.Duration(*b.BundleExpiryWarning)
}

func (c *Config) finishBundles() error {
	if c.BundleMaxAge < 0 || c.ExpiryWarning() < 0 {
		return errors.New("regohook.bundle_max_age and regohook.bundle_expiry_warning cannot be negative")
	}
	if strings.Contains(c.StateDir, "${") {
		return errors.New("persistence_directory holds a ${VARIABLE}, with which the environment could pick the bundles: write the path out")
	}
	if c.Remote == nil {
		return nil
	}
	if len(c.Remote.Events) == 0 {
		c.Remote.Events = []string{hook.PreToolUse}
	}
	var names []string
	for _, event := range hook.Events() {
		names = append(names, event.Name)
	}
	for _, name := range c.Remote.Events {
		if !hook.Lookup(name).Known() {
			return fmt.Errorf("regohook.remote.events has %q: %s", name, suggest.Hint(name, names))
		}
	}
	return nil
}
