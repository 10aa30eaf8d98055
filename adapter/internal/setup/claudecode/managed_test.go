package claudecode

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestRegistryFileHoldsTheSettings(t *testing.T) {
	wanted := registration("PreToolUse")
	wanted.Argv = []string{`C:\Program Files\é\regohook.exe`, "hook"}
	settings, err := ManagedSettings(wanted, Locks{ManagedHooksOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	file, err := RegistryFile(settings)
	if err == nil {
		file, err = unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Bytes(file)
	}
	if err != nil {
		t.Fatal(err)
	}
	head, quoted, _ := strings.Cut(string(file), `"Settings"=`)
	if want := "Windows Registry Editor Version 5.00\r\n\r\n[HKEY_LOCAL_MACHINE\\SOFTWARE\\Policies\\ClaudeCode]\r\n"; head != want {
		t.Errorf("starts with %q", head)
	}
	value, err := strconv.Unquote(strings.TrimSpace(quoted))
	if err != nil || !json.Valid([]byte(value)) {
		t.Fatalf("%v: %s", err, quoted)
	}
	parsed, err := Parse([]byte(value))
	if handler, _, _ := parsed.Handler("PreToolUse"); err != nil || !slices.Equal(handler.Argv(), wanted.Argv) || !parsed.Locks().ManagedHooksOnly {
		t.Errorf("%v: %s", err, value)
	}
}
