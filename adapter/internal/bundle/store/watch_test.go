package store_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/packaging"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
)

// holdingServer holds a request for a bundle that has not changed, if the request asks it to.
type holdingServer struct {
	mutex    sync.Mutex
	revision string
	archive  []byte
	changed  chan struct{}
}

func (s *holdingServer) publish(t *testing.T, revision, rule string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.rego"), []byte("package claude.pretooluse.decision\n"+rule), 0o644); err != nil {
		t.Fatal(err)
	}
	archive, err := packaging.Build(dir, packaging.Options{Revision: revision}, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	close(s.changed)
	s.revision, s.archive, s.changed = revision, archive, make(chan struct{})
}

func (s *holdingServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	revision, archive, changed := s.revision, s.archive, s.changed
	s.mutex.Unlock()
	switch {
	case r.Header.Get("If-None-Match") != revision:
		w.Header().Set("ETag", revision)
		_, _ = w.Write(archive)
	case !strings.Contains(r.Header.Get("Prefer"), "wait=600"):
		w.WriteHeader(http.StatusNotModified)
	default:
		select {
		case <-changed:
			s.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}
}

func watch(t *testing.T, polling, more string) (*holdingServer, config.Config, func() store.Result) {
	t.Helper()
	source := &holdingServer{changed: make(chan struct{})}
	source.publish(t, "one", `deny contains "x"`)
	server := httptest.NewServer(source)
	t.Cleanup(server.Close)
	settings, err := config.Parse(filepath.Join(t.TempDir(), "config.yaml"), fmt.Appendf(nil, `
services: {acme: {url: %q}}
bundles: {org: {polling: {%s}}}
persistence_directory: state
regohook: {allow_unsigned: true, %s}`, server.URL, polling, more))
	if err != nil {
		t.Fatal(err)
	}

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	results := make(chan store.Result, 1000)
	go func() {
		defer close(results)
		store.Watch(ctx, settings, func(result store.Result) { results <- result })
	}()
	t.Cleanup(func() {
		for cancel(); ; {
			if _, open := <-results; !open {
				return
			}
		}
	})
	return source, settings, func() store.Result {
		t.Helper()
		result, open := <-results
		if !open {
			t.Fatal("no round came")
		}
		return result
	}
}

func TestWatchHearsOfAChangeThroughALongPoll(t *testing.T) {
	t.Parallel()
	source, settings, nextRound := watch(t, "min_delay_seconds: 3600, max_delay_seconds: 3600, long_polling_timeout_seconds: 600", "")
	expect := func(changed bool, state, revision string) {
		t.Helper()
		if got := nextRound(); got.Changed != changed || got.Updates[0].State != state || got.Updates[0].Revision != revision {
			t.Fatalf("got %+v, %v; want %s %s", got.Updates, got.Err, state, revision)
		}
	}
	expect(true, "installed", "one")
	before := store.Fingerprint(settings)
	if result := store.Sync(t.Context(), settings, store.Options{}); result.Err != nil || store.Fingerprint(settings) != before {
		t.Errorf("a sync beside the long poll gave %+v", result)
	}
	source.publish(t, "broken", "deny contains missing(1)")
	expect(false, "kept", "one")
	source.publish(t, "two", `deny contains "y"`)
	expect(true, "installed", "two")

	before = store.Fingerprint(settings)
	archives, _ := filepath.Glob(filepath.Join(settings.StateDir, "bundles", "*.tar.gz"))
	if err := os.Truncate(archives[0], 0); err != nil {
		t.Fatal(err)
	}
	if result := store.Sync(t.Context(), settings, store.Options{}); result.Err != nil || store.Fingerprint(settings) == before {
		t.Errorf("a repair left the fingerprint as it was: %+v", result)
	}
}

func TestAResidentSetStaysFreshThroughLaterContact(t *testing.T) {
	t.Parallel()
	_, settings, nextRound := watch(t, "min_delay_seconds: 1, max_delay_seconds: 1", "bundle_max_age: 1h")
	nextRound()
	installed, err := store.Open(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	anHourOn := time.Now().Add(time.Hour)
	for store.Inspect(t.Context(), settings).Bundles[0].LastContact.Add(time.Hour).Before(anHourOn) {
		if nextRound().Changed {
			t.Error("an unchanged bundle was reported as a change")
		}
	}
	if err := installed.Freshness(anHourOn).Err; err != nil {
		t.Error(err)
	}
	if installed.Freshness(anHourOn.Add(time.Hour)).Err == nil {
		t.Error("the set outlived its maximum age")
	}
}
