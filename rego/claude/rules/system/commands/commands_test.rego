package claude.rules.system.commands_test

import data.claude.rules.fired_test as fired

test_sudo[command] if {
	some command in [
		"sudo make install",
	]
	"system.sudo" in fired.bash(command)
}

test_schedule[command] if {
	some command in [
		"crontab -r",
	]
	"system.schedule" in fired.bash(command)
}

test_service[command] if {
	some command in [
		"systemctl stop nginx",
	]
	"system.service" in fired.bash(command)
}

test_power[command] if {
	some command in [
		"shutdown -h now",
		"kill -9 -1",
		"ssh web1 reboot",
	]
	"system.power" in fired.bash(command)
}

test_accounts[command] if {
	some command in [
		"userdel dev",
	]
	"system.accounts" in fired.bash(command)
}

test_defences[command] if {
	some command in [
		"iptables -F",
		"chmod u+s tool",
	]
	"system.defences" in fired.bash(command)
}

test_packages[command] if {
	some command in [
		"apt-get purge python3",
	]
	"system.packages" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"sudo -l",
		"crontab -l",
		"systemctl status nginx",
		"kill -9 4242",
		"kill -1 4242",
		"chmod +x tool",
		"ssh web1 sudo systemctl restart nginx",
	]
	fired.bash(command) == set()
}
