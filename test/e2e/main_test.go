//go:build e2e

// Package e2e tests the built binaries with the real Claude Code client and real servers.
// Run it with `make e2e`.
package e2e

import (
	"os"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

func TestMain(m *testing.M) { os.Exit(sandbox.Main(m)) }
