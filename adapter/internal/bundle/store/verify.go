// Package store keeps signed bundles installed in the state directory, and reads them back for a decision.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// StampKey is where a manifest's metadata holds the Stamp.
const StampKey = "regohook"

// Stamp is what a signed manifest says of the bundle's place in time.
type Stamp struct {
	// Serial rises with each release. It is nil for a bundle without one.
	Serial  *int64    `json:"serial,omitempty"`
	Expires time.Time `json:"expires,omitzero"`
}

// Verified is a bundle whose signature and roots are as the config demands.
type Verified struct {
	policy.Source
	Stamp

	// Key is the id of the key that verified it, or "" when it is unsigned.
	Key string
}

// Verify reads an archive. It tries each trusted key, the likely one first, whatever id the
// signature gives: `opa build` calls every key "default".
func Verify(spec opaconfig.Bundle, archive []byte, likelyKey string) (*Verified, error) {
	source, key, err := readSigned(spec, archive, likelyKey)
	if err != nil {
		return nil, err
	}
	source.Manifest.Init()
	for _, root := range *source.Manifest.Roots {
		if spec.Roots != nil && !bundle.RootPathsContain(spec.Roots, root) {
			return nil, fmt.Errorf("it claims the root %q, but regohook.bundle_roots allows it only %q: narrow the roots in its .manifest", root, spec.Roots)
		}
	}
	stamp, err := ReadStamp(source.Manifest)
	if err != nil {
		return nil, err
	}
	return &Verified{Source: source, Stamp: stamp, Key: key}, nil
}

func readSigned(spec opaconfig.Bundle, archive []byte, likelyKey string) (policy.Source, string, error) {
	trust := spec.Trust
	if len(trust.Keys) == 0 && trust.Optional {
		source, err := policy.ReadArchive(spec.Name, archive, nil, spec.MaxBytes)
		source.Signed = false
		return source, "", err
	}
	ids := slices.Sorted(maps.Keys(trust.Keys))
	if at := slices.Index(ids, likelyKey); at > 0 {
		ids[0], ids[at] = ids[at], ids[0]
	}
	refusal := fmt.Errorf("its signature does not match any trusted key (%s): sign it with one, or add its key under `keys`", strings.Join(ids, ", "))
	for _, id := range ids {
		verification := bundle.NewVerificationConfig(trust.Keys, id, trust.Scope, nil)
		if trust.Optional {
			verification = verification.WithOptionalSignature()
		}
		source, err := policy.ReadArchive(spec.Name, archive, verification, spec.MaxBytes)
		// OPA's errors have no types.
		switch says := func(text string) bool { return strings.Contains(err.Error(), text) }; {
		case err == nil && source.Signed:
			return source, id, nil
		case err == nil:
			return source, "", nil
		case says("failed to verify JWT signature"):
		case says("scope mismatch"):
			refusal = fmt.Errorf("it was signed for another scope than %q: give `bundle build --scope` and signing.scope the same value", scopeOf(trust, id))
		case says("missing .signatures.json"):
			return source, "", errors.New("it is unsigned, and a signature is required: build it with --signing-key")
		case says("digest mismatch"), says("not included in bundle signature"), says("specified in bundle signatures"):
			return source, "", fmt.Errorf("it was altered after it was signed: %w", err)
		default:
			return source, "", err
		}
	}
	return policy.Source{}, "", refusal
}

func scopeOf(trust opaconfig.Trust, id string) string {
	if trust.Scope != "" {
		return trust.Scope
	}
	return trust.Keys[id].Scope
}

// ReadStamp reads metadata.regohook. Keys that a later version may add pass, but a near miss does not.
func ReadStamp(manifest bundle.Manifest) (stamp Stamp, _ error) {
	given := manifest.Metadata[StampKey]
	if given == nil {
		return stamp, nil
	}
	members, _ := given.(map[string]any)
	for name := range members {
		if meant, near := suggest.Nearest(name, []string{"serial", "expires"}); near {
			return stamp, fmt.Errorf("its manifest has metadata.regohook.%s: did you mean %q?", name, meant)
		}
	}
	text, err := json.Marshal(given)
	if err != nil || json.Unmarshal(text, &stamp) != nil {
		return stamp, fmt.Errorf(`its manifest's metadata.regohook is %s: serial must be an integer, and expires a time such as "2030-01-31T00:00:00Z"`, text)
	}
	return stamp, nil
}

// checkSerial refuses a step back from the highest serial accepted so far.
func (s Stamp) checkSerial(accepted *int64) error {
	switch {
	case accepted == nil:
		return nil
	case s.Serial == nil:
		return fmt.Errorf("it has no serial, and serial %d has been accepted: give it a higher one", *accepted)
	case *s.Serial < *accepted:
		return fmt.Errorf("its serial %d is older than %d, which has been accepted: "+
			"to roll back, publish the old rules under a higher serial", *s.Serial, *accepted)
	default:
		return nil
	}
}

// CheckExpiry fails from the moment of expiry on.
func (s Stamp) CheckExpiry(now time.Time) error {
	if s.Expires.IsZero() || now.Before(s.Expires) {
		return nil
	}
	return fmt.Errorf("it expired at %s, and this machine's clock says %s", moment(s.Expires), moment(now))
}

func moment(at time.Time) string { return at.UTC().Format(time.RFC3339) }
