package claude.rules.system.commands_test

import data.claude.fired_test as fired

test_schedule if {
	"system.schedule" in fired.bash("crontab -r")
}

test_service[command] if {
	some command in ["systemctl stop nginx", "service start stop", "systemctl start rescue.target"]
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

test_accounts if {
	"system.accounts" in fired.bash("userdel dev")
}

test_defences[command] if {
	some command in [
		"iptables -F",
		"sysctl -w vm.swappiness=1 kernel.randomize_va_space=0",
		"chmod u+s tool",
	]
	"system.defences" in fired.bash(command)
}

test_packages if {
	"system.packages" in fired.bash("apt-get purge python3")
}

test_passes[command] if {
	some command in [
		"service nginx start",
		"systemctl --user restart pipewire",
		"sysctl -w vm.max_map_count=262144",
		"apt-get autoremove -y",
		"chmod g+s shared",
		"crontab -l",
		"systemctl status nginx",
		"kill -9 4242",
		"kill -1 4242",
		"chmod +x tool",
		"ssh web1 sudo systemctl restart nginx",
		"visudo -c",
	]
	fired.bash(command) == set()
}
