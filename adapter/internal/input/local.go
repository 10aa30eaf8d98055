package input

import (
	"path/filepath"
	"slices"

	"github.com/regohook/regohook/adapter/internal/config"
)

// LocalEnv describes this process for the facts, with every path that regohook depends on.
func LocalEnv(settings config.Config, policies []string) Env {
	env := ProcessEnv()
	env.Labels = settings.Labels()
	paths := append(settings.Files(), settings.StateDir, settings.OwnStateDir(), settings.Socket)
	for _, file := range []string{config.SystemPath(), config.UserPath()} {
		// A config that is put there later would be read.
		if file != "" {
			paths = append(paths, filepath.Dir(file))
		}
	}
	for _, executable := range env.OwnPaths {
		for _, name := range []string{"regohook", "regohook-client"} {
			paths = append(paths, filepath.Join(filepath.Dir(executable), name+filepath.Ext(executable)))
		}
	}
	for _, path := range slices.Concat(paths, policies) {
		if absolute, err := filepath.Abs(path); path != "" && err == nil && !slices.Contains(env.OwnPaths, absolute) {
			env.OwnPaths = append(env.OwnPaths, absolute)
		}
	}
	return env
}
