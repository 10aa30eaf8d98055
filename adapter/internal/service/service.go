// Package service is the resident process: it keeps the policy compiled and answers hooks on a
// Unix socket and over HTTP.
package service

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/regohook/regohook/adapter/internal/audit/redact"
	"github.com/regohook/regohook/adapter/internal/config"
)

// Options are what the command line gives the service.
type Options struct {
	Config config.Config
	// Policies are the --policy paths.
	Policies []string
	Web      Web
	Logger   *logrus.Logger
	// AfterInstall is called when another set of bundles has come into force.
	AfterInstall func(context.Context, config.Config)
}

type service struct {
	Options

	// executable is this program's file as it was at the start.
	executable stamp
	current    atomic.Pointer[generation]
	reloading  sync.Mutex
	lanes      lanes
	metrics    *metrics
	warnings   throttle
}

// server answers calls until ctx ends, and returns when the last of them is answered.
type server func(ctx context.Context) error

// Run serves until ctx ends. It then answers the calls in flight, and uploads the log once more.
func Run(ctx context.Context, options Options) error {
	s := &service{Options: options, executable: stampExecutable(), lanes: newLanes(), metrics: newMetrics()}
	// Before root is given up, since the key may be root's alone.
	secrets, err := options.Web.readSecrets()
	if err != nil {
		return err
	}
	if err := options.Config.BecomeStateOwner(); err != nil {
		return err
	}
	s.reload(ctx, nil)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	servers, err := s.listen(secrets)
	if err != nil {
		stop() // so that what did open is closed below
	}

	upkeep, stopUpkeep := context.WithCancel(context.WithoutCancel(ctx))
	var background, serving sync.WaitGroup
	if err == nil {
		background.Go(func() { s.keepCurrent(upkeep) })
	}
	errs := make([]error, len(servers))
	for i, serve := range servers {
		serving.Go(func() {
			defer stop()
			errs[i] = serve(ctx)
		})
	}
	<-ctx.Done()
	serving.Wait()
	stopUpkeep()
	background.Wait()
	return errors.Join(append(errs, err)...)
}

func (s *service) listen(secrets secrets) ([]server, error) {
	var servers []server
	if s.Config.Socket != "" {
		serve, err := s.listenOnSocket(s.Config.Socket)
		if err != nil {
			return servers, err
		}
		servers = append(servers, serve)
	}
	if s.Web.Addr != "" {
		serve, err := s.listenOnWeb(secrets)
		if err != nil {
			return servers, err
		}
		servers = append(servers, serve)
	}
	return servers, nil
}

// warn logs a fault that each call may repeat, at most once a minute for each topic.
func (s *service) warn(topic string, cause error) {
	if s.warnings.allow(topic) {
		s.Logger.Warnf("%s: %s", topic, redact.Text(cause.Error()))
	}
}

type throttle struct{ last sync.Map }

func (t *throttle) allow(topic string) bool {
	if last, seen := t.last.Load(topic); seen && time.Since(last.(time.Time)) < time.Minute {
		return false
	}
	t.last.Store(topic, time.Now())
	return true
}
