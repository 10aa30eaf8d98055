// Package adapter judges Claude Code's hook events with Open Policy Agent. It is what
// `regohook hook` runs, for Go programs that receive those events themselves.
//
// # Judging an event
//
// [Open] an [Engine] once, and give [Engine.Decide] the JSON of each event. With empty [Options]
// the engine uses this machine's config, or the embedded policy if there is none.
//
// Decide states what the call would do, asks each layer of Rego policy, takes the strictest
// verdict, and appends the decision to the log. It never runs the call. The facts describe the
// machine and the account that this process runs on.
//
// # Acting on the result
//
// An empty [Result.Verdict] means that no rule objects, and leaves the call to the agent's own
// permission checks. Only a rule that says so gives "allow". A program that is itself a hook
// writes [Result.Stdout] and [Result.Stderr], and exits with [Result.Exit].
//
// Decide has no error result, because a forgotten error would let a call through. A broken
// event, a policy that fails and a timeout all come back as the event's refusal, as far as the
// config's on_error allows.
//
// # Keeping the policy current
//
// An engine keeps the policy that it was opened with. After an edit or a `regohook sync`, open
// another and close the first.
//
// # Compatibility
//
// All that this package exports keeps working in every later release.
package adapter
