package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
)

// refreshInBackground starts a detached sync when one is due.
func refreshInBackground(settings config.Config) {
	if store.ClaimSync(settings, time.Now()) {
		startDetachedSync(settings)
	}
}

// startDetachedSync gives the sync none of the hook's pipes, on which the agent would wait.
// If it cannot start, a later call tries again.
func startDetachedSync(settings config.Config) {
	self, err := os.Executable()
	if err != nil {
		return
	}
	command := exec.Command(self, "sync", "--"+scheduledFlag, "--config", settings.Path)
	command.Dir, command.SysProcAttr = filepath.Dir(settings.Path), detached()
	if command.Start() == nil {
		_ = command.Process.Release()
	}
}
