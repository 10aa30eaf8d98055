//go:build !darwin && !windows

package claudecode

import "github.com/regohook/regohook/adapter/internal/setup/platform"

// readDevicePolicy finds nothing: only macOS and Windows have such a store.
func readDevicePolicy(platform.Machine) Sources { return nil }
