package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// Options adjust one round.
type Options struct {
	// Scheduled marks a round that nobody asked for. It leaves alone an installed bundle whose
	// trigger is manual, or whose polling delay has not passed.
	Scheduled bool
	Progress  fetch.Progress

	// announced is the origin of a bundle that a long poll has found changed.
	announced string
}

// Result is what came of one round.
type Result struct {
	// Changed is true when another set of bundles is in force than before.
	Changed bool
	// Err says which bundles could not be brought up to date, and why.
	Err error
	// Notices name what the OPA configuration asks for and regohook does not do.
	Notices []string
	Updates []Update

	effective opaconfig.Config
	slots     []*slot
	// retry is true when a server was out of reach, or no whole set is installed and prepared.
	retry bool
	next  time.Time
}

// Update says where one bundle stands after a round.
type Update struct {
	Name string `json:"name"`
	// State is installed, unchanged, kept (after a failure) or missing.
	State    string `json:"state"`
	Revision string `json:"revision"`
	Key      string `json:"key,omitempty"`
	Stamp

	Error string `json:"error,omitempty"`
}

// Sync downloads the bundles if this process owns the state, and notes when the next round is due.
// Nothing is installed unless it verifies and the whole set compiles.
func Sync(ctx context.Context, settings config.Config, options Options) Result {
	var result Result
	if settings.HasBundles() && settings.OwnsState() {
		result = download(ctx, settings, options)
	} else {
		result.effective, result.Err = Effective(ctx, settings)
	}
	result.Notices = result.effective.Notices
	result.next = reschedule(settings, result, ctx.Err() != nil)
	return result
}

func download(ctx context.Context, settings config.Config, options Options) Result {
	boot, err := opaconfig.Parse(settings)
	failed := func(err error) Result { return Result{Err: err, effective: boot, retry: true} }
	if err != nil {
		return failed(err)
	}
	folder, err := storeOf(settings)
	if err != nil {
		return failed(err)
	}
	unlock, err := folder.lock(ctx)
	if err != nil {
		return failed(fmt.Errorf("open the state directory: %w", err))
	}
	defer unlock()
	// A damaged index is as good as none, and the round writes a new one.
	current, err := folder.readIndex()
	if err != nil && !errors.Is(err, errDamaged) {
		return failed(err)
	}

	round := round{Options: options, settings: settings, store: folder, index: current}
	result := round.run(ctx, boot)
	prepared, err := round.save(result)
	if result.retry = !prepared; err != nil {
		err = fmt.Errorf("write to the state directory: %w", err)
		for _, each := range result.slots {
			each.refuse(cmp.Or(each.err, err))
		}
	}
	for _, each := range result.slots {
		result.Changed = result.Changed || each.offered != nil
		result.retry = result.retry || each.unreachable || each.inForce() == nil
		result.Updates = append(result.Updates, each.update())
	}
	result.Err = errors.Join(result.Err, failuresOf(result.slots))
	return result
}

// round is one pass over the bundles, under the lock.
type round struct {
	Options

	settings config.Config
	store    store
	index    index
	// policy is what the bundles being gathered may do.
	policy policy.Options
}

// run accepts a new discovery bundle only together with a whole set of the bundles that it names.
func (r round) run(ctx context.Context, boot opaconfig.Config) Result {
	if boot.Discovery == nil {
		slots, err := r.gather(ctx, boot)
		return Result{effective: boot, slots: slots, Err: err}
	}
	discovery := r.poll(ctx, boot, member{spec: boot.Discovery.Bundle, isDiscovery: true})
	if discovery.offered != nil {
		effective, err := boot.Discover(ctx, discovery.offered.Source)
		if err == nil {
			afresh := r
			afresh.Scheduled = false
			var slots []*slot
			if slots, err = afresh.gather(ctx, effective); err == nil && !slices.ContainsFunc(slots, (*slot).missing) {
				return Result{effective: effective, slots: append([]*slot{discovery}, slots...)}
			}
			err = fmt.Errorf("the bundles that it names cannot be installed: %w", errors.Join(err, failuresOf(slots)))
			discovery.unreachable = slices.ContainsFunc(slots, func(each *slot) bool { return each.unreachable })
		}
		discovery.refuse(err)
	}
	result := Result{effective: boot, slots: []*slot{discovery}}
	if discovery.verified != nil {
		if result.effective, result.Err = boot.Discover(ctx, discovery.verified.Source); result.Err == nil {
			slots, err := r.gather(ctx, result.effective)
			result.slots, result.Err = append(result.slots, slots...), err
		}
	}
	return result
}

func failuresOf(slots []*slot) error {
	var errs []error
	for _, each := range slots {
		if each.err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", each.member, each.err))
		}
	}
	return errors.Join(errs...)
}

// save writes the new archives, the prepared file and then the index. It reports whether the set in force is prepared.
func (r round) save(result Result) (prepared bool, err error) {
	path := ""
	defer func() { r.store.sweep(path) }()
	next, polled := r.index, false
	next.Bundles = maps.Clone(next.Bundles)
	var inForce []member
	for _, each := range result.slots {
		if polled = polled || !each.asked.IsZero(); each.offered != nil {
			if err := r.store.writeArchive(each.response.Archive); err != nil {
				return false, err
			}
		}
		if each.isDiscovery {
			next.Discovery = each.nextRecord()
			continue
		}
		next.Bundles[each.spec.Name] = each.nextRecord()
		inForce = append(inForce, member{spec: each.spec, record: next.Bundles[each.spec.Name], verified: each.inForce()})
	}
	if path, err = r.store.prepare(inForce, policyOptions(r.settings, result.effective, nil)); err == nil && polled {
		err = r.store.writeIndex(next)
	}
	return path != "" || len(inForce) == 0, err
}
