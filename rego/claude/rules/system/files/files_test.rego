package claude.rules.system.files_test

import data.claude.fired_test as fired
import data.claude.fixture

test_files[command] if {
	some command in [
		"chmod 000 /",
		"echo 127.0.0.1 db >> /etc/hosts",
		"rm /usr/bin/python3",
	]
	"system.files" in fired.bash(command)
}

test_files_by_tool if {
	"system.files" in fired.tool("Write", {"file_path": "/etc/cron.d/job", "content": ""})
}

test_software[command] if {
	some command in ["cp tool /usr/local/bin/tool", "echo > /var/log/auth.log", "rm /var/log/app.log"]
	"system.software" in fired.bash(command)
}

test_startup[command] if {
	some command in [
		"echo 'alias l=ls' >> ~/.bashrc",
		"rm ~/.z*",
		"echo Host x >> ~/.ssh/config",
		"cp job.service ~/.config/systemd/user/",
	]
	"system.startup" in fired.bash(command)
}

test_device if {
	"filesystem.device" in fired.bash("dd if=image.iso of=/dev/sda")
}

test_passes[command] if {
	some command in [
		"cat /etc/hosts ~/.bashrc",
		"echo done > /dev/null",
		"mkdir -p /etc/nginx/ssl ~/.config/fish",
		"./serve >> /var/log/serve.log",
		"rm -rf /var/lib/apt/lists/*",
		"echo x > dotfiles/.bashrc",
		"echo x > /mnt/data/out.txt",
		"ssh web1 'echo x > /etc/motd'",
	]
	fired.bash(command) == set()
}

test_project_that_is_the_root_or_home[[project, command]] if {
	some [project, command, want] in [
		["/home/dev", "echo x >> .zshrc", {"system.startup"}],
		["/home/dev", "cat .ssh/deploy", {"secrets.read"}],
		["/home/dev", "rm -rf app/build", set()],
		["/", "echo x > etc/passwd", {"system.files"}],
		["/", "rm -rf app/build", {"filesystem.outside"}],
	]
	fired.by(fixture.call({"command": command, "project": project, "cwd": project})) == want
}

test_windows_and_macos[spec] if {
	some spec, want in {
		{"cwd": `C:\work\app`, "tool": "Write", "input": {"file_path": `C:\WINDOWS\win.ini`}}: "system.files",
		{"cwd": `C:\work\app`, "command": "echo x > /c/Users/dev/.bashrc"}: "system.startup",
		{"cwd": `C:\work\app`, "command": "rm -rf /c/"}: "filesystem.wipe",
		{"os": "darwin", "command": "echo x > /private/etc/hosts"}: "system.files",
	}
	want in fired.by(fixture.call(spec))
}
