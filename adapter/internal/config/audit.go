package config

// Audit is the part of the regohook section that governs the decision log.
type Audit struct{}

func (c *Config) finishAudit() error { return nil }
