package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/display"
)

const scheduledFlag = "scheduled"

func syncCommand() *cli.Command {
	return &cli.Command{
		Name:  "sync",
		Usage: "Download bundles, upload logs and report status, once",
		Description: "A bundle is installed only if it verifies, compiles and answers in time. On any failure the last good one " +
			"stays in force, and the exit status is 1.\n\n" +
			"  regohook sync\n" +
			"  regohook sync --config config.yaml --json",
		Flags: []cli.Flag{
			configFlag(), jsonFlag(),
			switchFlag(scheduledFlag, "leave alone bundles whose trigger is manual, or whose polling delay has not passed"),
		},
		Action: runSync,
	}
}

func runSync(c *cli.Context) error {
	settings, err := loadConfig(c)
	if err != nil {
		return err
	}
	if err := settings.BecomeStateOwner(); err != nil {
		return err
	}
	result := store.Sync(c.Context, settings, store.Options{Scheduled: c.Bool(scheduledFlag), Progress: downloadProgress(c.App.ErrWriter)})
	for _, notice := range result.Notices {
		newLogger().Warn(notice)
	}
	err = printSync(c, settings, result)
	if result.Changed {
		warnOfUnregisteredEvents(c.Context, settings)
	}
	return errors.Join(err, result.Err, reportToServices(c.Context, settings))
}

func printSync(c *cli.Context, settings config.Config, result store.Result) error {
	out := screen(c)
	switch {
	case c.Bool("json"):
		return out.JSON(struct {
			Bundles []store.Update `json:"bundles"`
		}{append([]store.Update{}, result.Updates...)})
	case !settings.HasBundles():
		out.Line("No bundles are configured.")
	case !settings.OwnsState():
		out.Line("The bundles belong to the administrator, who can run `sudo regohook sync`.")
	}
	styles := map[string]display.Style{"installed": display.Green, "unchanged": display.Faint, "kept": display.Yellow, "missing": display.Red}
	for _, update := range result.Updates {
		line := display.Safe(update.Name) + ": " + out.Paint(styles[update.State], update.State)
		if update.State != "missing" {
			line += " " + describeBundle(update.Revision, update.Stamp, update.Key)
		}
		out.Line("%s", line)
	}
	return nil
}

// describeBundle is the one line by which a person recognises a release.
func describeBundle(revision string, stamp store.Stamp, key string) string {
	text := fmt.Sprintf("revision %q", revision)
	if stamp.Serial != nil {
		text += fmt.Sprintf(", serial %d", *stamp.Serial)
	}
	if !stamp.Expires.IsZero() {
		text += ", expires " + stamp.Expires.UTC().Format(time.RFC3339)
	}
	if key == "" {
		return text + ", unsigned"
	}
	return text + ", signed by " + display.Safe(key)
}

func downloadProgress(terminal io.Writer) fetch.Progress {
	if !display.IsTerminal(terminal) {
		return nil
	}
	return func(name string, size int64) io.WriteCloser {
		if size == 0 {
			size = -1 // the bar fails a write when its total is zero
		}
		return progressbar.NewOptions64(size, progressbar.OptionSetWriter(terminal), progressbar.OptionSetDescription(display.Safe(name)),
			progressbar.OptionShowBytes(true), progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
}
