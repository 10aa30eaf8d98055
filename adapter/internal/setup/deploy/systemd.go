package deploy

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

const (
	unitDir     = "/etc/systemd/system/"
	serviceUnit = "regohook.service"
	syncTimer   = "regohook-sync.timer"
	unitNotice  = "# Written by `regohook install`, which replaces it. Put changes in `systemctl edit`.\n"
)

// hardening leaves a job the network, its own folders and nothing else. The units work from
// systemd 239 on, which passes over the lines that it does not know.
const hardening = `EnvironmentFile=-/etc/regohook/environment
UMask=0022
NoNewPrivileges=yes
CapabilityBoundingSet=
ProtectSystem=strict
ProtectHome=yes
PrivateTmp=yes
PrivateDevices=yes
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
RestrictAddressFamilies=AF_UNIX AF_INET AF_INET6
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
LockPersonality=yes
MemoryDenyWriteExecute=yes
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallErrorNumber=EPERM
`

func systemdUnits() []unit {
	named := func(command, name string, files ...unitFile) unit {
		return unit{
			command: command, files: files, stop: []string{"systemctl", "disable", "--now", name},
			start: [][]string{{"systemctl", "daemon-reload"}, {"systemctl", "enable", "--now", name}},
		}
	}
	return []unit{
		named(serveCommand, serviceUnit,
			unitFile{unitDir + serviceUnit, renderService}, unitFile{"/etc/sysusers.d/regohook.conf", renderSysusers}),
		named(syncCommand, syncTimer,
			unitFile{unitDir + syncTimer, renderTimer}, unitFile{unitDir + "regohook-sync.service", renderSyncService}),
	}
}

func renderService(j job) ([]byte, error) {
	socketDir := path.Dir(j.settings.Socket)
	folder := "ReadWritePaths=" + quoteUnit(socketDir)
	if name, underRun := strings.CutPrefix(socketDir, "/run/"); underRun {
		folder = "RuntimeDirectory=" + quoteUnit(name)
	}
	return fmt.Appendf(nil, unitNotice+`[Unit]
Description=regohook policy service for Claude Code
After=network.target

[Service]
Type=simple
User=%s
Restart=always
RestartSec=2
%s
%s
[Install]
WantedBy=multi-user.target
`, config.ServiceAccountOn(platform.Linux), folder, j.serviceLines()), nil
}

// renderSysusers makes the account at boot, on a machine that receives staged files.
func renderSysusers(job) ([]byte, error) {
	return fmt.Appendf(nil, "u %s - \"regohook policy service\"\n", config.ServiceAccountOn(platform.Linux)), nil
}

func renderSyncService(j job) ([]byte, error) {
	return []byte(unitNotice + `[Unit]
Description=Download regohook's policy bundles
Wants=network-online.target
After=network-online.target

[Service]
Type=oneshot
TimeoutStartSec=5min
` + j.serviceLines()), nil
}

func renderTimer(job) ([]byte, error) {
	return fmt.Appendf(nil, unitNotice+`[Unit]
Description=Download regohook's policy bundles regularly

[Timer]
OnActiveSec=10s
OnUnitInactiveSec=%.0fs
RandomizedDelaySec=30s
AccuracySec=1s

[Install]
WantedBy=timers.target
`, syncInterval.Seconds()), nil
}

func (j job) serviceLines() string {
	words := make([]string, len(j.argv))
	for i, word := range j.argv {
		// systemd expands variables in the arguments, but not in the program's path.
		if words[i] = quoteUnit(word); i > 0 {
			words[i] = strings.ReplaceAll(words[i], "$", "$$")
		}
	}
	state := "ReadWritePaths=" + quoteUnit(j.settings.StateDir)
	if name, underLib := strings.CutPrefix(j.settings.StateDir, "/var/lib/"); underLib {
		state = "StateDirectory=" + quoteUnit(name)
	}
	return "ExecStart=" + strings.Join(words, " ") + "\n" + state + "\n" + hardening
}

// quoteUnit keeps a path one word, with no specifier in it.
func quoteUnit(word string) string {
	word = strings.ReplaceAll(word, "%", "%%")
	if quoted := strconv.Quote(word); quoted != `"`+word+`"` || strings.ContainsAny(word, " ';") {
		return quoted
	}
	return word
}
