package deploy

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// Uninstall takes regohook out of a scope. The config, the bundles and the log stay.
func Uninstall(machine platform.Machine, scope claudecode.Scope, out Reporter) error {
	path, err := scope.Path(machine.Platform)
	if err != nil {
		return err
	}
	settings := file{path: machine.At(path)}
	if scope == claudecode.Managed {
		if err := checkAdministrator(); err != nil && machine.Live() {
			return err
		}
		return errors.Join(settings.remove(out), installJob(machine, job{}, out))
	}
	before, after, err := unregister(settings.path)
	if err != nil || bytes.Equal(before, after) {
		return err
	}
	return settings.write(after, out)
}

// Remainder is what Uninstall would leave of the scope's settings file.
func Remainder(machine platform.Machine, scope claudecode.Scope) (json.RawMessage, error) {
	path, err := scope.Path(machine.Platform)
	var after []byte
	if err == nil && scope != claudecode.Managed {
		_, after, err = unregister(machine.At(path))
	}
	if start := bytes.IndexByte(after, '{'); start >= 0 {
		return after[start:], err
	}
	return json.RawMessage("{}"), err
}

func unregister(path string) (before, after []byte, err error) {
	if before, err = claudecode.ReadFile(path); err == nil {
		after, err = claudecode.Unregister(before)
	}
	if err != nil {
		return nil, nil, untouched(path, err)
	}
	return before, after, nil
}
