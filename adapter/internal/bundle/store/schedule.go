package store

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
)

const (
	scheduleName = "sync.json"

	firstBackoff = 5 * time.Second
	maxBackoff   = 5 * time.Minute
	// claimTime is how long a started sync has before another takes its place.
	claimTime = time.Minute
)

// schedule tells short-lived hooks when to start a sync. Losing it costs one early round.
type schedule struct {
	Version int `json:"version"`
	// Config is a digest of the settings that it was made under.
	Config   string    `json:"config"`
	Made     time.Time `json:"made"`
	Next     time.Time `json:"next"`
	Failures int       `json:"failures,omitempty"`
	// Claimed is true while a sync that a hook started is at work.
	Claimed bool `json:"claimed,omitempty"`
}

// ClaimSync reports whether the caller should start a sync now, and if so holds other callers off.
// It is false where the state cannot be written.
func ClaimSync(settings config.Config, now time.Time) bool {
	if !hasWork(settings) {
		return false
	}
	current := readSchedule(settings)
	return current.due(now) && writeSchedule(settings, schedule{Made: now, Next: now.Add(claimTime), Failures: current.Failures, Claimed: true}) == nil
}

// hurry makes a sync due now, to mend the store, unless one is at work or the last one failed.
func hurry(settings config.Config) {
	if current := readSchedule(settings); settings.OwnsState() && current.Version != 0 && !current.Claimed && current.Failures == 0 {
		_ = os.Remove(filepath.Join(settings.OwnStateDir(), scheduleName)) // otherwise it is due within its usual delay
	}
}

func hasWork(settings config.Config) bool {
	reports := settings.Has("decision_logs") || settings.Has("status") || settings.Has("discovery")
	return (reports || settings.HasBundles() && settings.OwnsState()) && settings.OwnStateDir() != ""
}

// due is also true when the clock has been set back, which would otherwise stop all updates.
func (s schedule) due(now time.Time) bool {
	return !now.Before(s.Next) || now.Before(s.Made.Add(-time.Minute))
}

func backingOff(settings config.Config, now time.Time) bool {
	current := readSchedule(settings)
	return current.Failures > 0 && !current.due(now)
}

// reschedule returns when the next round is due. One that ran out of time is due again at once.
func reschedule(settings config.Config, result Result, cutShort bool) time.Time {
	now := time.Now()
	if !hasWork(settings) {
		return now.Add(opaconfig.PollDelay().Max)
	}
	delay, failures := shortestDelay(result.effective, settings.OwnsState()), 0
	if result.retry {
		failures = readSchedule(settings).Failures + 1
		backoff := min(firstBackoff<<min(failures-1, 20), max(maxBackoff, delay.Max))
		delay = opaconfig.Delay{Min: backoff, Max: backoff + backoff/4}
	}
	wait := delay.Min + rand.N(delay.Max-delay.Min+1)
	if cutShort && failures == 1 {
		wait = 0
	}
	_ = writeSchedule(settings, schedule{Made: now, Next: now.Add(wait), Failures: failures}) // no hook starts a sync where this fails
	return now.Add(wait)
}

func shortestDelay(effective opaconfig.Config, ownsState bool) opaconfig.Delay {
	var delays []opaconfig.Delay
	for _, spec := range effective.AllBundles() {
		if ownsState && !spec.Manual {
			delays = append(delays, spec.Delay)
		}
	}
	if effective.Section("status") != nil {
		delays = append(delays, opaconfig.PollDelay())
	}
	if effective.Section("decision_logs") != nil || len(delays) == 0 {
		delays = append(delays, effective.UploadDelay())
	}
	shortest := delays[0]
	for _, delay := range delays {
		shortest = opaconfig.Delay{Min: min(shortest.Min, delay.Min), Max: min(shortest.Max, delay.Max)}
	}
	return shortest
}

// readSchedule returns the zero schedule, which is due, for one that is missing, damaged or another config's.
func readSchedule(settings config.Config) schedule {
	var read schedule
	text, err := fetch.ReadFile(filepath.Join(settings.OwnStateDir(), scheduleName), maxIndexBytes)
	if err != nil || json.Unmarshal(text, &read) != nil || read.Version != formatVersion || read.Config != configDigest(settings) {
		return schedule{}
	}
	read.Failures = max(read.Failures, 0)
	return read
}

func writeSchedule(settings config.Config, next schedule) error {
	next.Version, next.Config = formatVersion, configDigest(settings)
	text, err := json.Marshal(next)
	if err != nil {
		return err
	}
	if err := atomicfile.MakePublicDir(settings.OwnStateDir()); err != nil {
		return err
	}
	// Written in place and not synced: a hook may be waiting, and a torn file only reads as due.
	return os.WriteFile(filepath.Join(settings.OwnStateDir(), scheduleName), text, 0o644)
}

func configDigest(settings config.Config) string {
	text, _ := json.Marshal([]any{settings.OPA.All(), settings.Bundles, settings.AllowBuiltins}) // all were decoded from the file
	return digest(text)
}
