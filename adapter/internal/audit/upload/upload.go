// Package upload sends the decision log and status reports to a service, as OPA does.
package upload

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/input"
)

const (
	statusInterval = 30 * time.Second
	flushTimeout   = 5 * time.Second
)

// Options are what an uploader needs beyond the config.
type Options struct {
	// Console receives each report under status.console.
	Console io.Writer
}

// Uploader serves the log of this process's account.
type Uploader struct {
	settings config.Config
	options  Options
}

// New touches no file.
func New(settings config.Config, options Options) Uploader { return Uploader{settings, options} }

// Result is what a round did.
type Result struct {
	Uploaded int
	// Dropped counts every event that the size cap has removed before its upload.
	Dropped int
	// NoStatus is true when the server has no place for status reports.
	NoStatus bool
}

// Round uploads the events that are waiting, then reports the status. It does nothing for
// a section that is not configured.
func (u Uploader) Round(ctx context.Context) (Result, error) {
	plan, err := u.plan(ctx)
	if err != nil {
		return Result{}, err
	}
	result, err := plan.uploadLog(ctx)
	statusErr := plan.reportStatus(ctx)
	if result.NoStatus = errors.Is(statusErr, ErrNoStatus); result.NoStatus {
		statusErr = nil
	}
	return result, errors.Join(err, statusErr)
}

// ErrNoStatus is no failure of a round: enrolment sends status reports to any log server, and some take only logs.
var ErrNoStatus = errors.New("the server takes no POST to /status, so this machine has no heartbeat: serve that path, or remove `status` from the config")

// Heartbeat only reports the status.
func (u Uploader) Heartbeat(ctx context.Context) error {
	plan, err := u.plan(ctx)
	if err != nil {
		return err
	}
	return plan.reportStatus(ctx)
}

// Run does rounds until ctx ends, and then one more, briefly.
func (u Uploader) Run(ctx context.Context, onError func(error)) {
	if !u.settings.Reports() {
		return
	}
	var reported time.Time
	for failures := 0; ; {
		plan, err := u.plan(ctx)
		if err == nil {
			_, err = plan.uploadLog(ctx)
			if time.Since(reported) >= statusInterval {
				// The log's upload does not slow down for a status report that failed.
				if statusErr := plan.reportStatus(ctx); statusErr != nil && ctx.Err() == nil {
					onError(statusErr)
				}
				reported = time.Now()
			}
		}
		if failures++; err == nil {
			failures = 0
		} else if ctx.Err() == nil {
			onError(err)
		}
		if !plan.wait(ctx, failures) {
			break
		}
	}
	flush, cancel := context.WithTimeout(context.WithoutCancel(ctx), flushTimeout)
	defer cancel()
	if _, err := u.Round(flush); err != nil {
		onError(err)
	}
}

// plan is the config in force for one round, which discovery may have changed.
type plan struct {
	Uploader

	services opaconfig.Config
	logs     config.DecisionLogs
	status   config.Sink
}

func (u Uploader) plan(ctx context.Context) (plan, error) {
	services, err := store.Effective(ctx, u.settings)
	if services.Discovery != nil {
		err = nil // without its bundle the boot config still holds, and the status says what is wrong
	}
	logs, logsErr := config.ParseDecisionLogs(services.Section("decision_logs"))
	status, statusErr := config.ParseStatus(services.Section("status"))
	return plan{u, services, logs, status}, errors.Join(err, logsErr, statusErr)
}

// wait returns false when ctx ends. It is cut short when the log grows fast enough to near its cap.
func (p plan) wait(ctx context.Context, failures int) bool {
	const checkInterval, busyShare = time.Second, 8
	shortest, longest := p.logs.Delays()
	if failures > 0 {
		return pause(ctx, backoff(time.Second, max(longest, time.Minute), failures))
	}
	dir := audit.Dir(p.settings)
	for left := shortest + rand.N(max(longest-shortest, 1)); left > 0; left -= checkInterval {
		if !pause(ctx, min(left, checkInterval)) {
			return false
		}
		if p.logs.Sends() && dir.Beyond(dir.Progress().Places) > p.settings.Log.Cap()/busyShare {
			break
		}
	}
	return true
}

func (p plan) uploadLog(ctx context.Context) (Result, error) {
	dir := audit.Dir(p.settings)
	if !p.logs.Sends() || dir == "" {
		return Result{}, unsupportedPlugin("decision_logs", p.logs.Sink)
	}
	client, err := p.services.Client(p.logs.Service)
	if err != nil {
		return Result{}, fmt.Errorf("upload decision log: %w", err)
	}
	sending := delivery{
		dir: dir, limit: p.logs.Reporting.UploadBytes,
		sink: endpoint{client.WithHeader("Content-Encoding", "gzip"), p.logs.Resource},
	}
	if err = sending.run(ctx); err != nil {
		err = fmt.Errorf("upload decision log to %q: %w (the decisions are kept for the next round)", client.Service(), err)
	}
	dropped, droppedErr := dir.Dropped()
	return Result{Uploaded: sending.sent, Dropped: dropped}, errors.Join(err, droppedErr)
}

func unsupportedPlugin(section string, sink config.Sink) error {
	if sink.Plugin == "" {
		return nil
	}
	return fmt.Errorf("%s.plugin is %q, but regohook has no plugins: name a service", section, sink.Plugin)
}

func (p plan) reportStatus(ctx context.Context) error {
	if !p.status.Sends() && !p.status.Console {
		return unsupportedPlugin("status", p.status)
	}
	body, err := p.statusReport(ctx)
	if err == nil && p.status.Console && p.options.Console != nil {
		_, err = fmt.Fprintf(p.options.Console, `{"level":"info","msg":"Status Log","type":"openpolicyagent.org/status",%s`+"\n", body[1:])
	}
	if err == nil && p.status.Sends() {
		sink := endpoint{path: "/status/" + p.status.Partition}
		if sink.client, err = p.services.Client(p.status.Service); err == nil {
			err = sink.post(ctx, body)
		}
	}
	if errors.Is(err, statusError(http.StatusNotFound)) || errors.Is(err, statusError(http.StatusMethodNotAllowed)) {
		return ErrNoStatus
	} else if err != nil {
		return fmt.Errorf("report status: %w", err)
	}
	return nil
}

func (p plan) statusReport(ctx context.Context) ([]byte, error) {
	dir := audit.Dir(p.settings)
	identity, err := audit.Identify(p.settings, p.services.Section("labels"))
	if err != nil {
		return nil, err
	}
	// A fleet must be able to tell whose hook has gone quiet.
	env := input.ProcessEnv()
	for name, value := range map[string]string{"host": env.Host, "user": env.User} {
		if _, configured := identity.Labels[name]; !configured {
			identity.Labels[name] = value
		}
	}
	log, err := audit.StateOf(dir, p.logs.Sends())
	if err != nil {
		log.UploadError = err.Error()
	}
	return json.Marshal(newReport(identity, store.Inspect(ctx, p.settings), log, p.logs.Sends()))
}
