package doctor

import (
	"context"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
)

// longWait is well past any usual delay between uploads.
const longWait = 24 * time.Hour

// checkService returns the time of the service's last decision.
func (e *examination) checkService(ctx context.Context, settings config.Config, policies []string) time.Time {
	if settings.Socket == "" {
		return time.Time{}
	}
	ctx, cancel := context.WithTimeout(ctx, socket.MaxPatience)
	defer cancel()
	status, err := socket.Probe(ctx, settings, policies)
	if err != nil {
		fix := "start `regohook serve`"
		if settings.Managed() {
			fix = "run `sudo regohook install --scope managed --service`, which restarts it"
		}
		e.warn("service", fix, "hooks decide without the service, and more slowly: %v", err)
		return time.Time{}
	}
	e.ok("service", "answers on %s", settings.Socket)
	return status.LastDecision
}

func (e *examination) checkLog(settings config.Config, lastSeen time.Time) {
	if !settings.Log.On() {
		e.note("log", "the log is off")
	} else if state, err := audit.Inspect(settings); err != nil {
		e.warn("log", "correct the owner or the mode of the log's folder", "the log cannot be read: %v", err)
	} else {
		e.checkBacklog(state)
		if state.LastDecision.After(lastSeen) {
			lastSeen = state.LastDecision
		}
	}
	switch {
	case e.Agent != "":
		e.note("last-seen", "`regohook log --agent %s` shows whether the hook has fired", e.Agent)
	case !lastSeen.IsZero():
		e.ok("last-seen", "the hook last fired %s", ago(lastSeen))
	case settings.Log.On():
		e.note("last-seen", "this account's log holds no decision yet: start a new Claude Code session, have it run a tool, and look again")
	}
}

func (e *examination) checkBacklog(state audit.State) {
	const fix = "run `regohook sync`, and mend what it reports"
	switch {
	case state.UploadError != "" && state.Waiting > 0:
		e.warn("log", fix, "events waiting for upload: %d; the last upload failed: %s", state.Waiting, state.UploadError)
	case state.Waiting > 0 && time.Since(state.OldestWaiting) > longWait:
		e.warn("log", fix, "events waiting for upload: %d, the oldest from %s", state.Waiting, ago(state.OldestWaiting))
	default:
		e.ok("log", "%s; events waiting for upload: %d", state.Dir, state.Waiting)
	}
	if state.Dropped > 0 {
		e.warn("log", "raise regohook.log.max_bytes", "events removed before they were uploaded: %d", state.Dropped)
	}
}
