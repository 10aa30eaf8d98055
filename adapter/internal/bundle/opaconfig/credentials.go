package opaconfig

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/keys"
	"github.com/open-policy-agent/opa/v1/plugins/rest"

	"github.com/regohook/regohook/adapter/internal/usertext"
)

const pemStart = "-----BEGIN"

// fillIn expands variables in a service, and makes its paths ready for OPA's client.
func (c Config) fillIn(path []string, text string) (string, error) {
	text, err := expand(path, text)
	files := []string{"ca_cert", "cert", "private_key", "token_path", "client_assertion_path", "web_identity_token_file", "path"}
	if err != nil || len(path) <= 3 || path[2] == "headers" || !slices.Contains(files, path[len(path)-1]) {
		return text, err
	}
	return c.readableByOPA(c.settings.Resolve(text))
}

// readableByOPA returns the path of a file as plain UTF-8, which is all that OPA's client reads.
// For a file saved otherwise, that is a copy in the state directory which only its owner can open.
func (c Config) readableByOPA(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return path, nil //nolint:nilerr // OPA reports it, if it needs the file
	}
	saved, _ := os.ReadFile(path)
	text := usertext.Decode(saved)
	if bytes.Equal(text, saved) || c.settings.OwnStateDir() == "" {
		return path, nil
	}
	dir := filepath.Join(c.settings.OwnStateDir(), "decoded")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	draft, err := os.CreateTemp(dir, "")
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(text)
	if err := errors.Join(err, draft.Close()); err != nil {
		return "", err
	}
	decoded := filepath.Join(dir, fmt.Sprintf("%.8x", sha256.Sum256([]byte(path))))
	return decoded, os.Rename(draft.Name(), decoded)
}

// signingKeys has the key with which a service signs its OAuth2 assertions, if it does. The private
// key may come from a variable or a file, so that it need not stand in a config that every user reads.
func (c Config) signingKeys(service json.RawMessage) (map[string]*keys.Config, error) {
	var parsed rest.Config
	if err := json.Unmarshal(service, &parsed); err != nil || parsed.Credentials.OAuth2 == nil {
		return nil, err
	}
	id := parsed.Credentials.OAuth2.SigningKeyID
	if c.keys[id] == nil {
		return nil, nil // OPA reports it, if it needs one
	}
	key := *c.keys[id]
	text, err := expand([]string{"keys", id, "private_key"}, key.PrivateKey)
	if err != nil {
		return nil, err
	}
	if isSecret := strings.HasPrefix(key.Algorithm, "HS"); text != "" && !isSecret && !strings.Contains(text, pemStart) {
		content, err := usertext.ReadFile(c.settings.Resolve(text))
		if err != nil {
			// The error would quote the value, which may be a key that has lost its first line.
			return nil, fmt.Errorf("keys.%s.private_key is neither PEM text nor a file that can be read: %w", id, errors.Unwrap(err))
		}
		text = string(content)
	}
	key.PrivateKey = text
	return map[string]*keys.Config{id: &key}, nil
}
