package claudecode

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// cacheLife is how long a copy of the server-managed settings is taken to be in use.
const cacheLife = 7 * 24 * time.Hour

// ServerCache is the client's copy of the server-managed settings. The client leaves the file
// behind when it stops using them.
type ServerCache struct {
	// Path is "" when there is no copy.
	Path string
	// IgnoredFor names the variable that sends the client to a provider which has no such settings.
	IgnoredFor string
	Stale      bool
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
	others := slices.Concat(readFiles(User, machine.At(settings)), readDevicePolicy(machine), readManagedFiles(machine))
	for _, name := range []string{"ANTHROPIC_BASE_URL", "CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"} {
		inProcess := !slices.Contains([]string{"", "0", "false", "https://api.anthropic.com"}, strings.TrimRight(os.Getenv(name), "/"))
		if inProcess || slices.ContainsFunc(others, func(source Source) bool { return slices.Contains(source.Env, name) }) {
			cache.IgnoredFor = name
		}
	}
	return cache
}

func readServerCache(machine platform.Machine) Sources {
	cache := FindServerCache(machine)
	if cache.Path == "" || cache.IgnoredFor != "" || cache.Stale {
		return nil
	}
	return readFiles(Managed, cache.Path)
}
