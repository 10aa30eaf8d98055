# Programs that run another command.

command:
  traits: same-shell
  flags:
    -v -V: inert
  operands: command
  output:
    "* $ -v": program-path

builtin noglob nocorrect:
  traits: same-shell
  operands: command

repeat:
  traits: same-shell
  operands: text command

eval:
  traits: same-shell
  operands: words

source .:
  traits: same-shell
  language: shell
  operands: script params

exec:
  flags:
    -a: text
    -c: clean-env
  operands: command

env genv:
  traits: abbreviates assigns
  flags:
    -C --chdir: dir
    -S --split-string: words
    -u --unset: text clean-env
    "- -i --ignore-environment": clean-env
    -a -P --argv0: text
  operands: command

cross-env-shell:
  traits: assigns packaged
  operands: words

cross-env:
  traits: assigns packaged
  operands: command

dotenv dotenvx env-cmd:
  traits: packaged
  flags:
    -e -f -v -c: text
  operands: text
  subcommands:
    run:
      operands: command
    "*":
      operands: command

sudo doas sudo-rs run0 pkexec gsudo:
  traits: assigns clean-env
  flags:
    -u -g -h -p -C -R -r -t -T -U --user --group --host --prompt --role --type --chroot: text
    -D --chdir: dir
    -l --list: inert
    -s -i --shell --login: opens-shell
    -A -b -E -H -k -n -P --askpass --background --preserve-env --set-home --non-interactive: switch
    -S --stdin: secret-input
    -a -c --auth-type --login-class --close-from --command-timeout --other-user: text
  operands: command
  modes:
    - when: -e --edit
      operands: read+write...
  effects: elevate

su:
  like: runuser
  effects: elevate

runuser:
  traits: clean-env opens-shell
  flags:
    -c --command --session-command: shell
    -s -g -G -u --shell --user --group: text
    "-": switch
  operands: text
  modes:
    - when: -u --user
      operands: command

sg:
  flags:
    -c: shell
  operands: text words

gosu su-exec setuidgid chpst:
  operands: text command

chroot:
  traits: opens-shell
  flags:
    --userspec --groups: text
  operands: text command

nsenter:
  traits: opens-shell
  flags:
    -t -S -G -R --target --setuid --setgid --map-user --map-group --propagation: text
    --map-users --map-groups --setgroups --monotonic --boottime: text
    -a -f -i -m -n -p -u -U --all --fork --mount --net --pid --user --map-root-user: switch
    -w --wd: attached dir
    -W --wdns: text
    -r --root: attached text
  operands: command

unshare:
  traits: opens-shell
  flags:
    -t -S -G -R --target --setuid --setgid --root --map-user --map-group --propagation: text
    --wd: dir
    -w: dir
    --map-users --map-groups --setgroups --monotonic --boottime: text
    -a -f -i -m -n -p -r -u -U --all --fork --mount --net --pid --user --map-root-user: switch
  operands: command

prlimit:
  flags:
    --reuid --regid --groups --inh-caps --bounding-set --pid: text
    -o -p --output: text
  operands: command

setpriv:
  flags:
    --reuid --regid --groups --inh-caps --bounding-set --pid: text
    --ambient-caps --apparmor-profile --egid --euid --pdeathsig --rgid --ruid --securebits --selinux-label: text
  operands: command

bwrap:
  flags:
    --bind --ro-bind --dev-bind --symlink --setenv: text text
    --dev --proc --tmpfs --dir --chdir --unsetenv --uid --gid --hostname: text
    --bind-try --dev-bind-try --ro-bind-try --bind-fd --ro-bind-fd --bind-data --ro-bind-data --file --chmod: text text
    --add-seccomp-fd --args --argv0 --block-fd --cap-add --cap-drop --exec-label --file-label --info-fd: text
    --json-status-fd --lock-file --mqueue --overlay-src --perms --pidns --remount-ro --ro-overlay --seccomp: text
    --size --sync-fd --tmp-overlay --userns --userns-block-fd --userns2: text
  operands: command

