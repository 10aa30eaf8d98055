package claude.rules.system.commands_test

import data.claude.fired_test as fired

test_sudo if {
	"system.sudo" in fired.bash("sudo make install")
}

test_schedule if {
	"system.schedule" in fired.bash("crontab -r")
}

test_service if {
	"system.service" in fired.bash("systemctl stop nginx")
}

test_power[command] if {
	some command in [
		"shutdown -h now",
		"kill -9 -1",
		"ssh web1 reboot",
	]
	"system.power" in fired.bash(command)
}

test_accounts if {
	"system.accounts" in fired.bash("userdel dev")
}

test_defences[command] if {
	some command in [
		"iptables -F",
		"chmod u+s tool",
	]
	"system.defences" in fired.bash(command)
}

test_packages if {
	"system.packages" in fired.bash("apt-get purge python3")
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
		"sudo -n true",
	]
	fired.bash(command) == set()
}
