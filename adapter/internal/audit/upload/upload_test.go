package upload

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/plugins/logs"
	"github.com/open-policy-agent/opa/v1/plugins/status"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/spool"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/pipeline"
)

// fleet is one machine and the service that it reports to.
type fleet struct {
	t        *testing.T
	settings config.Config
	logged   []string
	// refuse returns the status with which to refuse a batch, or 0.
	refuse  func(batch []byte) int
	arrived chan struct{}

	mutex   sync.Mutex
	events  []logs.EventV1
	reports []status.UpdateRequestV1
	paths   []string
	largest int
}

func newFleet(t *testing.T, sections string) *fleet {
	f := &fleet{t: t, refuse: func([]byte) int { return 0 }, arrived: make(chan struct{}, 1000)}
	server := httptest.NewServer(f)
	t.Cleanup(server.Close)
	text := fmt.Sprintf("persistence_directory: state\nservices: {acme: {url: %q, credentials: {bearer: {token: t}}}}\n%s", server.URL, sections)
	var err error
	if f.settings, err = config.Parse(filepath.Join(t.TempDir(), "config.yaml"), []byte(text)); err != nil {
		t.Fatal(err)
	}
	return f
}

func (f *fleet) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if r.Method != http.MethodPost {
		return // the sign-in page
	}
	f.paths = append(f.paths, r.URL.Path)
	if r.Header.Get("Authorization") != "Bearer t" || r.Header.Get("Content-Type") != "application/json" {
		f.t.Errorf("headers: %v", r.Header)
	}
	if strings.HasPrefix(r.URL.Path, "/status") {
		f.reports = append(f.reports, decode[status.UpdateRequestV1](f.t, r.Body))
		return
	}
	unpacked, err := gzip.NewReader(r.Body)
	if err != nil || r.Header.Get("Content-Encoding") != "gzip" {
		f.t.Errorf("not gzip: %v", err)
		return
	}
	batch, _ := io.ReadAll(unpacked)
	if code := f.refuse(batch); code != 0 {
		w.Header().Set("Location", "/sign-in")
		w.WriteHeader(code)
		return
	}
	events := decode[[]logs.EventV1](f.t, bytes.NewReader(batch))
	if f.events = append(f.events, events...); len(events) > 1 {
		f.largest = max(f.largest, int(r.ContentLength))
	}
	f.arrived <- struct{}{}
}

func decode[T any](t *testing.T, body io.Reader) (value T) {
	decoder := json.NewDecoder(body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		t.Errorf("OPA's %T does not take it: %v", value, err)
	}
	return value
}

func (f *fleet) decide(commands ...string) {
	f.t.Helper()
	engine := pipeline.Load(f.t.Context(), layers.Options{Config: f.settings, Only: &policy.Source{Modules: []policy.Module{
		{Path: "p.rego", Text: "package claude.pretooluse.decision\ndeny contains 1 if false", Version: ast.RegoV1},
	}}})
	for _, command := range commands {
		outcome := engine.Judge(f.t.Context(), judge.Call{Payload: hook.BashCall(command, "/"), Env: new(input.Env)})
		if outcome.LogErr != nil {
			f.t.Fatal(outcome.LogErr)
		}
		f.logged = append(f.logged, outcome.ID)
	}
}

func (f *fleet) round() (Result, error) { return New(f.settings, Options{}).Round(f.t.Context()) }

func (f *fleet) wantArrived(ids []string) {
	f.t.Helper()
	if _, err := f.round(); err != nil {
		f.t.Fatal(err)
	}
	var got []string
	for _, event := range f.events {
		got = append(got, event.DecisionID)
	}
	if !slices.Equal(got, ids) {
		f.t.Errorf("%d events arrived, want %d, in order and once each", len(got), len(ids))
	}
}

func TestBatchesKeepToTheLimitAndALargerEventGoesAlone(t *testing.T) {
	f := newFleet(t, "decision_logs: {partition_name: eu, reporting: {upload_size_limit_bytes: 1500}}")
	var noise strings.Builder
	for range 140 {
		noise.WriteString(rand.Text())
	}
	f.decide(slices.Repeat([]string{"ls"}, 40)...)
	f.decide("echo "+noise.String(), "ls")
	f.wantArrived(f.logged)
	f.wantArrived(f.logged)
	if f.largest == 0 || f.largest > 1500 || f.paths[0] != "/logs/eu" {
		t.Errorf("the largest batch had %d bytes, at %s", f.largest, f.paths[0])
	}
}

