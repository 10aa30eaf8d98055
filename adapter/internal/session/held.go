package session

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
)

const (
	// HoldFor is how long a stopped call can be approved.
	HoldFor = 24 * time.Hour
	// GrantFor is how long an approval waits for the call to come again.
	GrantFor = 10 * time.Minute
	// secondPassWithin is how long a used approval still serves the same call's second pass.
	secondPassWithin = time.Minute

	heldFolder, grantedFolder, usedFolder = "held", "granted", "used"
)

// Held is a call that was stopped, as `regohook approve` needs it.
type Held struct {
	Version  int       `json:"version"`
	Decision string    `json:"decision"`
	Time     time.Time `json:"time"`
	// Act is a digest of what the call does.
	Act     string       `json:"act"`
	Verdict hook.Verdict `json:"verdict"`
	// Rules names each finding that stopped it, by its id or as Unnamed does.
	Rules []string `json:"rules"`
	// Tool, Cwd, Call and Reason are for the person to read, with secrets redacted.
	Tool   string `json:"tool"`
	Cwd    string `json:"cwd"`
	Call   string `json:"call"`
	Reason string `json:"reason"`
}

// Advice tells the agent how a person can let the call through.
func (h Held) Advice() string {
	return fmt.Sprintf("If nobody can be asked here, the user can run `regohook approve %.8s` in their own terminal, "+
		"and the same call then goes through once.", h.Decision)
}

// Unnamed stands in Held.Rules for a finding that has no id. Its reason may quote a secret.
func Unnamed(reason string) string { return "unnamed-" + digest(reason)[:8] }

// ActOf is the same for a call and for its repetition, even in another session.
func ActOf(payload hook.Payload) string {
	var arguments map[string]any
	decoder := json.NewDecoder(bytes.NewReader(payload.Fields["tool_input"]))
	decoder.UseNumber()
	_ = decoder.Decode(&arguments) // a call with other input is refused as an error, and never held
	if _, isShell := arguments["command"]; isShell && !strings.HasPrefix(payload.Text("tool_name"), "mcp__") {
		// The model words these anew each time.
		delete(arguments, "description")
		delete(arguments, "timeout")
	}
	text, _ := json.Marshal(arguments) // it was decoded from JSON
	if sender := payload.Sender; sender != nil && sender.Parts != nil {
		text, _ = json.Marshal(sender.Parts)
	}
	return digest(payload.Text("tool_name"), payload.Text("cwd"), string(text))
}

// Desk holds one account's stopped calls and approvals.
type Desk string

// DeskOf is empty for an account that has no state directory.
func DeskOf(settings config.Config) Desk {
	if dir := settings.OwnStateDir(); dir != "" {
		return Desk(filepath.Join(dir, "approvals"))
	}
	return ""
}

func (d Desk) path(names ...string) string {
	return filepath.Join(append([]string{string(d)}, names...)...)
}

func (d Desk) put(folder, name string, held Held, keep time.Duration) error {
	if d == "" {
		return errors.New("the account has no state directory")
	}
	if err := cmp.Or(atomicfile.MakePublicDir(filepath.Dir(string(d))), os.MkdirAll(d.path(folder), 0o700)); err != nil {
		return err
	}
	removeOlder(d.path(folder), keep)
	held.Version = formatVersion
	text, err := json.Marshal(held)
	return cmp.Or(err, os.WriteFile(d.path(folder, name), text, 0o600))
}

func (d Desk) get(folder, name string, keep time.Duration) (held Held, ok bool) {
	path := d.path(folder, name)
	if d == "" || olderThan(path, keep) {
		return held, false
	}
	text, err := os.ReadFile(path)
	ok = err == nil && json.Unmarshal(text, &held) == nil && held.Version == formatVersion
	return held, ok
}

// Hold keeps a stopped call for a person to look at.
func (d Desk) Hold(held Held) error {
	return d.put(heldFolder, filepath.Base(held.Decision), held, HoldFor)
}

// Find returns the held call whose decision id begins with prefix, or the latest for an empty prefix.
func (d Desk) Find(prefix string) (Held, error) {
	var found []Held
	entries, _ := os.ReadDir(d.path(heldFolder))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), strings.ToLower(prefix)) {
			continue
		}
		if held, ok := d.get(heldFolder, entry.Name(), HoldFor); ok {
			found = append(found, held)
		}
	}
	switch {
	case len(found) == 0 && prefix == "":
		return Held{}, errors.New("no call of this account has been stopped by a rule in the last day")
	case len(found) == 0:
		return Held{}, fmt.Errorf("no call that a rule stopped in the last day has the id %q: try --last", prefix)
	case len(found) > 1 && prefix != "":
		return Held{}, fmt.Errorf("%d ids begin with %q: give more of it", len(found), prefix)
	}
	return slices.MaxFunc(found, func(a, b Held) int { return a.Time.Compare(b.Time) }), nil
}

// Grant lets the call through the next time that it comes.
func (d Desk) Grant(held Held) error { return d.put(grantedFolder, held.Act, held, GrantFor) }

// MayHaveGrant is false unless Use could succeed. It costs one look at the disk where nothing was ever approved.
func (d Desk) MayHaveGrant(payload hook.Payload) bool {
	if d == "" || olderThan(d.path(grantedFolder), GrantFor) {
		return false
	}
	return !olderThan(d.path(grantedFolder, ActOf(payload)), GrantFor) ||
		CallOf(payload) != "" && !olderThan(d.path(usedFolder, CallOf(payload)), secondPassWithin)
}

// Use takes the approval of this call, if there is one and it suffices. Of several calls at once, one gets it.
func (d Desk) Use(payload hook.Payload, suffices func(Held) bool) (Held, bool) {
	call, act := CallOf(payload), ActOf(payload)
	if held, ok := d.get(usedFolder, call, secondPassWithin); ok && call != "" {
		return held, suffices(held)
	}
	held, ok := d.get(grantedFolder, act, GrantFor)
	if !ok || !suffices(held) || os.Remove(d.path(grantedFolder, act)) != nil {
		return Held{}, false
	}
	if call != "" {
		_ = d.put(usedFolder, call, held, secondPassWithin) // without it a second pass is stopped
	}
	return held, true
}
