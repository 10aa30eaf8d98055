package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// LayerName is the name of the layer that all the bundles form together.
const LayerName = "bundles"

// firstDownloadLimit is the longest that a decision ever waits on the network.
const firstDownloadLimit = 3 * time.Second

// Installed is what the state directory holds for a config, verified.
type Installed struct {
	settings config.Config
	store    store
	// effective is the file's configuration alone while discovery is not in force.
	effective opaconfig.Config
	discovery *member
	bundles   []member
}

// member is one configured bundle. It has either verified or err.
type member struct {
	spec        opaconfig.Bundle
	isDiscovery bool
	record      record
	verified    *Verified
	err         error
}

func (m member) String() string {
	if m.isDiscovery {
		return "the discovery bundle"
	}
	return fmt.Sprintf("bundle %q", m.spec.Name)
}

func (m member) recordIn(from index) record {
	if m.isDiscovery {
		return from.Discovery
	}
	return from.Bundles[m.spec.Name]
}

// Open reads and verifies the installed bundles. Where some have never been installed, and it
// may write the state, it first tries to download them within half of the time that is left.
func Open(ctx context.Context, settings config.Config) (Installed, error) {
	installed, err := read(ctx, settings)
	if err != nil {
		return installed, err
	}
	if err = installed.problem(); !errors.Is(err, errNotInstalled) || !settings.OwnsState() || backingOff(settings, time.Now()) {
		return installed, err
	}
	limit := firstDownloadLimit
	if deadline, ok := ctx.Deadline(); ok {
		limit = min(limit, time.Until(deadline)/2)
	}
	bounded, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("no answer within %s", limit.Round(100*time.Millisecond)))
	defer cancel()
	result := Sync(bounded, settings, Options{Scheduled: true})

	if installed, err = read(ctx, settings); err == nil {
		err = installed.problem()
	}
	if errors.Is(err, errNotInstalled) && result.Err != nil {
		err = fmt.Errorf("no bundle is installed, and the first download failed: %w. %s", result.Err, installed.syncAdvice())
	}
	return installed, err
}

// Effective returns the OPA configuration with what the installed discovery bundle adds.
// While that bundle is missing or refused, it returns the file's own and an error.
func Effective(ctx context.Context, settings config.Config) (opaconfig.Config, error) {
	if !settings.Has("discovery") {
		return opaconfig.Parse(settings)
	}
	installed, err := readWith(ctx, settings, func(*Installed, index) {})
	if err == nil {
		err = installed.problem()
	}
	return installed.effective, err
}

// read fails for a fault in the config or the index. A bundle's own fault stays with its member.
func read(ctx context.Context, settings config.Config) (Installed, error) {
	return readWith(ctx, settings, (*Installed).loadBundles)
}

func readWith(ctx context.Context, settings config.Config, loadBundles func(*Installed, index)) (Installed, error) {
	boot, err := opaconfig.Parse(settings)
	installed := Installed{settings: settings, effective: boot}
	if err != nil {
		return installed, err
	}
	if installed.store, err = storeOf(settings); err != nil {
		return installed, err
	}
	// A sync may replace the index and remove an archive between the two reads.
	for attempt, blank := 0, installed; attempt == 0 || attempt < 5 && errors.Is(installed.problem(), fs.ErrNotExist); attempt++ {
		installed = blank
		current, err := installed.store.readIndex()
		if err != nil {
			return installed, err
		}
		if boot.Discovery != nil {
			installed.loadDiscovery(ctx, current)
		}
		loadBundles(&installed, current)
	}
	return installed, nil
}

func (i *Installed) load(from index, spec opaconfig.Bundle, isDiscovery bool) member {
	loaded := member{spec: spec, isDiscovery: isDiscovery}
	loaded.record = loaded.recordIn(from)
	loaded.verified, loaded.err = i.store.load(spec, loaded.record)
	return loaded
}

func (i *Installed) loadDiscovery(ctx context.Context, from index) {
	loaded := i.load(from, i.effective.Discovery.Bundle, true)
	if loaded.err == nil {
		if i.effective, loaded.err = i.effective.Discover(ctx, loaded.verified.Source); loaded.err != nil {
			loaded.verified = nil
		}
	}
	i.discovery = &loaded
}

func (i *Installed) loadBundles(from index) {
	for _, spec := range i.effective.Bundles {
		i.bundles = append(i.bundles, i.load(from, spec, false))
	}
}

func (i Installed) members() []member {
	if i.discovery == nil {
		return i.bundles
	}
	return append([]member{*i.discovery}, i.bundles...)
}

// problem says why the set cannot be used. A part of it is never enforced alone.
func (i Installed) problem() error {
	var errs []error
	for _, each := range i.members() {
		errs = append(errs, i.problemOf(each))
	}
	return errors.Join(errs...)
}

func (i Installed) problemOf(m member) error {
	switch {
	case m.err == nil:
		return nil
	case !errors.Is(m.err, errNotInstalled):
		return fmt.Errorf("the installed copy of %s is refused: %w. %s", m, m.err, i.syncAdvice())
	case m.record.LastError != "":
		return fmt.Errorf("%s is %w, because its download failed: %s. %s", m, m.err, m.record.LastError, i.syncAdvice())
	default:
		return fmt.Errorf("%s is %w. %s", m, m.err, i.syncAdvice())
	}
}

func (i Installed) syncAdvice() string {
	switch i.settings.Path {
	case config.SystemPath():
		return "An administrator can run `sudo regohook sync`"
	case config.UserPath():
		return "Run `regohook sync`"
	default:
		return "Run `regohook sync --config " + i.settings.Path + "`"
	}
}

// Revisions maps each bundle's name to its revision.
func (i Installed) Revisions() map[string]string {
	revisions := map[string]string{}
	for _, each := range i.bundles {
		if each.verified != nil {
			revisions[each.spec.Name] = each.verified.Manifest.Revision
		}
	}
	return revisions
}

// Source is all the bundles in one store, for a set that Open returned without an error.
func (i Installed) Source() (policy.Source, error) { return merge(verifiedOf(i.bundles)) }

// PolicyOptions are the config's, with what discovery adds.
func (i Installed) PolicyOptions(printTo io.Writer) policy.Options {
	return policyOptions(i.settings, i.effective, printTo)
}
