package programs

// systemPrograms manage disks, services, accounts and processes.
var systemPrograms = []program{
	{names: "mke2fs mkfs.ext2 mkfs.ext3 mkfs.ext4", flags: "-t|-L|-b|-U|-O|-E|-m|-i= -n:inert", operands: "write..."},
	{names: "mkfs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs", flags: "-t|-L|-b|-U|-O|-E|-m|-i|--type|--label=", operands: "write..."},
	{names: "wipefs", flags: "-t|-O= -o|--offset= -n|--no-act:inert", operands: "list...", modes: []mode{{when: "-a -o --all --offset", operands: "write..."}}},
	{names: "blkdiscard", flags: "-o|-l|-p=", operands: "write..."},
	{names: "fdisk gdisk cfdisk sfdisk", flags: "-n|--no-act:inert -N|-X=", operands: "write",
		modes: []mode{{when: "-l -d -J -s -V -F --list --dump --json --verify --list-free", operands: "list..."}}},
	{names: "sgdisk", flags: "-d|-n|-t|-c|-i= -P|--pretend:inert", operands: "write", modes: []mode{{when: "-p -v --print --verify", operands: "list"}}},
	{names: "parted hdparm fsck e2fsck resize2fs tune2fs losetup mdadm swapon swapoff", operands: "path..."},
	{names: "badblocks", operands: "list", modes: []mode{{when: "-w", operands: "write"}}},
	{names: "pvcreate pvremove", flags: "-t|--test|--longhelp:inert", operands: "write..."},
	{names: "lvm zfs zpool btrfs cryptsetup diskutil nvme dmsetup tmutil", operands: "path...", traits: hasSubcommands},
	{names: "lsblk blkid findmnt smartctl lsof fuser", flags: "-o|-i|-p=", operands: "list..."},
	{names: "mount umount", flags: "-t|-o=", operands: "path..."},

	{names: "systemctl loginctl timedatectl hostnamectl", flags: "-t|-p|-H|-M|-n|-o|-s|--type|--property|--state|--signal=", traits: hasSubcommands},
	{names: "launchctl defaults security ufw nft supervisorctl pm2 keyctl pass secret-tool", operands: "path...", traits: hasSubcommands},
	{names: "ip", flags: "-n=", traits: wholeFlags, subcommands: []program{{names: "netns", subcommands: []program{{names: "exec", operands: "text command"}}}}},
	{names: "journalctl", flags: "-u|-n|-p|-o|--unit|--since|--until="},
	{names: "crontab", flags: "-u=", operands: "read"},
	{names: "kill", flags: "-s|-n=", traits: wholeFlags},
	{names: "pkill killall pgrep", flags: "-u|-U|-g|-P|-s|--signal="},
	{names: "ps top free service sysctl shutdown reboot halt poweroff passwd useradd userdel usermod groupadd groupdel chsh iptables getent"},
}
