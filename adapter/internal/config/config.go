// Package config reads the config file: a standard OPA configuration with one more section.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/usertext"
)

// DefaultTimeout is how long a decision may take unless the config says otherwise.
const DefaultTimeout = 5 * time.Second

const maxConfigBytes = 1 << 20

// Mode says whether verdicts reach the agent.
type Mode string

// The modes.
const (
	Enforce Mode = "enforce"
	Shadow  Mode = "shadow"
)

// Respond gives an answer to the agent, unless the mode keeps it back.
func (m Mode) Respond(sender *hook.Sender, event hook.Event, answer hook.Answer) hook.Response {
	if m == Shadow {
		return hook.Response{}
	}
	return agent.Respond(sender, event, answer)
}

// Config is the whole file, with defaults filled in and paths made absolute.
type Config struct {
	Section

	// Path is the file that was read, or "" when there is none.
	Path string
	// Text is what Load read there.
	Text string
	// StateDir is persistence_directory, or "" when neither the file nor the account gives one.
	StateDir string
	OPA      OPASections
}

// Section is the file's regohook section.
type Section struct {
	Mode          Mode         `yaml:"mode"`
	OnError       hook.OnError `yaml:"on_error"`
	Timeout       Duration     `yaml:"timeout"`
	Builtin       bool         `yaml:"builtin"`
	Policy        []string     `yaml:"policy"`
	ProjectPolicy bool         `yaml:"project_policy"`
	// AllowBuiltins turns on built-ins that are off by default; AllowNet limits the hosts they reach.
	AllowBuiltins []string `yaml:"allow_builtins"`
	AllowNet      []string `yaml:"allow_net"`
	Settings      Document `yaml:"settings"`
	// Programs are more entries for the table of programs.
	Programs Document `yaml:"programs"`

	Bundles `yaml:",inline"`
	Audit   `yaml:",inline"`
	Service `yaml:",inline"`
}

// Default is the config when there is no file.
func Default() Config {
	return Config{
		Section:  Section{Mode: Enforce, OnError: hook.FailDeny, Timeout: Duration(DefaultTimeout)},
		StateDir: userStateDir(),
	}
}

// Load reads the named file or, when the name is empty, the system's, or else the user's.
// With an error it returns the defaults, so that nothing from a bad file softens the failure.
func Load(path string) (Config, error) {
	if path == "" {
		if path = find(); path == "" {
			return Default(), nil
		}
	}
	config, err := read(path)
	if err != nil {
		return Default(), fmt.Errorf("config %s: %w", path, err)
	}
	return config, nil
}

// find picks the first file that may exist: one that cannot be examined must fail, not be skipped.
func find() string {
	for _, path := range []string{SystemPath(), UserPath()} {
		if _, err := os.Lstat(path); path != "" && !absent(err) {
			return path
		}
	}
	return ""
}

func read(path string) (Config, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Config{}, err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Config{}, errors.New("no such file: create it, or correct the path")
	case err != nil:
		return Config{}, err
	case !info.Mode().IsRegular():
		return Config{}, errors.New("not a regular file")
	case info.Size() > maxConfigBytes:
		return Config{}, fmt.Errorf("over the limit of %d MiB", maxConfigBytes>>20)
	}
	text, err := usertext.ReadFile(path)
	if err != nil {
		return Config{}, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		// A failed write leaves such a file, and the embedded pack must not take the place of what it named.
		return Config{}, errors.New("the file is empty: restore it, or write `regohook: {}` in it for the defaults")
	}
	config, err := Parse(path, text)
	if err != nil {
		return Config{}, err
	}
	config.Text = string(text)
	return config, config.checkOwnership()
}

// Resolve makes a path from the file absolute. It starts at the file's own folder, because a
// hook's working directory is the agent's repository.
func (c Config) Resolve(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(c.Path), path)
}
