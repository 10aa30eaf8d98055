package claudecode

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// cacheLife is how long a copy of the server-managed settings is taken to be in use.
const cacheLife = 7 * 24 * time.Hour

// ServerCache is Claude Code's copy of the server-managed settings. It leaves the file
// behind when it stops using them.
type ServerCache struct {
	// Path is "" when there is no copy.
	Path string
	// IgnoredFor names the variable that sends Claude Code to a provider which has no such settings.
	IgnoredFor string
	Stale      bool
	// Damaged is true when the copy is no JSON object, and so holds no settings.
	Damaged bool
}

// FindServerCache looks for the copy, and for signs that it is out of use.
func FindServerCache(machine platform.Machine) ServerCache {
	settings, err := User.Path(machine.Platform)
	if err != nil {
		return ServerCache{}
	}
	path := machine.At(filepath.Join(filepath.Dir(settings), "remote-settings.json"))
	info, err := os.Stat(path)
	if err != nil {
		return ServerCache{}
	}
	cache := ServerCache{Path: path, Stale: time.Since(info.ModTime()) > cacheLife}
	if text, err := ReadFile(path); err == nil {
		_, err = jsontext.Parse(text)
		cache.Damaged = err != nil
	}
	others := slices.Concat(readFiles(User, machine.At(settings)), readDevicePolicy(machine), readManagedFiles(machine))
	for _, name := range []string{"ANTHROPIC_BASE_URL", "CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"} {
		if leadsElsewhere(os.Getenv(name)) || slices.ContainsFunc(others, func(source Source) bool { return leadsElsewhere(source.Env[name]) }) {
			cache.IgnoredFor = name
		}
	}
	return cache
}

func leadsElsewhere(value string) bool {
	return !slices.Contains([]string{"", "0", "false", "https://api.anthropic.com"}, strings.TrimRight(value, "/"))
}

func readServerCache(machine platform.Machine) Sources {
	cache := FindServerCache(machine)
	if cache.Path == "" || cache.IgnoredFor != "" || cache.Stale || cache.Damaged {
		return nil
	}
	return readFiles(Managed, cache.Path)
}
