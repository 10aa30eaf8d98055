package service

import (
	"context"
	"time"
)

const (
	// checkInterval is how soon an edit reaches http hooks. The socket checks before each call.
	checkInterval = time.Second
	// retryInterval is for a load that failed from a cause outside the files, such as a lack of descriptors.
	retryInterval = time.Minute
)

// keepCurrent follows the files until ctx ends.
func (s *service) keepCurrent(ctx context.Context) {
	for ticks := time.Tick(checkInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if current := s.fresh(ctx); current.err() != nil && time.Since(current.loaded) > retryInterval {
			s.reload(ctx, current)
		}
	}
}