sandbox-exec:
  flags:
    -f -p -n -D: text
  operands: command

systemd-run:
  traits: clean-env
  flags:
    -u -p -M --unit --property --description --slice --uid --gid --on-calendar --on-active: text
    -E --setenv: env
    --working-directory: dir
  operands: command
  effects:
    --on-*: change schedule
    otherwise: run

busybox toybox coreutils nohup setsid chronic unbuffer fakeroot firejail eatmydata torsocks tsocks:
  operands: command

dbus-run-session dbus-launch catchsegv valgrind tini dumb-init ifne pkgx winpty rlwrap cpulimit:
  operands: command

shx:
  traits: packaged
  operands: command

time gtime:
  flags:
    -f --format: text
    -o --output: write
  operands: command

timeout gtimeout:
  traits: abbreviates
  flags:
    -s -k --signal --kill-after: text
  operands: text command

nice:
  traits: abbreviates
  flags:
    -n --adjustment: text
  operands: command

ionice:
  flags:
    -c -n -p --class --classdata: text
    -P -u --pid --pgid --uid: text
  operands: command

stdbuf gstdbuf:
  traits: abbreviates
  flags:
    -i -o -e --input --output --error: text
  operands: command

chrt:
  flags:
    -D -P -T --sched-deadline --sched-period --sched-runtime: text
  operands: text command

taskset faketime switch_root envdir setlock:
  operands: text command

# The architecture may be left out when there is a flag, so the command is then the first or the second operand.
setarch:
  operands: text command
  modes:
    - when: >-
        -3 -B -F -I -L -R -S -T -X -Z -v --3gb --4gb --32bit --addr-compat-layout --addr-no-randomize --fdpic-funcptrs
        --mmap-page-zero --read-implies-exec --short-inode --sticky-timeouts --uname-2.6 --verbose --whole-seconds
      operands: command command

linux32 linux64 i386 x86_64 uname26 setpgid:
  operands: command

# The context is either the first operand or given in parts.
runcon:
  flags:
    -u -r -t -l --user --role --type --range: text
  operands: text command
  modes:
    - when: -c -u -r -t -l --compute --user --role --type --range
      operands: command

choom:
  flags:
    -n -p --adjust --pid: text
  operands: command

uclampset:
  flags:
    -m -M -p --pid: text
  operands: command

enosys:
  flags:
    -s -i --syscall --ioctl: text
  operands: command

pipesz:
  flags:
    -s -f -n --set --file --fd: text
  operands: command

aa-exec:
  flags:
    -p -n --profile --namespace: text
  operands: command

systemd-cat:
  flags:
    -t -p --identifier --priority --stderr-priority: text
  operands: command

systemd-socket-activate:
  flags:
    -l --listen --fdname: text
    -E --setenv: env
  operands: command

numactl:
  flags:
    -N -m -C -i: text
  operands: command

caffeinate:
  flags:
    -t -w: text
  operands: command

arch xcrun:
  traits: whole-flags
  flags:
    -arch -sdk --sdk: text
    -f --find: inert
  operands: command

proxychains:
  flags:
    -f: text
  operands: command

xvfb-run:
  flags:
    -n -s -e -f --server-args --server-num: text
  operands: command

sshpass:
  flags:
    -d -P: text
    -f: read
    -p: secret
    -e: switch
  operands: command

ssh-agent:
  flags:
    -a -t -E: text
  operands: command

strace:
  flags:
    -e -p -s -u -a -b -E -I -O -P -S -X: text
    -o --output: write
    -U --attach --columns --detach-on --env --interruptible --string-limit --trace-path --user: text
  operands: command

ltrace:
  flags:
    -a -A -D -e -F -l -n -p -s -u -w -x --align --config --debug --indent --library: text
    -o --output: write
  operands: command

dtruss:
  flags:
    -e -p -s -u -a -b -E -I -O -P -S -X: text
    -o --output: write
  operands: command

gdb lldb:
  traits: whole-flags
  flags:
    -ex -x -o -p: text
    --args: command

perf:
  operands: text
  subcommands:
    stat record trace:
      flags:
        -e -F -p -r: text
        -o: write
      operands: command

