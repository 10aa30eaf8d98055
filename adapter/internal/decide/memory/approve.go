package memory

import (
	"cmp"
	"slices"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/session"
)

// Approvable reports whether `regohook approve` can lift a verdict. An administrator's deny stands.
func Approvable(settings config.Config, verdict hook.Verdict) bool {
	return verdict == hook.Ask || verdict == hook.Defer || verdict == hook.Deny && !settings.Managed()
}

// Stopped describes a call that rules have stopped, but for the parts that a person reads.
// An error is no rule's verdict, so nobody can approve it away.
func Stopped(outcome judge.Outcome) (held session.Held, stopped bool) {
	for _, finding := range outcome.Decision.Findings {
		if stops(finding) {
			held.Rules = append(held.Rules, cmp.Or(finding.ID, session.Unnamed(finding.Reason)))
		}
	}
	if len(held.Rules) == 0 || outcome.Err != nil || outcome.Mode == config.Shadow || outcome.Event.Failure != hook.Refuse {
		return session.Held{}, false
	}
	held.Decision, held.Time, held.Verdict, held.Act = outcome.ID, outcome.Time, outcome.Answer.Verdict, session.ActOf(outcome.Input.Payload)
	return held, true
}

func stops(finding decision.Finding) bool {
	return slices.Contains([]hook.Verdict{hook.Deny, hook.Defer, hook.Ask}, hook.Verdict(finding.Level))
}

// lift lets a call through if a person has approved it, and no further rule has fired since.
func lift(settings config.Config, outcome judge.Outcome) judge.Outcome {
	now, stopped := Stopped(outcome)
	if !stopped || !Approvable(settings, now.Verdict) {
		return outcome
	}
	granted, ok := session.DeskOf(settings).Use(outcome.Input.Payload, func(granted session.Held) bool {
		return !slices.ContainsFunc(now.Rules, func(rule string) bool { return !slices.Contains(granted.Rules, rule) }) &&
			(now.Verdict != hook.Deny || granted.Verdict == hook.Deny)
	})
	if !ok {
		return outcome
	}
	lifted := outcome.Decision.WithoutAllow()
	if now.Verdict == hook.Deny {
		lifted.Fields = nil // the rewrite of a denied call was never judged
	}
	for i, finding := range lifted.Findings {
		if stops(finding) {
			lifted.Findings[i].Level, lifted.Findings[i].Reason = decision.Waived, "A person ran `regohook approve` for decision "+granted.Decision+"."
		}
	}
	outcome.Decision, outcome.Answer = lifted, lifted.Answer()
	return outcome
}
