package config

import (
	"cmp"
	"fmt"
	"strings"
)

// Service is the part of the regohook section that governs the resident service.
type Service struct {
	Socket string `yaml:"socket"`
	// Account is the name or uid, besides root, that a hook accepts at the other end of the socket.
	Account string `yaml:"service_account"`
}

func (c *Config) finishService() error {
	c.Socket = c.Resolve(c.Socket)
	c.Account = cmp.Or(c.Account, ServiceAccount())
	if strings.ContainsAny(c.Account, ": ") {
		return fmt.Errorf("regohook.service_account is %q: give one account's name or uid, with no group", c.Account)
	}
	return nil
}
