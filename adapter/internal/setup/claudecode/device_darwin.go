package claudecode

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"

	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// readDevicePolicy reads the configuration profile: the user's, or else the device's.
func readDevicePolicy(machine platform.Machine) Sources {
	folders := []string{""}
	if account, err := user.Current(); err == nil {
		folders = []string{account.Username, ""}
	}
	for _, folder := range folders {
		path := machine.At(filepath.Join("/Library/Managed Preferences", folder, profileDomain+".plist"))
		if _, err := os.Stat(path); err == nil {
			text, err := exec.Command("/usr/bin/plutil", "-convert", "json", "-o", "-", "--", path).Output()
			return Sources{newSource(Managed, path, text, err)}
		}
	}
	return nil
}
