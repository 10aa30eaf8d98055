package store

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

const (
	// staleAfter is how long a bundle may go unconfirmed before the user is told,
	// and failingFor the same when requests are being made and fail.
	staleAfter = 7 * day
	failingFor = day
	// clockSlack allows for a clock that is set to the wrong time zone.
	clockSlack = day

	day = 24 * time.Hour
)

// Urgency says how often a warning is worth showing.
type Urgency int

// The urgencies, in rising order.
const (
	Fresh    Urgency = iota
	Stale            // not confirmed for long
	Expiring         // goes out of force within bundle_expiry_warning
	Imminent         // within the last quarter of that
)

// Freshness is how the bundles stand at one moment.
type Freshness struct {
	// Err says why they are out of force.
	Err     error
	Warning string
	Urgency Urgency
}

// Freshness checks expiry and age. It is safe for concurrent use.
func (i Installed) Freshness(now time.Time) Freshness {
	var all Freshness
	for _, each := range i.members() {
		one := i.freshnessOf(each, now)
		if one != (Freshness{}) {
			// A resident process may have heard from the server since it read the set.
			if current, err := i.store.readIndex(); err == nil && each.recordIn(current).Digest == each.record.Digest {
				each.record = each.recordIn(current)
				one = i.freshnessOf(each, now)
			}
		}
		all.Err, all.Urgency = errors.Join(all.Err, one.Err), max(all.Urgency, one.Urgency)
		all.Warning = strings.TrimSpace(all.Warning + "\n" + one.Warning)
	}
	return all
}

func (i Installed) freshnessOf(m member, now time.Time) Freshness {
	if m.verified == nil {
		return Freshness{}
	}
	advice := i.syncAdvice()
	if m.record.LastError != "" {
		advice = "Its last download failed: " + m.record.LastError + ". " + advice
	}
	contact, maxAge := m.record.LastContact, time.Duration(i.settings.BundleMaxAge)
	if err := checkInForce(m.verified.Stamp, contact, maxAge, now); err != nil {
		return Freshness{Err: fmt.Errorf("%s is out of force: %w. %s", m, err, advice)}
	}

	end, notice := m.verified.Expires, i.settings.ExpiryWarning()
	if tooOld := contact.Add(maxAge); maxAge > 0 && (end.IsZero() || tooOld.Before(end)) {
		end, notice = tooOld, min(notice, maxAge/2)
	}
	if left := end.Sub(now); !end.IsZero() && left < notice {
		urgency := Expiring
		if left < notice/4 {
			urgency = Imminent
		}
		return Freshness{Urgency: urgency, Warning: fmt.Sprintf(
			"regohook: %s expires in %s, at %s, unless it is renewed. %s.", m, roughly(left), moment(end), advice)}
	}
	if age := now.Sub(contact); age > staleAfter && !m.spec.Manual || age > failingFor && m.record.LastError != "" {
		return Freshness{Urgency: Stale, Warning: fmt.Sprintf(
			"regohook: %s is stale: its server last confirmed it %s ago. It stays in force. %s.", m, roughly(age), advice)}
	}
	return Freshness{}
}

func checkInForce(stamp Stamp, contact time.Time, maxAge time.Duration, now time.Time) error {
	if err := stamp.CheckExpiry(now); err != nil {
		return err
	}
	switch age := now.Sub(contact); {
	case maxAge > 0 && age > maxAge:
		return fmt.Errorf("its server last confirmed it %s ago, which is over the maximum age (regohook.bundle_max_age)", roughly(age))
	case age < -clockSlack && (maxAge > 0 || !stamp.Expires.IsZero()):
		return fmt.Errorf("this machine's clock says %s, before its download at %s, so its age cannot be told: correct the clock",
			moment(now), moment(contact))
	default:
		return nil
	}
}

func roughly(span time.Duration) string {
	switch {
	case span >= 2*day:
		return fmt.Sprintf("%d days", span/day)
	case span >= 2*time.Hour:
		return fmt.Sprintf("%d hours", span/time.Hour)
	case span >= 2*time.Minute:
		return fmt.Sprintf("%d minutes", span/time.Minute)
	default:
		return span.Round(time.Second).String()
	}
}
