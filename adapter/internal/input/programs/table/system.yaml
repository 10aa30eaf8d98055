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
    otherwise: run

codex gemini:
  traits: subcommands
  flags:
    -m --model -c --config -p --prompt --profile --disable --enable: text
  operands: text
  effects:
    --disable|--dangerously-bypass-hook-trust: change agent
    mcp add: change agent
    features disable: change agent
    extensions install|link: change agent
    otherwise: run

regohook regohook-client:
  traits: subcommands
  flags:
    --agent --config --policy --scope --root --tool --input --event: text
  operands: text
  effects:
    uninstall|approve|hook: weaken regohook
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
    -l|--list|-d|--dump|-J|--json: read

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
    -l|--list: read
    "* print $": read
    "* print free|all|list|devices $": read

hdparm:
  effects:
    --security-erase*|--trim-sector-ranges*|--write-sector: destroy disk
    -I|-i|-C: read

fsck e2fsck resize2fs tune2fs losetup: {}

swapon:
  effects:
    -s|--summary|--show: read

fstrim:
  effects:
    -n: read
    otherwise: change disk

mdadm:
  effects:
    --zero-superblock|--create|-C: destroy disk
    -D|-E|-Q|--detail|--examine|--query: read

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
    destroy|rollback -n: read
    list|status|get|iostat|history: read

btrfs:
  traits: subcommands
  effects:
    sub*|device del*|remove: destroy disk
    "* show|list|df|usage|status|stats": read

cryptsetup:
  traits: subcommands secret-input
  effects:
    luksformat|erase|lukserase|lukskillslot|luksremovekey: destroy disk
    status|luksdump: read

diskutil:
  traits: subcommands
  effects:
    erase*|zerodisk|randomdisk|secureerase|partitiondisk|reformat: destroy disk
    apfs delete*|erase*: destroy disk
    list|info: read

nvme:
  traits: subcommands
  effects:
    format|sanitize|delete-ns: destroy disk
    list|smart-log|id-*: read

dmsetup:
  traits: subcommands
  effects:
    remove|remove_all|wipe_table: destroy disk

tmutil:
  traits: subcommands
  effects:
    delete*|disable: destroy backups

lsblk:
  flags:
    -o: text
  operands: list...
  effects: read

blkid findmnt lsof:
  flags:
    -o -i -p: text
  operands: list...
  effects: read

smartctl:
  flags:
    -o -i -p: text
  operands: list...
  effects:
    "!-t|-s|-o|-S|-X|--test|--smart|--set": read

fuser:
  flags:
    -o -i -p: text
  operands: list...
  effects:
    -k|--kill: change processes
    otherwise: read

mount:
  flags:
    -t -o: text
  effects:
    $ !-a|--all: read
    otherwise: change host

umount:
  flags:
    -t -o: text
  effects:
    -a|--all: disrupt host

systemctl:
  acts_on: services
  traits: subcommands
  flags:
    -t -p -H -M -n -o -s --type --property --state --signal: text
    --host --machine --root --lines --output --job-mode --kill-whom --preset-mode: text
  operands: text
  effects:
    stop|kill|enable|disable|mask|link|edit|isolate|set-default: disrupt services
    reboot|poweroff|halt|kexec|suspend|hibernate|rescue|emergency: disrupt host
    stop|kill|disable|mask ... *regohook*: weaken regohook
    start|restart|try-restart|reload-or-restart: start services
    status|show|cat|help|is-*|list-*|get-default|show-environment: read
    $: read
    otherwise: change

systemd-analyze:
  traits: subcommands
  operands: text
  effects:
    time|blame|critical-chain|plot|dot|dump|verify|security|calendar|timespan|timestamp|cat-config|unit-paths: read
    $: read

loginctl timedatectl hostnamectl localectl:
  traits: subcommands
  flags:
    -t -p -H -M -n -o -s --type --property --state --signal: text
  operands: text
  effects:
    status|show*|list-*: read
    $: read
    otherwise: change host

launchctl:
  traits: subcommands
  effects:
    load|unload|bootstrap|bootout|enable|disable|remove|submit: disrupt services
    unload|bootout|disable|remove ... *regohook*: weaken regohook
    list|print*|blame: read services

defaults:
  traits: subcommands
  effects:
    read*|domains|find: read
    otherwise: change host

supervisorctl pm2:
  traits: subcommands
  effects:
    status|list|ls|l|logs|tail|show|describe|info|jlist|pid: read services
    otherwise: change services

keyctl:
  traits: subcommands

ufw:
  traits: subcommands
  effects:
    disable|reset: weaken host
    status|show|version: read
    app list|info: read
    otherwise: change host

nft:
  traits: subcommands
  effects:
    flush|delete: weaken host
    list|describe: read
    otherwise: change host

ip:
  traits: whole-flags
  flags:
    -n: text
  operands: text
  effects:
    "* $": read
    "* show|list|ls|get|sh|s": read
    otherwise: change host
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
    --rotate|--flush|--sync|--setup-keys|--update-catalog|--relinquish-var: change host
    otherwise: read

crontab:
  flags:
    -u: text
  operands: read
  effects:
    "!-l": change schedule
    otherwise: read schedule

kill:
  traits: whole-flags
  flags:
    -s -n: text
  operands: text
  effects:
    1 !-0|-l: disrupt host
    -9=-1|-KILL=-1|-SIGKILL=-1|-TERM=-1|-15=-1|KILL=-1|--=-1: disrupt host
    -0|-l|-L: read
    otherwise: change processes

