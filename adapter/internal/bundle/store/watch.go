package store

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
)

// minPause keeps a server that answers long polls at once from being asked in a tight loop.
const minPause = 250 * time.Millisecond

// Watch runs rounds until ctx ends, and calls back after each. Changed compares with the previous
// call, so it also tells of what another process has installed, and is true at first.
func Watch(ctx context.Context, settings config.Config, after func(Result)) {
	previous := "none yet"
	for options := (Options{Scheduled: true}); settings.HasBundles() && ctx.Err() == nil; {
		result := Sync(ctx, settings, options)
		if ctx.Err() != nil {
			return
		}
		current := Fingerprint(settings)
		result.Changed, previous = result.Changed || previous != current, current
		after(result)
		options.announced = awaitNextRound(ctx, result)
	}
}

// IndexPath is the file that Fingerprint reads.
func IndexPath(settings config.Config) string {
	folder, _ := storeOf(settings) // with no folder, the fingerprint never changes
	return folder.path(indexName)
}

// Fingerprint changes whenever an archive is installed, and not with every poll. It reads one small file.
func Fingerprint(settings config.Config) string {
	folder, err := storeOf(settings)
	if err != nil || !settings.HasBundles() {
		return ""
	}
	current, _ := folder.readIndex() // an unreadable index counts as an empty one
	// The time tells a repaired archive from the damaged one of the same name.
	mark := func(entry record) string { return entry.Digest + entry.Activated.Format(time.RFC3339Nano) }
	fingerprint := mark(current.Discovery)
	for _, name := range slices.Sorted(maps.Keys(current.Bundles)) {
		fingerprint += " " + mark(current.Bundles[name])
	}
	return fingerprint
}

// awaitNextRound returns when a round is due or, with its origin, when a server announces a new bundle.
// Long polls run outside the lock, so they hold up no other sync.
func awaitNextRound(ctx context.Context, last Result) string {
	var polls sync.WaitGroup
	defer polls.Wait()
	ctx, cancel := context.WithDeadline(ctx, last.next)
	defer cancel()

	announced := make(chan string, len(last.slots))
	for _, each := range last.slots {
		if each.spec.LongPoll > 0 && !each.spec.Manual && !each.unreachable && each.response.ETag != "" {
			request := fetch.Request{Bundle: each.spec, ETag: each.response.ETag, Wait: each.spec.LongPoll}
			polls.Go(func() {
				if awaitChange(ctx, last.effective, request) {
					announced <- request.Bundle.Origin
				}
			})
		}
	}
	select {
	case origin := <-announced:
		return origin
	case <-ctx.Done():
		return ""
	}
}

// awaitChange gives up on a server that does not hold requests, and leaves it to ordinary polling.
func awaitChange(ctx context.Context, services opaconfig.Config, request fetch.Request) bool {
	for pause := minPause; ; {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return false
		}
		started := time.Now()
		switch response, err := fetch.Get(ctx, services, request); {
		case err != nil:
			pause = max(firstBackoff, 2*pause)
		case response.ETag != request.ETag:
			return true
		case time.Since(started) < min(request.Wait/2, time.Second):
			return false
		default:
			pause = 0
		}
	}
}
