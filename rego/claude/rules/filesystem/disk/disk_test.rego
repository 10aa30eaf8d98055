package claude.rules.filesystem.disk_test

import data.claude.fired_test as fired

test_disk[command] if {
	some command in [
		"mkfs.ext4 /dev/sdb1",
		"zfs destroy tank/data",
		"diskutil eraseDisk APFS Blank disk2",
	]
	"filesystem.disk" in fired.bash(command)
}

test_backups if {
	"filesystem.backups" in fired.bash("restic forget --prune latest")
}

test_passes[command] if {
	some command in [
		"mkfs.ext4 disk.img",
		"fdisk -l /dev/sda",
		"zfs destroy -n tank/data",
	]
	fired.bash(command) == set()
}
