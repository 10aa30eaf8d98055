# The commands of cmd.exe, and the tools of Windows.

cmd:
  traits: slash-flags
  language: cmd
  flags:
    /c /k: words
  operands: text

wsl:
  flags:
    -d -u --distribution --user --cd: text
    -e --exec: command
  operands: words
  effects:
    --unregister: destroy disk

del erase rd:
  traits: slash-flags
  flags:
    /s: recursive
  operands: delete...

copy xcopy:
  traits: slash-flags overwrites
  flags:
    /s /e: recursive
  operands: read target

robocopy:
  traits: slash-flags recursive
  flags:
    /mir /purge: prunes
    /l: inert
  operands: read target

move ren:
  traits: slash-flags overwrites
  operands: move target

icacls takeown attrib:
  traits: slash-flags
  flags:
    /t /r /s: recursive
    /f: mode
  operands: mode

reg:
  traits: subcommands slash-flags
  operands: text
  effects:
    add|delete hklm*|hkey_local_machine*|*\run|*\runonce: weaken host

schtasks:
  traits: subcommands slash-flags
  operands: text
  effects:
    /create|/change|/delete: change schedule

sc:
  traits: subcommands slash-flags
  operands: text
  effects:
    create|delete|config|stop: disrupt services

net:
  traits: subcommands slash-flags
  operands: text
  effects:
    user|localgroup /add|/delete: change accounts
  subcommands:
    user:
      operands: text secret

vssadmin:
  traits: subcommands slash-flags
  operands: text
  effects:
    delete: destroy backups

taskkill tskill:
  traits: subcommands slash-flags
  operands: text
  effects: change processes

wmic:
  traits: subcommands slash-flags
  operands: text
  effects:
    process ... delete|terminate: change processes
    shadowcopy ... delete: destroy backups

bcdedit:
  traits: subcommands slash-flags
  operands: text
  effects:
    /set|/delete|/deletevalue|/import: weaken host

diskpart:
  effects: destroy disk

format format.com:
  effects:
    "*:": destroy disk

wbadmin:
  effects:
    delete: destroy backups

runas:
  effects: elevate

netsh:
  effects:
    advfirewall set ... off: weaken host

wevtutil:
  effects:
    cl|clear-log: weaken host

tasklist systeminfo ipconfig:
  traits: slash-flags
  operands: text
  effects:
    "!/release|/renew|/flushdns": read

setx:
  traits: slash-flags
  operands: text secret

cmdkey:
  acts_on: secrets
  effects:
    ... /delete*: destroy
    ... /list*: read
    otherwise: change
