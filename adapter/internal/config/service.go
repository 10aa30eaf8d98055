package config

// Service is the part of the regohook section that governs the resident service.
type Service struct {
	Socket string `yaml:"socket"`
}

func (c *Config) finishService() error {
	c.Socket = c.Resolve(c.Socket)
	return nil
}
