package deploy

import (
	"fmt"
	"os"
	"slices"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

func (p *Plan) planManaged() (err error) {
	request, machine := p.request, p.request.Machine
	earlier, _, installed := p.earlier.Handler(hook.PreToolUse)
	locks := request.possibleLocks()
	if installed {
		locks = p.earlier.Locks()
	}
	p.Locks = claudecode.Locks{
		ManagedHooksOnly: !chosen(request.AllowOtherHooks, !locks.ManagedHooksOnly),
		MinimumVersion:   !chosen(request.AllowOldClients, !locks.MinimumVersion),
		ReadRules:        !chosen(request.NoReadRules, !locks.ReadRules),
	}
	if chosen(request.Service, earlier.UsesService()) && machine.OS == platform.Windows {
		return badRequestf("there is no service on Windows: leave out --service")
	}
	if p.binary, err = findBinary(request); err != nil {
		return err
	}
	p.inherited = []string{p.settingsPath}

	// Only a config in the system's folder has its ownership checked, so any other is copied there.
	base := machine.At(machine.Config)
	if request.Config != "" && request.Config != machine.Config {
		base = request.Config
		if _, err := os.Stat(base); err != nil {
			return fmt.Errorf("--config: %w", err)
		}
	} else {
		p.inherited = append(p.inherited, machine.Config)
	}
	p.request.Policies = nil // they go in the config, for the same reason
	err = p.planConfig(machine.Config, base, func(file *configFile) error {
		if len(request.Policies) > 0 {
			file.setList(onMachine(machine, request.Policies), "regohook", "policy")
		}
		// A machine has one service, so an install for one agent keeps what that for another chose.
		served := earlier.UsesService() || file.has("regohook", "socket") && slices.ContainsFunc(request.neighbours(), claudecode.Handler.UsesService)
		if p.Service = chosen(request.Service, served); p.Service && !file.has("regohook", "socket") {
			file.set(machine.Socket, "regohook", "socket")
		} else if !p.Service && served {
			file.remove("regohook", "socket")
		}
		if !file.has("persistence_directory") {
			file.set(machine.StateDir, "persistence_directory")
		}
		return request.Enrolment.edits(file)
	})
	if p.Argv = append(request.hookCommand(p.binary), "--config", machine.Config); p.Service {
		p.Argv[0] = Beside(p.binary, claudecode.ClientProgram)
	}
	if machine.OS == platform.Windows && !machine.IsAbs(p.Config.StateDir) {
		// Another system does not take a Windows path for an absolute one.
		p.Config.Path, p.Config.StateDir = machine.Config, machine.StateDir
	}
	return err
}

func chosen(flag *bool, otherwise bool) bool {
	if flag != nil {
		return *flag
	}
	return otherwise
}

func onMachine(machine platform.Machine, paths []string) []string {
	absolute := localPaths(paths)
	for i, path := range paths {
		if machine.IsAbs(path) {
			absolute[i] = path
		}
	}
	return absolute
}

// checkManaged refuses a live install that rests on anything that a user could have altered.
func (p *Plan) checkManaged() error {
	if err := checkAdministrator(); err != nil {
		return err
	}
	// Writing these anew would hide that a user had written there.
	for _, path := range p.inherited {
		if err := config.CheckProtected(path); err != nil {
			return err
		}
	}
	for _, path := range []string{p.binary, p.Argv[0]} {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("%w: install both programs in one folder, with the package or `sudo make install`", err)
		}
		if err := config.CheckProtected(path); err != nil {
			return fmt.Errorf("%w\nA managed hook must be out of users' reach: install the package, or run `sudo make install`, and use that copy", err)
		}
		if err := CheckPublic(path); err != nil {
			return err
		}
	}
	return nil
}

// prepareState creates the state directory and, on this machine, gives it to its one writer.
func (p *Plan) prepareState(out Reporter) error {
	dir := p.request.Machine.At(p.Config.StateDir)
	if !p.request.Machine.Live() {
		return atomicfile.MakePublicDir(dir)
	}
	// Checked before the owner changes, which would hide that a user had written there.
	if _, err := config.Load(p.Config.Path); err != nil {
		return err
	}
	if err := atomicfile.MakePublicDir(dir); err != nil {
		return err
	}
	owner := "root"
	if p.Service {
		owner = config.ServiceAccount()
		if err := ensureAccount(p.request.Machine, out); err != nil {
			return err
		}
	}
	return giveState(dir, owner)
}