func TestNothingIsLostToARefusal(t *testing.T) {
	for _, code := range []int{http.StatusServiceUnavailable, http.StatusUnauthorized, http.StatusBadRequest, http.StatusFound} {
		f := newFleet(t, "decision_logs: {service: acme}\nstatus: {service: acme}")
		f.decide("ls", "pwd", "date")
		f.refuse = func([]byte) int { return code }
		_, err := f.round()
		if state, _ := audit.Inspect(f.settings); err == nil || state.Waiting != 3 || state.UploadError == "" || state.OldestWaiting.IsZero() {
			t.Errorf("%d: %v: %+v", code, err, state)
		}
		if got := f.reports[0].DecisionLogs; got.Code != "decision_log_error" {
			t.Errorf("%d: the status says %+v", code, got)
		}
		f.refuse = func([]byte) int { return 0 }
		f.wantArrived(f.logged)
		if state, _ := audit.Inspect(f.settings); state.Waiting != 0 || state.UploadError != "" || f.events[0].Input == nil {
			t.Errorf("%d: afterwards %+v", code, state)
		}
	}
}

func TestAPassingFailureIsRetriedWithinTheRound(t *testing.T) {
	f, failures := newFleet(t, "decision_logs: {service: acme}"), 2
	f.refuse = func([]byte) int {
		if failures--; failures >= 0 {
			return http.StatusBadGateway
		}
		return 0
	}
	f.decide("ls")
	f.wantArrived(f.logged)
}

func TestOneEventCannotHoldUpTheRest(t *testing.T) {
	f := newFleet(t, "decision_logs: {service: acme}")
	f.refuse = func(batch []byte) int {
		if bytes.Contains(batch, []byte("indigestible")) {
			return http.StatusRequestEntityTooLarge
		}
		return 0
	}
	f.decide("ls", "echo indigestible")
	if err := (&spool.Writer{Dir: audit.Dir(f.settings), MaxBytes: 1 << 20}).Append(func(int) []byte { return []byte(`{"decision_id":"cut sho`) }); err != nil {
		t.Fatal(err)
	}
	f.decide("pwd")
	f.wantArrived(f.logged)
	if f.events[0].Input == nil || f.events[1].Input != nil || f.events[1].Custom["withheld"] == nil || f.events[2].Input == nil {
		t.Errorf("got %+v", f.events)
	}
}

func TestStatusTellsWhatWasDroppedAndWhenTheHookLastFired(t *testing.T) {
	f := newFleet(t, "decision_logs: {service: acme}\nstatus: {service: acme}\nlabels: {team: a}\nregohook: {log: {max_bytes: 65536}}\n"+
		"bundles: {org: {service: acme}}")
	f.settings.AllowUnsigned = true
	f.decide(slices.Repeat([]string{"ls"}, 100)...)
	result, err := f.round()
	if err != nil || result.Dropped == 0 || result.Dropped+result.Uploaded != 100 {
		t.Fatalf("%+v: %v", result, err)
	}
	f.wantArrived(f.logged[result.Dropped:])

	first, second := f.reports[0], f.reports[1]
	metrics := first.Metrics["regohook"].(map[string]any)
	if metrics["decisions_dropped"] != float64(result.Dropped) || metrics["last_decision"] == nil || first.Labels["team"] != "a" {
		t.Errorf("reported %+v", first)
	}
	if id := first.Labels["id"]; id == "" || id != second.Labels["id"] || id != f.events[0].Labels["id"] {
		t.Errorf("the id changes: %v, %v, %v", first.Labels, second.Labels, f.events[0].Labels)
	}
	if org := first.Bundles["org"]; org == nil || org.Code != "bundle_error" || first.Plugins["bundle"].State != "NOT_READY" {
		t.Errorf("a bundle that was never downloaded is reported as %+v", org)
	}
}

func TestTheConsoleAloneSendsNothing(t *testing.T) {
	f := newFleet(t, "decision_logs: {console: true}\nstatus: {console: true}")
	f.decide("ls")
	var console bytes.Buffer
	if _, err := New(f.settings, Options{Console: &console}).Round(t.Context()); err != nil || len(f.paths) > 0 || !json.Valid(console.Bytes()) {
		t.Errorf("%v: requests %q, console %s", err, f.paths, &console)
	}
}

func TestRunUploadsAtOnceAndAgainWhenStopped(t *testing.T) {
	f := newFleet(t, "decision_logs: {reporting: {min_delay_seconds: 3600, max_delay_seconds: 3600}}")
	f.decide("ls")
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { New(f.settings, Options{}).Run(ctx, func(err error) { t.Error(err) }) })
	<-f.arrived
	f.decide("pwd")
	stop()
	running.Wait()
	if last := f.events[len(f.events)-1]; last.DecisionID != f.logged[1] {
		t.Errorf("the last decision stayed behind")
	}
}
