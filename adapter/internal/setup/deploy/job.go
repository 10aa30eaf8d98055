package deploy

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// syncInterval is OPA's shortest default wait between two polls. A longer one in the config still holds.
const syncInterval = time.Minute

// The commands that keep a managed machine's bundles fresh. Users' hooks may not.
const (
	serveCommand = "serve"
	syncCommand  = "sync"
)

// job is the command that the system runs for a managed install. The zero job is none.
type job struct {
	command  string
	argv     []string
	settings config.Config
}

func (p *Plan) job() job {
	switch {
	case p.Service:
		return job{serveCommand, []string{p.binary, serveCommand, "--config", p.Config.Path}, p.Config}
	case p.Config.HasBundles():
		return job{syncCommand, []string{p.binary, syncCommand, "--scheduled", "--config", p.Config.Path}, p.Config}
	default:
		return job{}
	}
}

// unit is how one system runs one of the commands.
type unit struct {
	command string
	files   []unitFile
	// stop may fail, as it does when the unit is not loaded.
	stop  []string
	start [][]string
}

type unitFile struct {
	path   string
	render func(job) ([]byte, error)
}

func unitsOn(machine platform.Machine) []unit {
	switch machine.OS {
	case platform.MacOS:
		return launchdUnits()
	case platform.Windows:
		return scheduledTasks(machine)
	default:
		return systemdUnits()
	}
}

// installJob makes the job the only one of regohook's on the machine, and starts it afresh,
// since a service that runs an older binary goes unused.
func installJob(machine platform.Machine, wanted job, out Reporter) error {
	var start [][]string
	for _, unit := range unitsOn(machine) {
		if _, err := os.Stat(machine.At(unit.files[0].path)); err == nil && canStart(machine) {
			_ = exec.Command(unit.stop[0], unit.stop[1:]...).Run()
		}
		if unit.command == wanted.command {
			start = unit.start
		}
		if err := unit.place(machine, wanted, out); err != nil {
			return err
		}
	}
	if start != nil && machine.Live() && !canStart(machine) {
		how := map[string]string{serveCommand: "and keep it running", syncCommand: "every few minutes, or the bundles go stale"}[wanted.command]
		out.Warn("systemd is not running, so nothing was started: as root, run `" + strings.Join(wanted.argv, " ") + "` " + how)
	}
	if start == nil || !canStart(machine) {
		return nil
	}
	for _, argv := range start {
		if err := run(exec.Command(argv[0], argv[1:]...)); err != nil {
			return err
		}
	}
	out.Step("started", "regohook "+wanted.command)
	return nil
}

// place writes the unit's files if it is the one for the job, and removes them if not.
func (u unit) place(machine platform.Machine, wanted job, out Reporter) (err error) {
	for _, each := range u.files {
		target := file{path: machine.At(each.path), public: true}
		if u.command != wanted.command {
			err = errors.Join(err, target.remove(out))
			continue
		}
		text, err := each.render(wanted)
		if err == nil {
			err = target.write(text, out)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// canStart is false for staged files, and in a container that has no systemd.
func canStart(machine platform.Machine) bool {
	_, err := os.Stat("/run/systemd/system")
	return machine.Live() && (err == nil || machine.OS == platform.MacOS || machine.OS == platform.Windows)
}
