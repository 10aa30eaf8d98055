package deploy

import (
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
	"github.com/regohook/regohook/adapter/internal/setup/plist"
)

type launchdJob struct {
	Label             string
	ProgramArguments  []string
	UserName          string `json:",omitempty"`
	RunAtLoad         bool
	KeepAlive         bool   `json:",omitempty"`
	StartInterval     int    `json:",omitempty"`
	StandardErrorPath string `json:",omitempty"`
	Umask             int
}

func launchdUnits() []unit {
	var units []unit
	for _, command := range []string{serveCommand, syncCommand} {
		path := "/Library/LaunchDaemons/" + plist.Prefix + command + ".plist"
		units = append(units, unit{
			command: command, files: []unitFile{{path, renderLaunchd}},
			stop:  []string{"/bin/launchctl", "bootout", "system", path},
			start: [][]string{{"/bin/launchctl", "bootstrap", "system", path}},
		})
	}
	return units
}

func renderLaunchd(j job) ([]byte, error) {
	daemon := launchdJob{Label: plist.Prefix + j.command, ProgramArguments: j.argv, RunAtLoad: true, Umask: 0o022}
	if j.command == serveCommand {
		daemon.UserName, daemon.KeepAlive = config.ServiceAccountOn(platform.MacOS), true
		daemon.StandardErrorPath = j.settings.StateDir + "/serve.log"
	} else {
		daemon.StartInterval = int(syncInterval.Seconds())
	}
	return plist.Marshal(daemon)
}
