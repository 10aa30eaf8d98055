package claudecode

import (
	"errors"

	"golang.org/x/sys/windows/registry"

	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// readDevicePolicy reads the machine's registry policy.
func readDevicePolicy(machine platform.Machine) Sources {
	if !machine.Live() {
		return nil
	}
	var text string
	key, err := registry.OpenKey(registry.LOCAL_MACHINE, registryKey, registry.QUERY_VALUE)
	if err == nil {
		defer key.Close()
		text, _, err = key.GetStringValue(registryValue)
	}
	if errors.Is(err, registry.ErrNotExist) {
		return nil
	}
	return Sources{newSource(Managed, `HKLM\`+registryKey, []byte(text), err)}
}
