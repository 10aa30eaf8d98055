package service

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
)

func newTestService(tb testing.TB) *service {
	tb.Helper()
	settings, logger := config.Default(), logrus.New()
	settings.StateDir, logger.Out = tb.TempDir(), io.Discard
	settings.Timeout = config.Duration(time.Minute)
	s := &service{Options: Options{Config: settings, Logger: logger}, lanes: newLanes(), metrics: newMetrics()}
	if err := s.reload(tb.Context(), nil).err(); err != nil {
		tb.Fatal(err)
	}
	return s
}

func bashRequest(command string) *http.Request {
	event, _ := hook.BashCall(command, "/home/dev/project").MarshalJSON()
	return httptest.NewRequest(http.MethodPost, "/hook", strings.NewReader(string(event)))
}

func answer(routes http.Handler, request *http.Request) string {
	out := httptest.NewRecorder()
	routes.ServeHTTP(out, request)
	return out.Body.String()
}

func TestLargeCallsNeverHoldUpOrdinaryOnes(t *testing.T) {
	s := newTestService(t)
	routes := s.routes(secrets{})
	for range cap(s.lanes.large) {
		s.lanes.large <- struct{}{}
	}
	if got := answer(routes, bashRequest("ls")); got != "{}\n" {
		t.Errorf("an ordinary call: %s", got)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	large := "echo " + strings.Repeat("a", smallBytes)
	if got := answer(routes, bashRequest(large).WithContext(ctx)); !strings.Contains(got, "overloaded") || !strings.Contains(got, `"deny"`) {
		t.Errorf("a large call that found no room: %s", got)
	}
	s.lanes.large.leave()
	for range 2 { // the first gives its place back
		if got := answer(routes, bashRequest(large)); got != "{}\n" {
			t.Errorf("a large call: %s", got)
		}
	}
}

// In one process, so that the race detector sees it.
func TestCallsGoOnDuringAReload(t *testing.T) {
	s := newTestService(t)
	routes := s.routes(secrets{})
	var reloaded atomic.Bool
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for last := false; !last; {
				last = reloaded.Load()
				if got := answer(routes, bashRequest("cat .env")); !strings.Contains(got, "secrets.") {
					t.Errorf("got %s", got)
					return
				}
				answer(routes, httptest.NewRequest(http.MethodGet, "/metrics", nil))
			}
		})
	}
	s.reload(t.Context(), s.current.Load())
	reloaded.Store(true)
	callers.Wait()
}

// BenchmarkHook is for profiles. The figures that count come from `make bench`.
func BenchmarkHook(b *testing.B) {
	routes := newTestService(b).routes(secrets{})
	commands := []string{"git status --short && git diff --stat", "cd src && go test ./... 2>&1 | tail -n 20", "npm run build", "cat src/cart.go", "rm -rf build && mkdir -p build"}
	for i := 0; b.Loop(); i++ {
		if got := answer(routes, bashRequest(commands[i%len(commands)])); got != "{}\n" {
			b.Fatal(got)
		}
	}
}
