// Package report turns events and status reports into figures about a machine or a fleet, and
// those into one HTML page. Its memory grows with the rules, people and machines, not with the events.
package report

import "time"

// Report is every figure on the page, and the form of `regohook report --json`.
type Report struct {
	// First and Last are the times of the events that were counted.
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`
	// AsOf is the time against which a machine is silent: that of the newest record.
	AsOf        time.Time `json:"as_of,omitzero"`
	SilentAfter int       `json:"silent_after_seconds"`
	// Selection is the filters as they were given.
	Selection string `json:"selection,omitempty"`

	Totals   Totals     `json:"totals"`
	Timeline Timeline   `json:"timeline"`
	Rules    []*Rule    `json:"rules"`
	Users    []*User    `json:"users"`
	Agents   []*Agent   `json:"agents"`
	Shadow   []*Shadow  `json:"shadow"`
	Waivers  []*Waiver  `json:"waivers"`
	Machines []*Machine `json:"machines"`
	// Revisions gives each bundle's current revision.
	Revisions map[string]string `json:"revisions"`
	// Stops are the latest calls that were stopped, newest first.
	Stops []Stop `json:"stops"`
}

// Counts are of decisions, or for a rule of those in which it fired.
type Counts struct {
	Decisions int `json:"decisions"`
	Denied    int `json:"denied"`
	// Asked includes deferred calls.
	Asked int `json:"asked"`
	// Shadowed went ahead only because of shadow mode, or of a rule at the level shadow.
	Shadowed int `json:"shadowed"`
	Warned   int `json:"warned"`
	Waived   int `json:"waived"`
	Errors   int `json:"errors"`
	// Approved, Refused and Lifted are how stops are known to have ended.
	Approved int `json:"approved"`
	Refused  int `json:"refused"`
	Lifted   int `json:"lifted"`
}

// Totals are the figures of the whole report.
type Totals struct {
	Counts

	Users    int `json:"users"`
	Machines int `json:"machines"`
	// Silent and Outdated count machines; Missing counts events, and Damaged lines.
	Silent   int `json:"silent"`
	Outdated int `json:"outdated"`
	Missing  int `json:"missing"`
	Damaged  int `json:"damaged"`
}

// Timeline divides the time from the first decision to the last into equal periods.
type Timeline struct {
	// Step is "hour", "day", "week", "30 days" or "year".
	Step    string   `json:"step"`
	Periods []Period `json:"periods"`
}

// Period is one step of the timeline.
type Period struct {
	Start time.Time `json:"start"`

	Counts
}

// Rule is what one rule did.
type Rule struct {
	ID string `json:"id"`

	Counts

	// ApprovalRate is the share of its stops that a person approved or lifted, from 0 to 1.
	ApprovalRate float64 `json:"approval_rate"`
	// Users counts the people that it stopped.
	Users int `json:"users"`

	users names
}

// User is what happened to one person's calls.
type User struct {
	Name string `json:"name"`

	Counts

	// TopRule is the rule that stopped them most often.
	TopRule string `json:"top_rule"`

	rules names
}

// Agent is what happened to one coding agent's calls.
type Agent struct {
	Name string `json:"name"`

	Counts
}

// Shadow is what one rule would have stopped.
type Shadow struct {
	Rule      string `json:"rule"`
	WouldDeny int    `json:"would_deny"`
	WouldAsk  int    `json:"would_ask"`
	// OnTrial counts its findings at the level shadow, which name no verdict.
	OnTrial int `json:"on_trial"`
	Users   int `json:"users"`
	// Example is the call that it would have stopped last.
	Example string `json:"example"`

	users names
	last  time.Time
}

// Waiver is the findings of one rule that were lifted for one reason.
type Waiver struct {
	Rule   string    `json:"rule"`
	Reason string    `json:"reason"`
	Count  int       `json:"count"`
	Users  []string  `json:"users"`
	Last   time.Time `json:"last"`

	users names
}

// Stop is one decision that denied or asked.
type Stop struct {
	DecisionID string    `json:"decision_id"`
	Time       time.Time `json:"time"`
	User       string    `json:"user"`
	Host       string    `json:"host"`
	Agent      string    `json:"agent"`
	Verdict    string    `json:"verdict"`
	Rules      []string  `json:"rules"`
	Tool       string    `json:"tool"`
	Call       string    `json:"call"`
	// Ending is "approved", "refused", "lifted", or "" when it is not known.
	Ending string `json:"ending"`
}

// Machine is one installation, with all of its accounts.
type Machine struct {
	ID   string `json:"id"`
	Host string `json:"host"`
	// Version and Mode are the last that it named.
	Version   string `json:"version"`
	Mode      string `json:"mode"`
	Decisions int    `json:"decisions"`
	// LastSeen is the time of its last event or status report.
	LastSeen     time.Time         `json:"last_seen,omitzero"`
	LastDecision time.Time         `json:"last_decision,omitzero"`
	Revisions    map[string]string `json:"revisions"`

	// Silent is true when nothing has come from it. Idle is true when only heartbeats have:
	// nobody uses the agent, or the hook does not fire.
	Silent bool `json:"silent"`
	Idle   bool `json:"idle"`
	// Outdated is true when a revision is not the current one.
	Outdated bool `json:"outdated"`
	// Missing is what the sequence numbers show. Waiting, Dropped and Errors are from its last status reports.
	Missing int      `json:"missing"`
	Waiting int      `json:"waiting"`
	Dropped int      `json:"dropped"`
	Errors  []string `json:"errors"`
}
