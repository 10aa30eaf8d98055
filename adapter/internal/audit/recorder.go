package audit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundles"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/layers"
	"github.com/regohook/regohook/adapter/internal/spool"
)

// CanarySession is the session of doctor's test calls. They are not logged, so that they
// never pass for a hook that is firing.
const CanarySession = "regohook-doctor"

const sharedMode = 0o755

// Options are what a recorder needs beyond the config.
type Options struct {
	// Version is regohook's own.
	Version string
	// Console receives each event under decision_logs.console. It is never stdout.
	Console io.Writer
}

// Caller is who asked for a decision, as far as the system can tell.
type Caller struct {
	UID     string
	Address string
}

// Recorder logs decisions. It is safe for concurrent use.
type Recorder struct {
	settings config.Config
	options  Options
	writer   spool.Writer
	setup    atomic.Pointer[setup]
}

// NewRecorder touches no file.
func NewRecorder(settings config.Config, options Options) *Recorder {
	return &Recorder{settings: settings, options: options, writer: spool.Writer{
		Dir: Dir(settings), MaxBytes: settings.Log.Cap(), Fsync: settings.Log.Fsync,
		CountDropped: settings.Has("decision_logs") || settings.Has("discovery"),
	}}
}

// Record logs an outcome, and returns it as it is to be enforced: a denial gains its decision id,
// and a log that cannot be written adds a warning or, where the log is required, a refusal.
// The error is for the caller's own diagnostics. If ctx ends, Record still has a part of guard.Grace.
func (r *Recorder) Record(ctx context.Context, stack layers.Stack, outcome judge.Outcome, caller Caller) (judge.Outcome, error) {
	if !r.settings.Log.On() || outcome.Input.Payload.Text("session_id") == CanarySession {
		return outcome, nil
	}
	masking, stopMasking := outlast(ctx, guard.Grace/4)
	defer stopMasking()
	writing, stopWriting := outlast(ctx, guard.Grace*3/4)
	defer stopWriting()

	written, err := guard.Await(writing, func() (entry, error) { return r.write(masking, stack, outcome, caller) })
	if err != nil {
		err = fmt.Errorf("the decision log cannot be written: %w", err)
		return r.unlogged(stack, outcome, err), err
	}
	if outcome.Answer.Verdict == hook.Deny && !written.dropped {
		outcome.Answer.Reason = hook.Lines(cmp.Or(outcome.Answer.Reason, "Denied by policy."), "Decision id: "+outcome.ID)
	}
	return outcome, written.fault
}

// outlast returns a context that ends some time after ctx does.
func outlast(ctx context.Context, extra time.Duration) (context.Context, func()) {
	longer, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(extra, func() { cancel(errors.New("timed out")) }) })
	return longer, func() { stop(); cancel(nil) }
}

func (r *Recorder) write(ctx context.Context, stack layers.Stack, outcome judge.Outcome, caller Caller) (entry, error) {
	setup, err := r.setUp(ctx)
	if err != nil {
		return entry{}, err
	}
	event, err := newEvent(outcome)
	if err != nil {
		return entry{}, err
	}
	event.Labels, event.RequestedBy, event.Custom.UID = setup.labels, caller.Address, caller.UID
	made := newEntry(ctx, masksOf(stack, setup.sink, outcome.Err), event)
	if made.dropped {
		// Nothing was to be kept. The time alone shows that the hook still fires.
		_ = r.writer.Append(nil)
		return made, nil
	}
	line := made.line()
	// The model reads stderr when the hook exits with an error.
	if setup.sink.Console && r.options.Console != nil && outcome.Response().Exit == 0 {
		const opening = `{"level":"info","msg":"Decision Log","type":"openpolicyagent.org/decision_logs",`
		_, _ = r.options.Console.Write(append([]byte(opening), line[1:]...))
	}
	return made, r.writer.Append(line)
}

// setup is the part of the OPA configuration that shapes an event.
type setup struct {
	labels map[string]string
	sink   config.DecisionLogs
}

func (r *Recorder) setUp(ctx context.Context) (setup, error) {
	if known := r.setup.Load(); known != nil {
		return *known, nil
	}
	logs, labels := r.settings.OPA.JSON("decision_logs"), r.settings.OPA.JSON("labels")
	if r.settings.Has("discovery") || bytes.Contains(labels, []byte("${")) {
		// Where this fails so does the policy, and that decision must be logged too.
		if effective, err := bundles.Effective(ctx, r.settings); err == nil {
			logs, labels = effective.Section("decision_logs"), effective.Section("labels")
		}
	}
	if state := r.settings.StateDir; r.settings.Managed() && r.settings.OwnsState() && os.Mkdir(state, sharedMode) == nil {
		// Root's hook came first. Every user must read the bundles that will stand beside its log.
		_ = os.Chmod(state, sharedMode)
	}
	var made setup
	var err error
	if made.sink, err = config.ParseDecisionLogs(logs); err != nil {
		return made, err
	}
	if made.labels, err = Labels(r.writer.Dir, labels, r.options.Version); err == nil {
		r.setup.Store(&made)
	}
	return made, err
}

// unlogged is the outcome of a decision that left no record.
func (r *Recorder) unlogged(stack layers.Stack, outcome judge.Outcome, cause error) judge.Outcome {
	event := outcome.Event
	canRefuse := event.Failure == hook.Refuse || event.Failure == hook.RefuseIfCovered && stack.Covers(event)
	if r.settings.Log.Required && canRefuse && outcome.Answer.Verdict != hook.Deny {
		outcome.Err = errors.Join(outcome.Err, cause)
		outcome.Answer = event.Failed(fmt.Errorf("regohook.log.required is set, and %w", cause), hook.FailDeny)
		return outcome
	}
	outcome.Answer.Message = hook.Lines(outcome.Answer.Message, fmt.Sprintf("regohook: %s. Run `regohook doctor`.", cause))
	return outcome
}
