package opaconfig

import (
	"encoding/pem"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/keys"

	"github.com/regohook/regohook/adapter/internal/suggest"
	"github.com/regohook/regohook/adapter/internal/usertext"
)

// Trust says whose signature a bundle must carry.
type Trust struct {
	// Keys are the public keys, by id, any one of which will do.
	Keys map[string]*keys.Config
	// Scope, when set, replaces the keys' own.
	Scope string
	// Optional lets a bundle without a signature pass.
	Optional bool
}

type signing struct {
	KeyID         string   `json:"keyid"`
	Scope         string   `json:"scope"`
	Exclude       []string `json:"exclude_files"`
	UnsignedDelta bool     `json:"allow_unsigned_delta_bundles"`
}

func (c *Config) parseKeys() (err error) {
	if !c.has("keys") {
		return nil
	}
	if err := decodeStrictly("keys", c.sections["keys"], new(map[string]keys.Config)); err != nil {
		return err
	}
	if c.keys, err = keys.ParseKeysConfig(c.sections["keys"]); err != nil {
		return fmt.Errorf("keys: %w", err)
	}
	return nil
}

// trust is stricter than OPA, which without a signing block accepts unsigned bundles although it has keys.
func (c Config) trust(block *signing) (Trust, error) {
	trust := Trust{Keys: map[string]*keys.Config{}, Optional: block == nil && c.settings.AllowUnsigned}
	if block == nil {
		block = &signing{}
	}
	ids := slices.Sorted(maps.Keys(c.keys))
	switch {
	case len(block.Exclude) > 0:
		return trust, errors.New("signing.exclude_files would load files that nobody signed: remove it")
	case block.UnsignedDelta:
		return trust, errors.New("signing.allow_unsigned_delta_bundles would load data that nobody signed: remove it")
	case block.KeyID != "" && len(ids) > 0 && c.keys[block.KeyID] == nil:
		return trust, fmt.Errorf("signing.keyid %q is not under `keys`: %s", block.KeyID, suggest.Hint(block.KeyID, ids))
	}
	for _, id := range ids {
		if c.keys[id].Key == "" || block.KeyID != "" && block.KeyID != id {
			continue
		}
		key, err := PublicKey(*c.keys[id], c.settings.Resolve)
		if err != nil {
			return trust, fmt.Errorf("keys.%s: %w", id, err)
		}
		trust.Keys[id] = key
	}
	if trust.Scope = block.Scope; len(trust.Keys) == 0 && !trust.Optional {
		return trust, errors.New("a bundle must be signed, and `keys` has no public key for it: " +
			"make one with `regohook keygen`, or set regohook.allow_unsigned and leave `signing` out")
	}
	return trust, nil
}

// PublicKey returns the key with its PEM text, read from a file if it names one. It refuses a key
// that could also sign, since every machine holds it.
func PublicKey(key keys.Config, resolve func(path string) string) (*keys.Config, error) {
	if strings.HasPrefix(key.Algorithm, "HS") {
		return nil, fmt.Errorf("with %s every machine would hold the signing secret: use RS256 or ES256", key.Algorithm)
	}
	if key.PrivateKey != "" {
		return nil, errors.New("it has a private_key, with which every machine could sign: remove that, or name another key in signing.keyid")
	}
	if !strings.Contains(key.Key, pemStart) {
		text, err := usertext.ReadFile(resolve(key.Key))
		if err != nil {
			return nil, fmt.Errorf("neither PEM text nor a file that can be read: %w", err)
		}
		key.Key = string(text)
	}
	key.Key = key.Key[max(0, strings.Index(key.Key, pemStart)):]
	switch block, _ := pem.Decode([]byte(key.Key)); {
	case block == nil:
		return nil, errors.New("not a PEM public key: keep its line breaks, as `key: |` does in YAML")
	case strings.Contains(block.Type, "PRIVATE"):
		return nil, errors.New("this is a private key, with which every machine could sign: give the public key")
	}
	return &key, nil
}
