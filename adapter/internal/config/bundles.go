package config

// Bundles is the part of the regohook section that governs downloaded and remote policy.
type Bundles struct {
	AllowUnsigned bool    `yaml:"allow_unsigned"`
	Remote        *Remote `yaml:"remote"`
}

// Remote names the service whose Data API evaluates the policy.
type Remote struct {
	Service string `yaml:"service"`
}

// HasBundles reports whether policy is to be downloaded.
func (c Config) HasBundles() bool { return c.Has("bundles") || c.Has("bundle") || c.Has("discovery") }

func (c *Config) finishBundles() error { return nil }
