package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/spool"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/display"
)

func auditCommands() []*cli.Command {
	return []*cli.Command{logCommand(), reportCommand(), replayCommand()}
}

func logToRead(settings config.Config) (spool.Dir, error) {
	dir := audit.DirToRead(settings)
	if dir == "" {
		return "", fmt.Errorf("find the decision log: %w", audit.ErrNoPlace)
	}
	return dir, nil
}

// whyNotLogged is what to add when a decision is not in the log.
func whyNotLogged(settings config.Config) string {
	switch {
	case !settings.Log.On():
		return "; regohook.log.enabled is false"
	case settings.Socket != "" && !settings.OwnsState():
		return "; what the service decides is in its own log, which root can read"
	}
	return ""
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}

// brief makes logged text one safe line of limited length.
func brief(text string) string {
	const maxLength = 120
	characters := []rune(strings.TrimSpace(text))
	if len(characters) > maxLength {
		return display.Safe(string(characters[:maxLength])) + "..."
	}
	return display.Safe(string(characters))
}
