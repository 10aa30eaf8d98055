package audit

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	opa "github.com/open-policy-agent/opa/v1/version"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/version"
)

// machineFile, in a managed state directory, gives every account the same id.
const machineFile = "id"

// Identity says where events and status reports come from.
type Identity struct {
	// Labels are the config's labels, the machine's id, and the versions of OPA and regohook.
	Labels map[string]string
	// Log is the id of this account's log, where that is not the machine's.
	Log string
}

// Identify makes the ids on first use. A log's id lasts as long as its folder. The machine's is that
// of the state's owner: the user, or in a managed install root or the service.
func Identify(settings config.Config, configured json.RawMessage) (Identity, error) {
	dir := Dir(settings)
	if dir == "" {
		return Identity{}, ErrNoPlace
	}
	shares := settings.Managed() && settings.OwnsState()
	if shares {
		// Root's hook may come first. Every user must read the bundles that will stand beside its log.
		_ = atomicfile.MakePublicDir(settings.StateDir) // making the log's id reports the failure
	}
	log, err := dir.ID()
	machine := log
	if settings.Managed() && err == nil {
		path := filepath.Join(settings.StateDir, machineFile)
		text, _ := os.ReadFile(path) // until it is there, the log's id stands in
		if machine = cmp.Or(strings.TrimSpace(string(text)), log); len(text) == 0 && shares {
			_ = atomicfile.Publish(path, []byte(machine+"\n")) // tried again next time
		}
	}

	identity := Identity{Labels: map[string]string{}}
	if configured != nil && string(configured) != "null" {
		_ = json.Unmarshal(configured, &identity.Labels) // a label that is not text is no reason to lose an event
	}
	identity.Labels["id"], identity.Labels["version"], identity.Labels["regohook"] = machine, opa.Version, version.Own()
	if log != machine {
		identity.Log = log
	}
	return identity, err
}
