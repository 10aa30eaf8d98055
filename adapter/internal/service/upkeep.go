package service

import (
	"context"
	"sync"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit/upload"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
)

const (
	// checkInterval is how soon an edit reaches http hooks. The socket checks before each call.
	checkInterval = time.Second
	// retryInterval is for a load that failed from a cause outside the files, such as a lack of descriptors.
	retryInterval = time.Minute
)

// keepCurrent follows the files, and syncs under the last config that could be read, until ctx ends.
func (s *service) keepCurrent(ctx context.Context) {
	syncing := s.current.Load()
	stop := s.startSync(ctx, syncing.settings)
	defer func() { stop() }()

	for ticks := time.Tick(checkInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		collectEarly()
		s.current.Load().stampIndex()
		current := s.fresh(ctx)
		if current.err() != nil && time.Since(current.loaded) > retryInterval {
			current = s.reload(ctx, current)
		}
		if current.configErr == nil && current.setup != syncing.setup {
			stop()
			syncing, stop = current, s.startSync(ctx, current.settings)
		}
	}
}

// startSync downloads bundles and uploads the log until stop, which waits for the last upload.
func (s *service) startSync(ctx context.Context, settings config.Config) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	workers.Go(func() {
		upload.New(settings, upload.Options{Console: s.Logger.Out}).Run(ctx, func(err error) {
			s.metrics.countSyncError()
			s.warn("upload", err)
		})
	})
	if settings.OwnsState() {
		workers.Go(func() { s.followBundles(ctx, settings) })
	}
	return func() {
		cancel()
		workers.Wait()
	}
}

func (s *service) followBundles(ctx context.Context, settings config.Config) {
	first := true
	store.Watch(ctx, settings, func(result store.Result) {
		if first {
			first = false
			for _, notice := range result.Notices {
				s.Logger.Warn(notice)
			}
		}
		if result.Err != nil {
			s.metrics.countSyncError()
			s.warn("download bundles", result.Err)
		}
		if s.fresh(ctx).err() == nil && result.Changed {
			s.AfterInstall(ctx, settings)
		}
	})
}
