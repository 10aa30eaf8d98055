package config

import (
	"cmp"
	"os"
	"path/filepath"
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
	return nil
}

// RepositoryPolicy is where a repository keeps its own policy. One that cannot be examined counts as present.
func RepositoryPolicy(projectDir string) (path string, present bool) {
	path = filepath.Join(filepath.FromSlash(projectDir), ".claude", "policy")
	_, err := os.Lstat(path)
	return path, !absent(err)
}

// Files lists the config itself and the keys, certificates and policy that it names by path.
func (c Config) Files() []string { return append(c.trustedFiles(), c.Policy...) }
