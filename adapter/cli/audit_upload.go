package cli

import (
	"context"
	"os"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit/upload"
	"github.com/regohook/regohook/adapter/internal/config"
)

// reportToServices uploads this account's log and reports its status, where the config asks for that.
func reportToServices(ctx context.Context, settings config.Config) error {
	if !settings.Reports() {
		return nil
	}
	result, err := upload.New(settings, upload.Options{Console: os.Stderr}).Round(ctx)
	if result.Uploaded > 0 {
		newLogger().Infof("uploaded %s", counted(result.Uploaded, "decision"))
	}
	if result.Dropped > 0 {
		newLogger().Warnf("so far the size cap has dropped %s before upload: raise regohook.log.max_bytes",
			counted(result.Dropped, "decision"))
	}
	if result.NoStatus {
		newLogger().Warn(upload.ErrNoStatus)
	}
	return err
}

// sendFirstHeartbeat shows a machine to its fleet as soon as it is enrolled. A service, which then
// owns the state, sends its own when it starts.
func sendFirstHeartbeat(ctx context.Context, settings config.Config) {
	const patience = 5 * time.Second
	if !settings.Reports() || !settings.OwnsState() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := upload.New(settings, upload.Options{}).Heartbeat(ctx); err != nil {
		newLogger().Warn(err)
	}
}
