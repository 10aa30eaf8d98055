package deploy

import (
	"errors"

	"golang.org/x/sys/windows"
)

func checkAdministrator() error {
	if !windows.GetCurrentProcessToken().IsElevated() {
		return errors.New("the managed scope needs an elevated prompt: use one, or stage the files with --root DIR")
	}
	return nil
}

// CheckPublic has nothing to check: a file takes its access list from its folder.
func CheckPublic(string) error { return nil }

func isPublic(string) bool { return true }

func giveState(string, string) error { return nil }
