package platform

import (
	"testing"

	"github.com/regohook/regohook/adapter/internal/config"
)

func TestInstallWritesTheConfigThatTheHookFinds(t *testing.T) {
	if got, want := Local().Config, config.SystemPath(); got != want {
		t.Errorf("install writes %s, and the hook reads %s", got, want)
	}
}
