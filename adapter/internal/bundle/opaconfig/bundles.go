package opaconfig

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// DefaultMaxBytes is the default size_limit_bytes: as much as a hook can verify within its time and
// memory, which it must do when sync has not prepared the bundle.
const DefaultMaxBytes = 16 << 20

// Bundle says where one bundle comes from, and what it must be like.
type Bundle struct {
	Name string
	// File is the path of a file:// resource. Service is then empty.
	File     string
	Service  string
	Resource string
	// Origin is the whole address, for messages and to tell when it has changed.
	Origin string
	Trust  Trust
	// Roots are the paths in data that it may claim. Nil allows any.
	Roots []string
	// MaxBytes bounds the archive, packed and unpacked.
	MaxBytes int64
	Delay    Delay
	// LongPoll is how long a server may hold a request until the bundle changes, or zero.
	LongPoll time.Duration
	// Manual keeps the bundle from being updated unless someone runs sync.
	Manual bool
}

// Delay is the range of the time between two rounds.
type Delay struct{ Min, Max time.Duration }

// source holds the keys that a bundle and discovery share. OPA's own types for them sit in
// packages whose start-up would add over a millisecond to every call.
type source struct {
	Service  string   `json:"service"`
	Resource string   `json:"resource"`
	Signing  *signing `json:"signing"`
	Persist  *bool    `json:"persist"`
	Trigger  string   `json:"trigger"`
	MaxBytes int64    `json:"size_limit_bytes"`
	Polling  struct {
		delaySeconds

		LongPoll      uint32 `json:"long_polling_timeout_seconds"`
		SupersededTTL uint32 `json:"superseded_etag_ttl_seconds"`
	} `json:"polling"`
}

type delaySeconds struct {
	Min *uint32 `json:"min_delay_seconds"`
	Max *uint32 `json:"max_delay_seconds"`
}

func (d delaySeconds) or(standard Delay) (Delay, error) {
	switch {
	case d.Min == nil && d.Max == nil:
		return standard, nil
	case d.Min == nil || d.Max == nil || *d.Min > *d.Max:
		return standard, errors.New("give both min_delay_seconds and max_delay_seconds, the first no larger than the second")
	}
	return Delay{Min: time.Duration(max(*d.Min, 1)) * time.Second, Max: time.Duration(max(*d.Max, 1)) * time.Second}, nil
}

// PollDelay is OPA's default time between two requests for a bundle.
func PollDelay() Delay { return Delay{Min: time.Minute, Max: 2 * time.Minute} }

// UploadDelay is the time between two uploads of the decision log.
func (c Config) UploadDelay() Delay {
	var logs struct {
		Reporting delaySeconds `json:"reporting"`
	}
	// The uploader reports what is wrong with its section.
	_ = json.Unmarshal(c.Section("decision_logs"), &logs)
	delay, _ := logs.Reporting.or(Delay{Min: 5 * time.Minute, Max: 10 * time.Minute})
	return delay
}

func (c *Config) parseBundles() error {
	if !c.has("bundles") {
		return nil
	}
	var sources map[string]json.RawMessage
	if err := decodeStrictly("bundles", c.sections["bundles"], &sources); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		var given source
		if err := decodeStrictly("bundles."+name, sources[name], &given); err != nil {
			return err
		}
		given.Resource = cmp.Or(given.Resource, "bundles/"+name)
		parsed, err := c.newBundle("bundles."+name, name, given)
		if err != nil {
			return fmt.Errorf("bundles.%s: %w", name, err)
		}
		if roots, pinned := c.settings.BundleRoots[name]; pinned {
			parsed.Roots = []string{}
			for _, root := range roots {
				parsed.Roots = append(parsed.Roots, strings.Trim(root, "/"))
			}
		}
		c.Bundles = append(c.Bundles, parsed)
	}
	return nil
}

func (c *Config) newBundle(path, name string, given source) (parsed Bundle, err error) {
	parsed = Bundle{
		Name: name, Resource: given.Resource, MaxBytes: cmp.Or(max(given.MaxBytes, 0), DefaultMaxBytes),
		LongPoll: time.Duration(given.Polling.LongPoll) * time.Second, Manual: given.Trigger == "manual",
	}
	if !slices.Contains([]string{"", "periodic", "manual"}, given.Trigger) {
		return parsed, fmt.Errorf("trigger is %q: make it periodic or manual", given.Trigger)
	}
	if given.Persist != nil && !*given.Persist {
		c.ignore(path+".persist", "a hook reads bundles from disk, so they are always kept")
	}
	if given.Polling.SupersededTTL > 0 {
		c.ignore(path+".polling.superseded_etag_ttl_seconds", "the serial keeps an older bundle out")
	}
	if parsed.Delay, err = given.Polling.or(PollDelay()); err != nil {
		return parsed, fmt.Errorf("polling: %w", err)
	}
	if parsed.Trust, err = c.trust(given.Signing); err != nil {
		return parsed, err
	}
	if location, local := strings.CutPrefix(given.Resource, "file://"); local {
		parsed.File, err = c.filePath(location)
		parsed.Origin = "file://" + filepath.ToSlash(parsed.File)
		return parsed, err
	}
	found, err := c.service(given.Service)
	parsed.Service, parsed.Origin = found.name, strings.TrimRight(found.url, "/")+"/"+strings.Trim(given.Resource, "/")
	if address, err := url.Parse(parsed.Origin); err == nil {
		parsed.Origin = address.Redacted()
	}
	return parsed, err
}

func (c Config) filePath(location string) (string, error) {
	path, err := url.PathUnescape(location)
	if drive := strings.TrimPrefix(path, "/"); filepath.VolumeName(drive) != "" {
		path = drive
	}
	return c.settings.Resolve(filepath.FromSlash(path)), err
}
