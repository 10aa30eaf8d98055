package cli

import "github.com/regohook/regohook/adapter/internal/config"

// refreshInBackground starts a detached sync when one is due.
func refreshInBackground(config.Config) {}
