package config

func (c Config) checkOwnership() error { return nil }
