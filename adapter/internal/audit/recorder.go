package audit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit/spool"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// CanarySession is the session of doctor's test calls. They are not logged, so that they
// never pass for a hook that is firing.
const CanarySession = "regohook-doctor"

// Recorder logs the decisions of one stack of layers. It is safe for concurrent use.
type Recorder struct {
	stack    layers.Stack
	settings config.Config
	writer   spool.Writer
	setup    atomic.Pointer[setup]
}

// NewRecorder touches no file.
func NewRecorder(stack layers.Stack) *Recorder {
	settings := stack.Config
	return &Recorder{stack: stack, settings: settings, writer: spool.Writer{
		Dir: Dir(settings), MaxBytes: settings.Log.Cap(), Fsync: settings.Log.Fsync,
		CountDropped: settings.Has("decision_logs") || settings.Has("discovery"),
	}}
}

// Record logs an outcome, and returns it as it is to be enforced: a denial gains its decision id,
// and a log that cannot be written adds a warning or, where the log is required, a refusal.
// If ctx ends, Record still has a part of deadline.Grace.
func (r *Recorder) Record(ctx context.Context, outcome judge.Outcome) judge.Outcome {
	if !r.settings.Log.On() || outcome.Input.Payload.Text("session_id") == CanarySession {
		return outcome
	}
	masking, stopMasking := outlast(ctx, deadline.Grace/4)
	defer stopMasking()
	writing, stopWriting := outlast(ctx, deadline.Grace*3/4)
	defer stopWriting()

	written, err := deadline.Await(writing, func() (entry, error) { return r.write(masking, outcome) })
	if err != nil {
		return r.unlogged(outcome, fmt.Errorf("the decision log cannot be written: %w", err))
	}
	logged := outcome
	if outcome.Answer.Verdict == hook.Deny && !written.dropped {
		logged.Answer.Reason = hook.Lines(cmp.Or(outcome.Answer.Reason, "Denied by policy."), "Decision id: "+outcome.ID)
	}
	logged.LogErr = written.fault
	return logged
}

// outlast returns a context that ends some time after ctx does.
func outlast(ctx context.Context, extra time.Duration) (context.Context, func()) {
	longer, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(extra, func() { cancel(errors.New("timed out")) }) })
	return longer, func() { stop(); cancel(nil) }
}

func (r *Recorder) write(ctx context.Context, outcome judge.Outcome) (entry, error) {
	setup, err := r.setUp(ctx)
	if err != nil {
		return entry{}, err
	}
	event := newEvent(outcome, r.settings.Log.Detail)
	event.Labels, event.Custom.Log = setup.Labels, setup.Log
	made := newEntry(ctx, masksOf(r.stack, setup.sink, outcome.Err), event, outcome)
	if made.dropped {
		// Nothing was to be kept. The time alone shows that the hook still fires.
		_ = r.writer.Touch()
		return made, nil
	}
	line, err := made.line()
	if err != nil {
		return made, err
	}
	err = r.writer.Append(func(number int) []byte {
		line = numbered(line, number)
		return line
	})
	// The model reads stderr when the hook exits with an error.
	if setup.sink.Console && r.stack.Output != nil && outcome.Response().Exit == 0 {
		const opening = `{"level":"info","msg":"Decision Log","type":"openpolicyagent.org/decision_logs",`
		_, _ = r.stack.Output.Write(append([]byte(opening), line[1:]...))
	}
	return made, err
}

// setup is the part of the OPA configuration that shapes an event.
type setup struct {
	Identity

	sink config.DecisionLogs
}

func (r *Recorder) setUp(ctx context.Context) (setup, error) {
	if known := r.setup.Load(); known != nil {
		return *known, nil
	}
	logs, labels := r.settings.OPA.JSON("decision_logs"), r.settings.OPA.JSON("labels")
	if r.settings.Has("discovery") || bytes.Contains(labels, []byte("${")) {
		// Where this fails so does the policy, and that decision must be logged too.
		if effective, err := store.Effective(ctx, r.settings); err == nil {
			logs, labels = effective.Section("decision_logs"), effective.Section("labels")
		}
	}
	var made setup
	var err error
	if made.sink, err = config.ParseDecisionLogs(logs); err != nil {
		return made, err
	}
	if made.Identity, err = Identify(r.settings, labels); err == nil {
		r.setup.Store(&made)
	}
	return made, err
}

// unlogged is the outcome of a decision that left no record.
func (r *Recorder) unlogged(outcome judge.Outcome, cause error) judge.Outcome {
	event := outcome.Event
	outcome.LogErr = cause
	canRefuse := event.Failure == hook.Refuse || event.Failure == hook.RefuseIfCovered && r.stack.Covers(event)
	if r.settings.Log.Required && canRefuse && outcome.Answer.Verdict != hook.Deny {
		outcome.Err = errors.Join(outcome.Err, cause)
		outcome.Answer = event.Failed(fmt.Errorf("regohook.log.required is set, and %w", cause), hook.FailDeny)
		return outcome
	}
	outcome.Answer.Message = hook.Lines(outcome.Answer.Message, fmt.Sprintf("regohook: %s. Run `regohook doctor`.", cause))
	return outcome
}
