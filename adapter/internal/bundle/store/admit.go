package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
)

// maxErrorBytes keeps a long list of compile errors out of the index, which every call reads.
const maxErrorBytes = 1000

// slot is one bundle during a round: what is installed, and what its server offers.
type slot struct {
	member

	// asked is zero when the server was left alone.
	asked    time.Time
	response fetch.Response
	// offered is a new bundle that has passed every check so far.
	offered     *Verified
	unreachable bool
}

func (s *slot) inForce() *Verified { return cmp.Or(s.offered, s.verified) }

func (s *slot) missing() bool { return s.inForce() == nil }

func (s *slot) refuse(why error) { s.offered, s.err = nil, why }

// poll asks for one bundle and checks all that can be checked of it alone.
func (r round) poll(ctx context.Context, services opaconfig.Config, configured member) *slot {
	s := &slot{member: configured}
	s.record = s.recordIn(r.index)
	s.verified, _ = r.store.load(s.spec, s.record) // a copy that does not verify is downloaded again

	request, now := fetch.Request{Bundle: s.spec, Progress: r.Progress}, time.Now()
	if s.verified != nil && s.record.Origin == s.spec.Origin {
		request.ETag, s.response.ETag = s.record.ETag, s.record.ETag
		since := now.Sub(s.record.LastRequest)
		recent := since >= 0 && since < s.spec.Delay.Min && s.record.LastError == "" && r.announced != s.spec.Origin
		if r.Scheduled && (s.spec.Manual || recent) {
			return s
		}
	}
	s.asked = now
	if s.response, s.err = fetch.Get(ctx, services, request); s.err != nil {
		s.unreachable = true
		return s
	}
	if s.verified != nil && (s.response.Archive == nil || digest(s.response.Archive) == s.record.Digest) {
		s.err = s.verified.CheckExpiry(now)
		return s
	}
	if s.offered, s.err = Verify(s.spec, s.response.Archive, s.record.Key); s.err == nil {
		if err := cmp.Or(s.offered.checkSerial(s.record.Serial), s.offered.CheckExpiry(now)); err != nil {
			s.refuse(err)
		}
	}
	return s
}

// gather polls every bundle and keeps the offers that work together. It fails when what would
// then be in force does not load.
func (r round) gather(ctx context.Context, effective opaconfig.Config) ([]*slot, error) {
	r.policy = policyOptions(r.settings, effective, nil)
	var slots []*slot
	for _, spec := range effective.Bundles {
		slots = append(slots, r.poll(ctx, effective, member{spec: spec}))
	}
	isOffered := func(each *slot) bool { return each.offered != nil }
	if r.Scheduled && !slices.ContainsFunc(slots, isOffered) {
		return slots, nil
	}
	if at := slices.IndexFunc(slots, (*slot).missing); at >= 0 {
		for _, each := range slots {
			if isOffered(each) {
				each.refuse(fmt.Errorf("it cannot be checked without %s", slots[at].member))
			}
		}
		return slots, nil
	}
	err := r.check(slots, (*slot).inForce)
	if err == nil {
		return slots, nil
	}
	if r.admitOneByOne(slots, err) || slices.ContainsFunc(slots, (*slot).missing) {
		return slots, nil
	}
	return slots, fmt.Errorf("the installed bundles do not load: %w", r.check(slots, (*slot).inForce))
}

// admitOneByOne keeps one team's broken bundle from holding up another's.
// It reports whether a set that loads is left.
func (r round) admitOneByOne(slots []*slot, together error) bool {
	taken := map[*slot]bool{}
	choose := func(each *slot) *Verified {
		if taken[each] {
			return each.offered
		}
		return cmp.Or(each.verified, each.offered)
	}
	works := false
	for _, each := range slots {
		if each.offered == nil || each.verified == nil {
			continue
		}
		taken[each] = true
		if err := r.check(slots, choose); err != nil {
			taken[each] = false
			each.refuse(err)
		} else {
			works = true
		}
	}
	if works || r.check(slots, choose) == nil {
		return true
	}
	for _, each := range slots {
		if each.offered != nil {
			each.refuse(together)
		}
	}
	return !slices.ContainsFunc(slots, (*slot).missing) && r.check(slots, (*slot).inForce) == nil
}

// check holds a set to the time limit only if it has something new: what is in force already stays.
func (r round) check(slots []*slot, choose func(*slot) *Verified) error {
	var set []*Verified
	for _, each := range slots {
		set = append(set, choose(each))
	}
	if slices.ContainsFunc(slots, func(each *slot) bool { return each.offered != nil && choose(each) == each.offered }) {
		return Admit(r.policy, time.Duration(r.settings.Timeout), set...)
	}
	_, err := compile(r.policy, set)
	return err
}

// nextRecord is the bundle's entry in the index once the round is over.
func (s *slot) nextRecord() record {
	next := s.record
	if s.asked.IsZero() {
		return next
	}
	next.LastRequest, next.LastError, next.HTTPCode = s.asked, "", 0
	if s.err != nil {
		next.LastError = strings.ToValidUTF8(fmt.Sprintf("%.*s", maxErrorBytes, s.err), "")
		if status, ok := errors.AsType[fetch.StatusError](s.err); ok {
			next.HTTPCode = status.Code
		}
		return next
	}
	next.LastContact, next.Origin, next.ETag, next.Key = s.asked, s.spec.Origin, s.response.ETag, s.inForce().Key
	if s.offered != nil {
		next.Digest, next.Serial, next.Size = digest(s.response.Archive), s.offered.Serial, len(s.response.Archive)
		next.LastDownload, next.Activated = s.asked, time.Now()
	}
	return next
}

func (s *slot) update() Update {
	update := Update{Name: s.spec.Name, State: "unchanged"}
	if s.err != nil {
		update.State, update.Error = "kept", s.err.Error()
	}
	if s.missing() {
		update.State = "missing"
		return update
	}
	if s.offered != nil {
		update.State = "installed"
	}
	update.Revision, update.Key, update.Stamp = s.inForce().Manifest.Revision, s.inForce().Key, s.inForce().Stamp
	return update
}
