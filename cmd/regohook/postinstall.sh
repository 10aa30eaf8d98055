#!/bin/sh
# Run by the .deb and the .rpm. Hooks pass over a service of another version, so it is restarted.
if [ -d /run/systemd/system ] && systemctl is-active --quiet regohook.service; then
	systemctl restart regohook.service
fi
