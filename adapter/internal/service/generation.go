package service

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/pipeline"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
)

// generation is the policy as it stood at one moment. A call uses one from start to end.
type generation struct {
	settings config.Config
	setup    socket.Setup
	engine   *pipeline.Engine
	// configErr fails every call, as it would fail a hook.
	configErr error
	files     stamp
	bundles   string
	loaded    time.Time
	// index is a state of the bundles' index that is known to name these bundles, or nil.
	index atomic.Pointer[stamp]
}

// err says why calls would fail.
func (g *generation) err() error { return g.engine.Stack().LoadErr() }

func (g *generation) isStale() bool {
	if g.files.changed() {
		return true
	}
	known := g.index.Load()
	return (known == nil || known.changed()) && g.bundles != store.Fingerprint(g.settings)
}

// stampIndex spares calls the reading of the index until it is next written, as every poll does.
func (g *generation) stampIndex() {
	if !g.settings.HasBundles() {
		return
	}
	var known *stamp
	if taken := takeStamp(store.IndexPath(g.settings)); g.bundles == store.Fingerprint(g.settings) {
		known = &taken
	}
	g.index.Store(known)
}

// fresh returns what a hook that started now would load.
func (s *service) fresh(ctx context.Context) *generation {
	current := s.current.Load()
	if current.isStale() {
		return s.reload(ctx, current)
	}
	return current
}

// reload replaces a stale generation, unless another caller has. Calls go on meanwhile.
func (s *service) reload(ctx context.Context, stale *generation) *generation {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	if current := s.current.Load(); current != stale && !current.isStale() {
		return current
	}
	next := s.load(context.WithoutCancel(ctx))
	s.current.Store(next)
	s.metrics.countLoad(next.err())
	tuneCollector()

	if err := next.err(); err != nil {
		s.Logger.Errorf("calls fail until this is mended: %v", err)
	} else if stale != nil {
		s.Logger.Info("loaded the policy again")
	}
	if next.configErr == nil && next.settings.Socket != s.Config.Socket {
		s.Logger.Warn("regohook.socket has changed: restart the service to use it")
	}
	return next
}

// load stamps each file before it is read, so that an edit in between shows as a change.
func (s *service) load(ctx context.Context) *generation {
	next := &generation{settings: s.Config, loaded: time.Now()}
	if s.Config.Path != "" {
		next.files = takeStamp(s.Config.Path)
		next.settings, next.configErr = config.Load(s.Config.Path)
	}
	next.bundles = store.Fingerprint(next.settings)
	var err error
	next.setup, err = socket.NewSetup(next.settings, s.Policies)
	next.configErr = cmp.Or(next.configErr, err)
	options := layers.Options{Config: next.settings, Err: next.configErr, Policies: s.Policies, Output: s.Logger.Out}
	if next.configErr == nil {
		next.files = slices.Concat(next.files, takeStamp(slices.Concat(next.settings.Files(), s.Policies)...))
	} else if last := s.current.Load(); last != nil {
		// The refusals go to the log that is uploaded, but the last config does not soften them.
		options.Config = last.engine.Stack().Config
		options.Config.Mode, options.Config.OnError = next.settings.Mode, next.settings.OnError
	}
	// The repository is on the caller's disk. A hook that finds a policy there evaluates by itself.
	options.Config.ProjectPolicy = false
	next.engine = pipeline.Load(ctx, options)
	return next
}

// serves says why a hook must evaluate by itself to get its own verdict.
func (s *service) serves(g *generation, hook socket.Setup) error {
	switch {
	case s.executable.changed():
		return errors.New("its binary has been replaced: restart it")
	case slices.Contains(g.settings.AllowBuiltins, "opa.runtime"):
		return errors.New("opa.runtime is allowed, and must see each hook's own environment")
	default:
		return cmp.Or(g.configErr, g.setup.Serves(hook), g.err())
	}
}
