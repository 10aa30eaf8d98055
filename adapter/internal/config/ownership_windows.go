package config

import (
	"fmt"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// inspector relies on Program Files, which only administrators can write. It reads no access lists.
type inspector struct{ trustService bool }

func (*inspector) path(path string) error {
	if protected := filepath.Dir(filepath.Dir(SystemPath())); !within(protected, path) {
		return fmt.Errorf("%s is outside %s, so an ordinary user could have altered it: move it there", path, protected)
	}
	return nil
}

func (i *inspector) tree(path string) error { return i.path(path) }

func ownedByProcess(path string) bool {
	return new(inspector).path(path) != nil || windows.GetCurrentProcessToken().IsElevated()
}

func becomeOwner(string) error { return nil }
