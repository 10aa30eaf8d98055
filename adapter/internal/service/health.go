package service

import (
	"context"
	"net/http"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/decide/remote"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// answerHealth needs no token, so it gives no cause: that is in the service's log.
func (s *service) answerHealth(out http.ResponseWriter, request *http.Request) {
	if !s.ready(request.Context()) {
		writeJSON(out, http.StatusServiceUnavailable, `{"status":"failing"}`)
		return
	}
	writeJSON(out, http.StatusOK, `{"status":"ok"}`)
}

// ready asks each local layer about an event that no policy covers. That runs no rule, and
// fails just when every call would, as under an expired bundle.
func (s *service) ready(ctx context.Context) bool {
	g := s.current.Load()
	for _, layer := range g.engine.Stack().Layers {
		if layer.Name() == remote.LayerName {
			continue
		}
		if _, err := layer.Evaluate(ctx, policy.Query{Event: hook.Lookup("health check"), Input: ast.NewObject()}); err != nil {
			s.warn("health check", err)
			return false
		}
	}
	return g.err() == nil
}