killall:
  flags:
    -u -s --signal: text
    -HUP -INT -QUIT -KILL -TERM -USR1 -USR2 -STOP -CONT -SIGHUP -SIGINT -SIGKILL -SIGTERM -SIGUSR1 -SIGUSR2: switch
  operands: text
  effects:
    init|systemd|launchd|sshd|.: disrupt host
    -u|-U|--user !-f|-x|-l: disrupt host
    "*regohook*": weaken regohook
    "!-0|-l|--list": change processes
    otherwise: read

pkill:
  like: killall
  flags:
    -U -g -P: text

pgrep pidof:
  flags:
    -u -U -g -P -s --signal: text
  operands: text
  effects: read

ps top iotop free getent htop pstree vmstat iostat mpstat pidstat sar w who last lastb lastlog netstat:
  operands: text
  effects: read

lslogins lsipc lsfd lsirq dumpe2fs findfs systemd-cgls systemd-cgtop systemd-delta systemd-detect-virt:
  operands: text
  effects: read

logrotate:
  flags:
    -s --state -l --log: write
  operands: list...
  effects:
    -d|--debug !-l|--log: read

run-parts:
  flags:
    --test --list: inert

unattended-upgrade unattended-upgrades:
  effects: change packages

apt-mark:
  traits: subcommands
  operands: text
  effects:
    show*: read packages
    otherwise: change packages

chage:
  operands: text
  effects:
    -l|--list: read accounts

faillock:
  operands: text
  effects:
    "!--r*": read accounts

groupadd:
  operands: text
  effects: change host

service rc-service:
  operands: text
  effects:
    "* start|restart": start services
    "* stop": disrupt services
    "* status": read services
    --status-all: read services

sysctl:
  operands: text
  effects:
    -w|--write: weaken host
    ... *=*: weaken host
    -p|--load|--system: change host
    otherwise: read

shutdown:
  flags:
    -h: switch
  operands: text
  effects:
    "!-c|-k": disrupt host

reboot halt poweroff:
  flags:
    -h: switch
  operands: text
  effects: disrupt host

passwd useradd userdel usermod groupdel chsh:
  flags:
    --password: secret
    --stdin: secret-input
  operands: text
  effects:
    "!-S|--status|--check": change accounts
    otherwise: read accounts

iptables ip6tables iptables-legacy iptables-nft:
  operands: text
  effects:
    -F|--flush|-X|-P|--policy|-A|--append|-I|--insert|-D|--delete: weaken host
    -L|-S|-C|--list*|--check: read
    -Z|--zero: change host

lvremove vgremove lvreduce:
  effects:
    "!-t|--test": destroy disk

restic borg kopia:
  effects:
    forget|prune|delete !-n: destroy backups
    forget|prune|delete -n: read
    snapshot delete: destroy backups
    snapshots|list|ls|info|stats|diff: read backups

killall5:
  effects: disrupt host

init telinit:
  effects:
    0|1|6: disrupt host

visudo:
  modes:
    - when: -c --check
      flags:
        -f --file: list
      operands: list...
  effects:
    "!-c|--check": change accounts
    otherwise: read accounts

adduser deluser gpasswd sysadminctl:
  effects:
    "!-S|--status|--check": change accounts
    otherwise: read accounts

chpasswd:
  traits: secret-input
  effects:
    "!-S|--status|--check": change accounts

dscl:
  effects:
    -delete|-create|-passwd: change accounts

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
    -l|-s: read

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
    -Q*|--query: read packages

dpkg:
  modes:
    - when: -S --search
      operands: text
  effects:
    -r|-P|--remove|--purge: destroy packages
    -l|-L|-s|-S|-V|-C|--list*|--status|--search|--verify|--audit|--get-selections|--print-*: read packages

rpm:
  effects:
    -e|--erase !--test: destroy packages
    -q*|--query|-V: read packages

firewall-cmd:
  operands: text
  effects:
    --state|--list-*|--get-*|--query-* !--add*|--remove*|--set*|--reload: read
    otherwise: change host

dmesg:
  operands: text
  effects:
    -c|-C|-D|-E|-n|--clear|--read-clear|--console-*: change host
    otherwise: read

lscpu lspci lsusb lsmod lshw lsmem lsns lslocks lsb_release dmidecode modinfo sensors iptables-save:
  operands: text
  effects: read

getenforce sestatus aa-status ausearch aureport getcap pvs vgs lvs pvdisplay vgdisplay lvdisplay:
  effects: read

sw_vers system_profiler ioreg vm_stat locate tldr pydoc:
  effects: read

ss:
  operands: text
  effects:
    -K|--kill|-D|--diag: change host
    otherwise: read

nvidia-smi:
  operands: text
  effects:
    $ !-r|-pl|-pm|-ac|-lgc|--gpu-reset|--power-limit|--persistence-mode: read

nginx apachectl apache2ctl httpd sshd:
  effects:
    -t|-T|-v|-V !-s|-k: read
    configtest|status: read

trash-empty:
  effects: destroy backups

gio:
  effects:
    trash --empty: destroy backups

wg fail2ban-client resolvectl networkctl certbot nmcli chronyc bootctl coredumpctl:
  operands: text
  effects:
    show|status|list|certificates|query|statistics|tracking|sources|info: read
    "* show|status|list $": read

pmset:
  operands: text
  effects:
    -g: read
    otherwise: change host

ethtool:
  operands: text
  effects:
    "* $ !-r|-p|-t|--negotiate|--identify|--test|--reset": read

tcpdump:
  flags:
    -i -c -s: text
    -r: read
    -w: write
    -z: shell
  operands: text
  effects: read
