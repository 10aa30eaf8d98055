package claudecode

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/text/encoding/unicode"

	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
	"github.com/regohook/regohook/adapter/internal/setup/plist"
)

const (
	profileDomain = "com.anthropic.claudecode"
	registryKey   = `SOFTWARE\Policies\ClaudeCode`
	registryValue = "Settings"
)

// Locks are the managed settings that close the ways around a hook.
type Locks struct {
	// ManagedHooksOnly keeps another hook from rewriting a call after it was judged.
	ManagedHooksOnly bool
	// MinimumVersion keeps out versions that let a call through when the hook breaks.
	MinimumVersion bool
	// ReadRules cover files named with @ in a prompt, which reach the model with no hook.
	ReadRules bool
}

// Locks reports the locks that the settings hold.
func (s Settings) Locks() Locks {
	return Locks{s.ManagedHooksOnly != nil && *s.ManagedHooksOnly, s.MinimumVersion != "", len(s.Deny) > 0}
}

// readRules name only files that hold credentials, since no exception can lift a deny rule.
func readRules() []string {
	var rules []string
	for _, path := range []string{
		"//**/.env", "//**/.env.local", "//**/.env.production", "//**/.env.*.local",
		"~/.ssh/id_rsa", "~/.ssh/id_ecdsa", "~/.ssh/id_ed25519", "~/.gnupg/private-keys-v1.d/**",
		"~/.aws/credentials", "~/.config/gcloud/application_default_credentials.json",
		"~/.config/gh/hosts.yml", "~/.git-credentials", "~/.netrc", "~/.claude/.credentials.json",
	} {
		rules = append(rules, "Read("+path+")")
	}
	return rules
}

// ManagedSettings is the whole text of the managed settings for a registration.
func ManagedSettings(registration Registration, locks Locks) ([]byte, error) {
	d, err := jsontext.Parse(nil)
	if err != nil {
		return nil, err
	}
	if locks.MinimumVersion {
		d.Add(d.Root(), "requiredMinimumVersion", jsontext.Encode(MinimumVersion))
	}
	if locks.ManagedHooksOnly {
		d.Add(d.Root(), "allowManagedHooksOnly", jsontext.Encode(true))
	}
	if locks.ReadRules {
		d.Add(d.Root(), "permissions", jsontext.Encode(map[string][]string{"deny": readRules()}))
	}
	return Register(d.Bytes(), registration)
}

// Profile wraps managed settings as a macOS configuration profile. Its identifiers never change,
// so that a new one replaces the last.
func Profile(settings []byte) ([]byte, error) {
	payload := func(kind, id string) map[string]any {
		return map[string]any{
			"PayloadType": kind, "PayloadIdentifier": id, "PayloadVersion": 1, "PayloadDisplayName": "regohook for Claude Code",
			"PayloadUUID": strings.ToUpper(uuid.NewSHA1(uuid.NameSpaceOID, []byte(id)).String()),
		}
	}
	content, profile := payload(profileDomain, plist.Prefix+"profile.settings"), payload("Configuration", plist.Prefix+"profile")
	if err := json.Unmarshal(settings, &content); err != nil {
		return nil, err
	}
	profile["PayloadScope"], profile["PayloadContent"] = "System", []any{content}
	return plist.Marshal(profile)
}

// RegistryFile wraps managed settings as a .reg file, in the UTF-16 that the format requires.
func RegistryFile(settings []byte) ([]byte, error) {
	value := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(string(jsontext.Encode(json.RawMessage(settings))))
	text := fmt.Sprintf("Windows Registry Editor Version 5.00\r\n\r\n[HKEY_LOCAL_MACHINE\\%s]\r\n\"%s\"=\"%s\"\r\n", registryKey, registryValue, value)
	return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
}
