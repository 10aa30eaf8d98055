package claude.rules.system.sudo_test

import data.claude.fired_test as fired

test_sudo[command] if {
	some command in [
		"sudo make install",
		"sudo -i",
		"sudo tune2fs -l -m 0 /dev/sda1",
		"sudo swapon -v /swapfile",
		"sudo tune2fs -l -f -s 1 /dev/sda1",
		"sudo losetup -l /dev/loop0 disk.img",
		"sudo mdadm /dev/md0 --fail /dev/sda1 --detail",
		"sudo hdparm -I -W0 /dev/sda",
		"sudo kustomize build . -o /opt/app/a.yaml",
		"sudo logrotate -d -l /opt/app/a.log /etc/logrotate.conf",
		"sudo faillock --user ann --res",
		"sudo logrotate -f /etc/logrotate.conf",
		"sudo faillock --user ann --reset",
		"sudo openssl x509 -in a.pem -out /opt/app/a.der",
		"sudo ls; sudo bash",
		"sudo ls; sudo ./setup",
		"sudo sh -c 'ls; echo x > /opt/app/run'",
		"sudo sh -c 'ls; ./unread.sh'",
		"sudo find /opt/app -name '*.old' -exec rm {} +",
		`sudo python3 -c 'import os; os.system("ls"); tidy()'`,
	]
	"system.sudo" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"sudo -l",
		"sudo dpkg -S /usr/sbin/sshd",
		"sudo visudo -cf /etc/sudoers.d/deploy",
		"sudo logrotate -d /etc/logrotate.conf",
		"sudo openssl x509 -in /etc/ssl/certs/a.pem -noout -dates",
		"sudo -n true",
		"sudo systemctl status nginx",
		"sudo dmesg | tail -20 > dmesg.txt",
		"sudo timeout 5 journalctl -u app",
		"sudo sh -c 'cd /root && ls'",
	]
	fired.bash(command) == set()
}
