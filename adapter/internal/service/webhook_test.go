package service

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sirupsen/logrus"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
)

func newTestService(tb testing.TB) *service {
	tb.Helper()
	settings, logger := config.Default(), logrus.New()
	settings.StateDir, logger.Out = tb.TempDir(), io.Discard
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

// BenchmarkHook is for profiles. The figures that count come from `make bench`.
func BenchmarkHook(b *testing.B) {
	routes := newTestService(b).routes(secrets{})
	commands := []string{"git status --short && git diff --stat", "cd src && go test ./... 2>&1 | tail -n 20", "npm run build", "cat src/cart.go", "rm -rf build && mkdir -p build"}
	for i := 0; b.Loop(); i++ {
		answer := httptest.NewRecorder()
		if routes.ServeHTTP(answer, bashRequest(commands[i%len(commands)])); answer.Body.String() != "{}\n" {
			b.Fatal(answer.Body)
		}
	}
}
