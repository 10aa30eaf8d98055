package history

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Failed selects, in place of a verdict, the decisions in which an error took part.
const Failed = "error"

// Filter selects events. Every field that is set must match, by any one of its values.
type Filter struct {
	Since, Until time.Time
	// Verdicts may also be Failed, or the level of any finding.
	Verdicts []string
	// Rules are ids, or groups such as git.
	Rules []string
	Tools []string
	// Sessions are ids, or the start of one.
	Sessions []string
	// Users, Hosts and Agents are names in any letter case. A host's may leave out its domain.
	Users, Hosts, Agents []string
}

// IsEmpty reports whether the filter lets every event through.
func (f Filter) IsEmpty() bool {
	return f.Since.IsZero() && f.Until.IsZero() && len(slices.Concat(f.Verdicts, f.Rules, f.Tools, f.Sessions, f.Users, f.Hosts, f.Agents)) == 0
}

func (f Filter) only(visit func(Entry)) func(Entry) {
	return func(entry Entry) {
		if f.Matches(entry) {
			visit(entry)
		}
	}
}

// HasHost reports whether the filter lets a machine through.
func (f Filter) HasHost(name string) bool {
	short, _, _ := strings.Cut(name, ".")
	return isAny(f.Hosts, name) || isAny(f.Hosts, short)
}

// Matches reports whether the filter lets an entry through.
func (f Filter) Matches(entry Entry) bool {
	custom := entry.Custom
	return (f.Since.IsZero() || !entry.Timestamp.Before(f.Since)) && (f.Until.IsZero() || entry.Timestamp.Before(f.Until)) &&
		isAny(f.Tools, custom.Tool) && isAny(f.Users, custom.User) && f.HasHost(custom.Host) && isAny(f.Agents, custom.AgentName()) &&
		anyOf(f.Verdicts, func(verdict string) bool {
			return verdict == custom.Verdict || verdict == Failed && custom.Failed ||
				!slices.Contains(hook.Verdicts(), hook.Verdict(verdict)) && entry.has(decision.Level(verdict))
		}) &&
		anyOf(f.Sessions, func(session string) bool { return strings.HasPrefix(custom.Session, session) }) &&
		anyOf(f.Rules, func(rule string) bool {
			return slices.ContainsFunc(custom.Rules, func(id string) bool { return id == rule || strings.HasPrefix(id, rule+".") })
		})
}

func isAny(wanted []string, name string) bool {
	return anyOf(wanted, func(one string) bool { return strings.EqualFold(one, name) })
}

func anyOf(wanted []string, match func(string) bool) bool {
	return len(wanted) == 0 || slices.ContainsFunc(wanted, match)
}

// ParseTime reads a time, in the local zone unless it names another, or a length of time before now.
func ParseTime(text string, now time.Time) (time.Time, error) {
	text = strings.TrimSpace(text)
	for _, layout := range []string{time.RFC3339, time.DateOnly, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04:05", "2006-01-02T15:04"} {
		if at, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
			return at, nil
		}
	}
	if length, ok := ParseLength(text); ok {
		return now.Add(-length), nil
	}
	return time.Time{}, errors.New("give a length of time such as 90m, 12h or 7d, a date such as 2027-03-01, or an RFC 3339 time")
}

// ParseLength reads a length of time, which may also be in days or weeks.
func ParseLength(text string) (time.Duration, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	for unit, hours := range map[string]uint64{"d": 24, "w": 7 * 24} {
		if count, err := strconv.ParseUint(strings.TrimSuffix(text, unit), 10, 16); err == nil && strings.HasSuffix(text, unit) {
			text = strconv.FormatUint(count*hours, 10) + "h"
		}
	}
	length, err := time.ParseDuration(text)
	return length, err == nil && length >= 0
}
