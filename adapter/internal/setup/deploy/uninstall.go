package deploy

import (
	"bytes"
	"errors"
	"os"

	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
)

// Uninstall takes regohook out of the settings. The config, the bundles and the log stay, and so
// does a managed machine's job while another agent needs it.
func Uninstall(target Target, out Reporter) error {
	path, before, after, err := target.unregister()
	managed := target.Scope == claudecode.Managed
	if err == nil && managed && target.Machine.Live() {
		err = checkAdministrator()
	}
	settings := file{path: path, public: managed}
	switch _, notLink := os.Readlink(path); {
	case err != nil:
		return err
	case after == nil && (managed || notLink != nil):
		err = settings.remove(out)
	case after == nil && before != nil:
		err = settings.write([]byte("{}\n"), out) // a dotfile manager's link stays
	case !bytes.Equal(before, after):
		err = settings.write(after, out)
	}
	if managed && (target.Agent == "" || !bytes.Equal(before, after)) && len(target.neighbours()) == 0 {
		err = errors.Join(err, installJob(target.Machine, job{}, out))
	}
	return err
}

// Remainder is what Uninstall would leave of the settings file.
func Remainder(target Target) ([]byte, error) {
	_, _, after, err := target.unregister()
	return after, err
}

func (t Target) unregister() (path string, before, after []byte, err error) {
	settings, path, err := t.open()
	if err != nil {
		return "", nil, nil, err
	}
	path = t.Machine.At(path)
	if before, err = claudecode.ReadFile(path); err == nil {
		after, err = settings.Unregister(before)
	}
	if err != nil {
		return "", nil, nil, untouched(path, err)
	}
	return path, before, after, nil
}
