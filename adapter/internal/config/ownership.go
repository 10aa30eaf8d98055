package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

// ServiceAccount is the account that `serve` runs under in a managed install.
func ServiceAccount() string { return ServiceAccountOn(runtime.GOOS) }

// ServiceAccountOn is ServiceAccount on the named system.
func ServiceAccountOn(goos string) string {
	if goos == "darwin" {
		return "_regohook"
	}
	return "regohook"
}

// Managed reports whether the config is the administrator's. That depends on where the file
// stands and not on who owns it, so that a wrong owner is an error and not a way out.
func (c Config) Managed() bool { return within(filepath.Dir(SystemPath()), c.Path) }

// OwnsState reports whether this process is the one to write StateDir. Under a managed
// config a single account does, and every other user only reads it.
func (c Config) OwnsState() bool { return !c.Managed() || ownedByProcess(c.StateDir) }

// OwnStateDir is where this process keeps its log, or "" when it has no such place.
func (c Config) OwnStateDir() string {
	if c.OwnsState() {
		return c.StateDir
	}
	return userStateDir()
}

// BecomeStateOwner makes a root process the service account, if that owns the state,
// so that `sudo regohook sync` leaves no file that the service cannot replace.
func (c Config) BecomeStateOwner() error {
	if !c.Managed() {
		return nil
	}
	if err := becomeOwner(c.StateDir); err != nil {
		return fmt.Errorf("become the owner of %s: %w", c.StateDir, err)
	}
	return nil
}

// CheckProtected fails if an ordinary user could alter the file or folder, or put another in its place.
func CheckProtected(path string) error { return new(inspector).path(path) }

// checkOwnership refuses a managed config that rests on anything an ordinary user could have altered.
func (c Config) checkOwnership() error {
	if !c.Managed() {
		return nil
	}
	var strict inspector
	for _, path := range c.Files() {
		if err := strict.tree(path); err != nil {
			return err
		}
	}
	return c.checkState()
}

func (c Config) checkState() error {
	usersOwn := c.StateDir == userStateDir()
	if usersOwn && !c.HasBundles() {
		return nil // it holds the user's own log, and no policy
	}
	state := inspector{trustService: true}
	err := state.path(c.StateDir)
	if err == nil && c.HasBundles() {
		err = state.tree(filepath.Join(c.StateDir, "bundles"))
	}
	if usersOwn && (err != nil || c.StateDir == "") {
		return errors.New("the bundles would be kept where a user can alter them: set persistence_directory, such as /var/lib/regohook")
	}
	return err
}

func within(dir, path string) bool {
	if runtime.GOOS == "darwin" {
		dir, path = strings.ToLower(dir), strings.ToLower(path)
	}
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}
