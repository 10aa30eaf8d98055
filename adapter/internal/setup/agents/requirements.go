package agents

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
)

// mark ends each line that regohook adds to Codex's requirements.toml, and no other line is touched.
const mark = " # regohook"

const byteOrderMark = "\ufeff"

// codexSettings is what bears on hooks in Codex's requirements.toml or config.toml.
type codexSettings struct {
	ManagedHooksOnly *bool `toml:"allow_managed_hooks_only"`
	Features         map[string]toml.Primitive
	Hooks            struct {
		PreToolUse []codexGroup
		// State is the user's word on each hook, by its file and its place there.
		State map[string]struct {
			Enabled     *bool
			TrustedHash string `toml:"trusted_hash"`
		}
	}

	// hooksOn is nil unless features.hooks is set.
	hooksOn *bool
}

type codexGroup struct {
	Matcher string
	Hooks   []handler
}

func isOn(setting *bool) bool  { return setting != nil && *setting }
func isOff(setting *bool) bool { return setting != nil && !*setting }

func parseCodex(text []byte) (settings codexSettings, err error) {
	meta, err := toml.Decode(string(text), &settings)
	if value, set := settings.Features["hooks"]; set && err == nil {
		err = meta.PrimitiveDecode(value, &settings.hooksOn)
	}
	return settings, err
}

func (s codexSettings) ours() (all []claudecode.Handler) {
	for _, group := range s.Hooks.PreToolUse {
		for _, each := range group.Hooks {
			if found, ours := each.asClaudes(agent.Codex); ours {
				all = append(all, found)
			}
		}
	}
	return all
}

func (s codexSettings) serves(want handler, locks claudecode.Locks) bool {
	isWanted := func(group codexGroup) bool { return reflect.DeepEqual(group, codexGroup{Hooks: []handler{want}}) }
	return len(s.ours()) == 1 && slices.ContainsFunc(s.Hooks.PreToolUse, isWanted) && isOn(s.hooksOn) && isOn(s.ManagedHooksOnly) == locks.ManagedHooksOnly
}

func parseRequirements(text []byte) (settings claudecode.Settings, err error) {
	parsed, err := parseCodex(text)
	if all := parsed.ours(); len(all) > 0 {
		settings = settingsWith(all[0])
	}
	settings.ManagedHooksOnly = parsed.ManagedHooksOnly
	return settings, err
}

func registerRequirements(text []byte, want handler, locks claudecode.Locks) ([]byte, error) {
	if present, err := parseCodex(text); err == nil && present.serves(want, locks) {
		return text, nil // however the administrator's tools have since laid it out
	}
	rest, err := unregisterRequirements(text)
	if err != nil {
		return nil, err
	}
	parsed, _ := parseCodex(rest) // unregisterRequirements has read it
	file := splitLines(rest)
	end := len(file.lines)
	if file.lines[end-1] == "" {
		end--
	}
	// A string of JSON is one of TOML too.
	file.insert(end, "[[hooks.PreToolUse]]", "[[hooks.PreToolUse.hooks]]", `type = "command"`, "command = "+string(jsontext.Encode(want.Command)),
		fmt.Sprintf("timeout = %.0f", want.Timeout), fmt.Sprintf("onFailure = %q", want.OnFailure))

	// Without this pin, a user's own `hooks = false` turns the managed hook off.
	switch header := slices.IndexFunc(file.lines, isFeaturesHeader); {
	case isOff(parsed.hooksOn):
		return nil, errors.New("features.hooks = false turns every hook off: remove it")
	case isOn(parsed.hooksOn):
	case header >= 0:
		file.insert(header+1, "hooks = true")
	case parsed.Features != nil:
		return nil, errors.New("features is not written as a [features] table: add hooks = true to it by hand")
	default:
		file.insert(end, "[features]", "hooks = true")
	}
	switch only := parsed.ManagedHooksOnly; {
	case locks.ManagedHooksOnly && only == nil:
		file.insert(0, "allow_managed_hooks_only = true")
	case locks.ManagedHooksOnly && isOff(only):
		return nil, errors.New("allow_managed_hooks_only is false: remove it, or pass --allow-other-hooks")
	}

	if result, err := parseCodex(file.bytes()); err != nil || len(result.ours()) != 1 || !isOn(result.hooksOn) {
		return nil, errors.New("its hooks are written in a form that cannot be added to: write each as a [[hooks.PreToolUse]] table")
	}
	return file.bytes(), nil
}

func unregisterRequirements(text []byte) ([]byte, error) {
	before, err := parseCodex(text)
	if err != nil {
		return nil, err
	}
	file := splitLines(text)
	if header := slices.IndexFunc(file.lines, isFeaturesHeader); header >= 0 && len(before.Features) > 1 {
		// Others' features have come to stand under it.
		file.lines[header] = strings.Replace(file.lines[header], mark, "", 1)
	}
	file.lines = slices.DeleteFunc(file.lines, func(line string) bool { return strings.HasSuffix(strings.TrimSpace(line), mark) })
	if after, err := parseCodex(file.bytes()); err != nil || len(after.ours()) > 0 {
		return nil, fmt.Errorf("regohook's hook has lines that do not end in %q: remove the hook by hand", strings.TrimSpace(mark))
	}
	if len(file.bytes()) == 0 && len(before.ours()) > 0 {
		return nil, nil
	}
	return file.bytes(), nil
}

func isFeaturesHeader(line string) bool {
	return regexp.MustCompile(`^\s*\[\s*["']?features["']?\s*\]`).MatchString(line)
}

// textFile is a file as its lines. The last is empty if the file ends in a newline.
type textFile struct {
	opening, newline string
	lines            []string
}

func splitLines(text []byte) *textFile {
	body := strings.TrimPrefix(string(text), byteOrderMark)
	file := &textFile{opening: string(text[:len(text)-len(body)]), newline: "\n"}
	if crlf := strings.Count(body, "\r\n"); crlf > 0 && crlf == strings.Count(body, "\n") {
		file.newline = "\r\n"
	}
	file.lines = strings.Split(body, file.newline)
	return file
}

func (f *textFile) insert(at int, lines ...string) {
	for i, line := range lines {
		f.lines = slices.Insert(f.lines, at+i, line+mark)
	}
}

func (f *textFile) bytes() []byte { return []byte(f.opening + strings.Join(f.lines, f.newline)) }
