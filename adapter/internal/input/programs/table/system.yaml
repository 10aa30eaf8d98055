# Disks, services, accounts and processes.

claude:
  traits: subcommands
  flags:
    --model --settings --permission-mode --setting-sources --append-system-prompt --system-prompt: text
    --output-format --mcp-config: text
  operands: text
  effects:
    --bare|--safe-mode|--setting-sources: change agent
    config set|add|remove: change agent
    mcp add*: change agent
    plugin install|enable: change agent

regohook regohook-client:
  traits: subcommands
  flags:
    --config --policy --scope --root --tool --input --event: text
  operands: text
  effects:
    uninstall: weaken regohook
    install !--print|--root: weaken regohook

mke2fs mkfs.ext2 mkfs.ext3 mkfs.ext4:
  flags:
    -t -L -b -U -O -E -m -i: text
    -n: inert
  operands: write...
  effects:
    ... /dev/*|$*: destroy disk

mkfs mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs:
  flags:
    -t -L -b -U -O -E -m -i --type --label: text
  operands: write...
  effects:
    ... /dev/*|$*: destroy disk

wipefs:
  flags:
    -t -O -o --offset: text
    -n --no-act: inert
  operands: list...
  modes:
    - when: -a -o --all --offset
      operands: write...
  effects:
    -a|--all|-o|--offset !-n|--no-act: destroy disk

blkdiscard:
  flags:
    -o -l -p: text
  operands: write...
  effects:
    ... /dev/*|$*: destroy disk

fdisk gdisk cfdisk sfdisk:
  flags:
    -n --no-act: inert
    -N -X: text
  operands: write
  modes:
    - when: -l -d -J -s -V -F --list --dump --json --verify --list-free
      operands: list...
  effects:
    ... /dev/* !-l|--list|-d|--dump|-J|--json|-s|-n|--no-act|-V|--verify|-F: destroy disk

sgdisk:
  flags:
    -d -n -t -c -i: text
    -P --pretend: inert
  operands: write
  modes:
    - when: -p -v --print --verify
      operands: list
  effects:
    -Z|-z|--zap|--zap-all|-o|--clear|-d|--delete: destroy disk

parted:
  effects:
    ... mklabel|mktable|mkpart|rm|resizepart: destroy disk

hdparm:
  effects:
    --security-erase*|--trim-sector-ranges*|--write-sector: destroy disk

fsck e2fsck resize2fs tune2fs losetup swapon: {}

mdadm:
  effects:
    --zero-superblock|--create|-C: destroy disk

swapoff:
  effects:
    -a|--all: disrupt host

badblocks:
  operands: list
  modes:
    - when: -w
      operands: write
  effects:
    -w: destroy disk

pvcreate pvremove:
  flags:
    -t --test --longhelp: inert
  operands: write...
  effects:
    "!-t|--test": destroy disk

lvm:
  traits: subcommands
  effects:
    lvremove|vgremove|pvremove|lvreduce|pvcreate !-t|--test: destroy disk

zfs zpool:
  traits: subcommands
  effects:
    destroy|labelclear|rollback !-n: destroy disk

btrfs:
  traits: subcommands
  effects:
    sub*|device del*|remove: destroy disk

cryptsetup:
  traits: subcommands
  effects:
    luksformat|erase|lukserase|lukskillslot|luksremovekey: destroy disk

diskutil:
  traits: subcommands
  effects:
    erase*|zerodisk|randomdisk|secureerase|partitiondisk|reformat: destroy disk
    apfs delete*|erase*: destroy disk

nvme:
  traits: subcommands
  effects:
    format|sanitize|delete-ns: destroy disk

dmsetup:
  traits: subcommands
  effects:
    remove|remove_all|wipe_table: destroy disk

tmutil:
  traits: subcommands
  effects:
    delete*|disable: destroy backups

lsblk blkid findmnt smartctl lsof fuser:
  flags:
    -o -i -p: text
  operands: list...

mount:
  flags:
    -t -o: text

umount:
  flags:
    -t -o: text
  effects:
    -a|--all: disrupt host

systemctl:
  traits: subcommands
  flags:
    -t -p -H -M -n -o -s --type --property --state --signal: text
  operands: text
  effects:
    start|stop|restart|kill|enable|disable|mask|link|edit|isolate|set-default: disrupt services
    reboot|poweroff|halt|kexec|suspend|hibernate|rescue|emergency: disrupt host
    stop|kill|disable|mask ... *regohook*: weaken regohook

loginctl timedatectl hostnamectl:
  traits: subcommands
  flags:
    -t -p -H -M -n -o -s --type --property --state --signal: text
  operands: text

launchctl:
  traits: subcommands
  effects:
    load|unload|bootstrap|bootout|enable|disable|remove|submit: disrupt services
    unload|bootout|disable|remove ... *regohook*: weaken regohook

defaults supervisorctl pm2 keyctl:
  traits: subcommands

security:
  traits: subcommands
  effects:
    find-*-password -w|-g: reveal
    dump-keychain|export: reveal

ufw:
  traits: subcommands
  effects:
    disable|reset: weaken host

nft:
  traits: subcommands
  effects:
    flush|delete: weaken host

pass:
  traits: subcommands
  effects:
    get|show|export: reveal

secret-tool:
  traits: subcommands
  effects:
    lookup|search: reveal

ip:
  traits: whole-flags
  flags:
    -n: text
  operands: text
  subcommands:
    netns:
      subcommands:
        exec:
          operands: text command

journalctl:
  flags:
    -u -n -p -o --unit --since --until: text
  operands: text
  effects:
    --vacuum-*: weaken host

crontab:
  flags:
    -u: text
  operands: read
  effects:
    "!-l": change schedule

kill:
  traits: whole-flags
  flags:
    -s -n: text
  operands: text
  effects:
    1 !-0|-l: disrupt host
    -9=-1|-KILL=-1|-SIGKILL=-1|-TERM=-1|-15=-1|KILL=-1|--=-1: disrupt host

pkill killall:
  flags:
    -u -U -g -P -s --signal: text
  operands: text
  effects:
    init|systemd|launchd|sshd|.: disrupt host
    -u|-U|--user !-f|-x|-l: disrupt host
    "*regohook*": weaken regohook

pgrep:
  flags:
    -u -U -g -P -s --signal: text
  operands: text

ps top free groupadd getent:
  operands: text

service:
  operands: text
  effects:
    "* start|stop|restart": disrupt services

sysctl:
  operands: text
  effects:
    -w|--write: weaken host

shutdown:
  operands: text
  effects:
    "!-c|-k": disrupt host

reboot halt poweroff:
  operands: text
  effects: disrupt host

passwd useradd userdel usermod groupdel chsh:
  operands: text
  effects:
    "!-S|--status|--check": change accounts

iptables:
  operands: text
  effects:
    -F|--flush|-X|-P|--policy|-A|--append|-I|--insert|-D|--delete: weaken host

lvremove vgremove lvreduce:
  effects:
    "!-t|--test": destroy disk

restic borg kopia:
  effects:
    forget|prune|delete !-n: destroy backups
    snapshot delete: destroy backups

rc-service:
  effects:
    "* start|stop|restart": disrupt services

killall5:
  effects: disrupt host

init telinit:
  effects:
    0|1|6: disrupt host

adduser deluser chpasswd gpasswd visudo sysadminctl:
  effects:
    "!-S|--status|--check": change accounts

dscl:
  effects:
    -delete|-create|-passwd: change accounts

ip6tables:
  effects:
    -F|--flush|-X|-P|--policy|-A|--append|-I|--insert|-D|--delete: weaken host

setenforce:
  effects:
    0|permissive: weaken host

csrutil:
  effects:
    disable: weaken host

spctl:
  effects:
    --master-disable|--global-disable: weaken host

auditctl:
  effects:
    -D|-e=0: weaken host

pfctl:
  effects:
    -d|-F: weaken host

modprobe:
  effects:
    -r|--remove: weaken host

insmod rmmod:
  effects: weaken host

pacman:
  effects:
    -R*|--remove: destroy packages

dpkg:
  effects:
    -r|-P|--remove|--purge: destroy packages

rpm:
  effects:
    -e|--erase !--test: destroy packages
