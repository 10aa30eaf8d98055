package claude.rules.system.files

_core := {
	"/bin", "/boot", "/etc", "/lib", "/lib32", "/lib64", "/proc", "/sbin", "/sys", "/system", "/usr", "/var/at",
	"/var/spool", "/library/launchagents", "/library/launchdaemons", "c:/windows",
}

_software := {
	"/applications", "/opt/homebrew", "/usr/local", "/var/lib", "/var/log", "c:/program files", "c:/programdata",
}

_harmless := {"/proc/self/fd", "/proc/sys/vm/drop_caches", "/usr/src", "/var/lib/apt/lists"}

_sensitive := `^/etc/(apparmor|audit|cron|(default/)?grub|ld\.so\.pre|pam|polkit|profile|security|selinux|ssh|sudoers)`

# Each is matched against an access and a path, as in "write /etc/nginx/nginx.conf".
_kinds_of_work := {
	"configure applications": `^\w+ /etc/[^/]+/`,
	"install software": `^(write|mode) /(applications|opt/homebrew|usr/local|usr/share|usr/lib/python[^/]*)(/|$)`,
	"give a service its files": `^mode /var/(lib|log)/`,
}

# These are prefixes.
_devices := {
	"/dev/sd", "/dev/hd", "/dev/vd", "/dev/xvd", "/dev/nvme", "/dev/mmcblk", "/dev/disk", "/dev/rdisk", "/dev/md",
	"/dev/dm-", "/dev/mapper/", "/dev/loop", "/dev/nbd", "/dev/mtd", "/dev/zvol/", "/dev/block/", "/dev/root",
	"/dev/mem", "/dev/kmem", "/dev/port", "//./physicaldrive",
}

# These are relative to a home directory.
_startup := {
	".bashrc", ".bash_profile", ".bash_login", ".bash_logout", ".bash_aliases", ".profile", ".zshrc", ".zshenv",
	".zprofile", ".zlogin", ".zlogout", ".kshrc", ".cshrc", ".tcshrc", ".xinitrc", ".xprofile",
	".pam_environment", ".gitconfig", ".config/git/config", ".ssh/authorized_keys", ".ssh/config",
	".oh-my-zsh/custom", ".bashrc.d", ".config/zsh", ".config/fish",
	".config/autostart", ".config/environment.d", ".config/systemd", ".local/share/systemd", ".config/powershell",
	"library/launchagents", "documents/powershell", "documents/windowspowershell",
	"appdata/roaming/microsoft/windows/start menu/programs/startup",
}