flock:
  traits: opens-shell
  flags:
    -w -E --timeout --wait: text
    -c --command: shell
    --conflict-exit-code: text
  operands: path command

script:
  traits: opens-shell
  flags:
    -c --command: shell
    -B -I -O -T --log-in --log-io --log-out --log-timing: write
    -E -m -o --echo --logging-format --output-limit: text
  operands: write command

watch:
  flags:
    -n -q --interval: text
  operands: words
  modes:
    - when: -x --exec
      operands: command

entr:
  operands: command
  modes:
    - when: -s
      operands: words

watchexec:
  flags:
    -e -w -i -f --exts --watch --ignore --filter: text
  operands: words

nodemon:
  traits: packaged
  language: javascript
  flags:
    -x --exec: shell
    -w -e -i -d -r --watch --ext --ignore --delay --require --config --signal: text
  operands: script params
  modes:
    - when: -x --exec
      operands: path...

concurrently:
  traits: packaged
  flags:
    -n -c -p -s --names --prefix-colors --success: text
  operands: shell...

hyperfine:
  flags:
    -w -r -m -M -n --warmup --runs --export-json --export-markdown: text
    -p -s -c --prepare --setup --cleanup: shell
  operands: shell...

at batch:
  language: shell
  flags:
    -f: script
    -q -t: text
    -l -c -r -d: inert
  operands: text
  effects:
    "* !-l|-c": change schedule

screen:
  flags:
    -S -c -p -T -t -h -Logfile: text
    -ls -list -r -X: inert
  operands: command

tmux:
  traits: flags-first
  flags:
    -L -S -f: text
    -c: shell
  operands: text
  effects:
    ls|list-*|capture-pane|has-session|show*: read
    otherwise: run
  subcommands:
    new-session new new-window neww split-window splitw respawn-pane respawn-window run-shell run display-popup popup pipe-pane:
      flags:
        -s -n -t -x -y -F -l -p: text
        -e: env
        -c: dir
      operands: words
    send-keys send:
      flags:
        -t -N: text
      operands: shell

xargs gxargs:
  traits: abbreviates feeds
  flags:
    -I -J: placeholder
    -i --replace: attached placeholder
    -a --arg-file: read
    -e -l --eof --max-lines: attached text
    -d -E -L -n -P -R -s -S --delimiter --max-args --max-procs --max-chars --process-slot-var: text
    --null: switch
    -0 -r -t -p -o -x --no-run-if-empty --verbose: switch
  operands: command

parallel:
  traits: feeds
  flags:
    -I: placeholder
    -a --arg-file: read
    --dry-run: inert
    -j -P -n -N -L -S -d -C --jobs --max-args --sshlogin --colsep --delay --timeout --retries: text
    --halt --joblog --results --workdir --tagstring --env: text
  operands: words

direnv:
  operands: text
  subcommands:
    exec:
      operands: text command

mise rtx:
  flags:
    -C --cd: dir
    -E -j --env --jobs: text
  operands: text
  subcommands:
    exec x:
      flags:
        -c --command: shell
        -C --cd: dir
        --: command

nvm:
  operands: text
  subcommands:
    exec:
      operands: text command

volta:
  operands: text
  subcommands:
    run:
      flags:
        --node --npm --yarn --pnpm --env: text
      operands: command

systemd-inhibit cgexec proot daemonize retry trickle nocache:
  flags:
    --what --who --why --mode -g -r -b -w -d -t -u -c -e -o -p: text
  operands: command

asdf rbenv pyenv nodenv goenv fnm:
  operands: text
  subcommands:
    exec:
      operands: command

rustup:
  operands: text
  subcommands:
    run:
      operands: text command

nix-shell:
  flags:
    --run --command: shell
  operands: text

nix:
  operands: text
  subcommands:
    develop shell:
      flags:
        -c --command: command

devbox:
  operands: text
  subcommands:
    run:
      flags:
        -p -c -e -s --project --config --env --env-file --service: text
        --command: shell
      operands: command
