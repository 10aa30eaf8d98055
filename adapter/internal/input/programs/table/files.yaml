# Programs that list, copy, pack and remove files.

ls dir vdir exa eza lsd:
  traits: here
  flags:
    -I -w --ignore: text
    -R --recursive: recursive
  operands: list...
  effects: read
  output:
    $ !-l: entries

du:
  traits: recursive here
  flags:
    -d --max-depth --exclude: text
    -B -t -X --block-size --threshold --exclude-from: text
  operands: list...
  effects: read

tree:
  traits: recursive here
  flags:
    -L -I -P --max-depth --exclude: text
    -o: write
  operands: list...
  effects: read

ncdu dust:
  traits: recursive here
  flags:
    -L -I -P -d --max-depth --exclude: text
    -o: write
  operands: list...
  effects: read

stat:
  flags:
    -c --format --printf: text
  operands: list...
  effects: read

file:
  flags:
    -f --files-from: read
  operands: list...
  effects: read

realpath:
  operands: list...
  effects: read
  output:
    "* $ !--relative*": absolute-path

readlink:
  operands: list...
  effects: read
  output:
    "* $ -f": absolute-path

df lsattr getfacl namei mountpoint:
  operands: list...
  effects: read

find gfind bfs:
  traits: whole-flags finds
  operands: text
  effects:
    -delete: destroy files
    -fprint*|-fls: change files
    otherwise: read

fd fdfind:
  traits: recursive feeds
  flags:
    -e -t -d -E -S -j --extension --type --max-depth --exclude: text
    -x -X --exec --exec-batch: command
  operands: text list...
  effects: read

rm grm srm:
  traits: abbreviates
  flags:
    -r -R --recursive: recursive
    --force --dir --verbose --interactive --no-preserve-root --preserve-root --one-file-system: switch
  operands: delete...

rmdir unlink:
  operands: delete...

rimraf del-cli trash trash-put:
  traits: packaged recursive
  operands: delete...

shred wipe:
  traits: overwrites
  flags:
    -n -s --iterations --size: text
    --random-source: read
  operands: write...
  modes:
    - when: -u --remove
      operands: write+delete...

truncate:
  traits: overwrites
  flags:
    -s --size: text
    -r --reference: list
  operands: write...

fallocate:
  traits: overwrites
  flags:
    -s -l -o --size --length --offset: text
    -r --reference: list
  operands: write...

touch:
  flags:
    -d -t --date: text
    -r --reference: list
  operands: write...

mkdir mkfifo:
  flags:
    -m --mode: text
  operands: write...

mknod:
  flags:
    -m --mode: text
  operands: write

cp gcp ditto:
  traits: abbreviates overwrites
  flags:
    --backup: attached text keeps
    -n -i -b --no-clobber --interactive: keeps
    -t --target-directory: into
    -S --suffix: text
    --force --no-target-directory: switch
    -r -R -a --recursive --archive: recursive
  operands: read... target
  modes:
    - when: -t --target-directory
      operands: read...
    - when: -s --symbolic-link
      operands: link... target

mv gmv:
  traits: abbreviates overwrites
  flags:
    --backup: attached text keeps
    -n -i -b --no-clobber --interactive: keeps
    -t --target-directory: into
    -S --suffix: text
    --force --no-target-directory: switch
  operands: move... target
  modes:
    - when: -t --target-directory
      operands: move...

install:
  traits: abbreviates overwrites
  flags:
    -b: keeps
    -t --target-directory: into
    -S --suffix -m -o -g --mode --owner --group: text
    --force --no-target-directory --strip: switch
    --strip-program: shell
  operands: read... target
  modes:
    - when: -d --directory
      operands: write...
    - when: -t --target-directory
      operands: read...

ln link:
  traits: abbreviates
  flags:
    -f: overwrites
    -t --target-directory: into
    -S --suffix: text
    --force --no-target-directory --symbolic: switch
  operands: read... target
  modes:
    - when: -s&-t --symbolic&--target-directory
      operands: link...
    - when: -s --symbolic
      operands: link... target
    - when: -t --target-directory
      operands: read...

rename:
  operands: text path...

dd dcfldd:
  traits: overwrites
  flags:
    if: read
    of: write
  operands: text

chmod:
  traits: abbreviates
  flags:
    -R --recursive: recursive
    --reference: list
  operands: text mode...
  modes:
    - when: --reference -r -w -x -X -s -t
      operands: mode...
  effects:
    "+s|a+s|ug+s|u+*s*|*,u+s|4755|4777|6755|6777": weaken host

chown chgrp chcon chflags:
  traits: abbreviates
  flags:
    -R --recursive: recursive
    --reference: list
    --from: text
    -h: switch
  operands: text mode...
  modes:
    - when: --reference
      operands: mode...

chattr:
  flags:
    -R: recursive
  operands: text mode...
  modes:
    - when: -i -a
      operands: mode...

setfacl:
  flags:
    -R --recursive: recursive
    -m -x --modify --remove --set: text
    -M -X: read
    --test: inert
  operands: mode...

setcap:
  operands: text mode...
  effects: weaken host

tar gtar bsdtar:
  traits: bare-flags abbreviates recursive
  flags:
    -f --file -T -X --files-from --exclude-from: read
    -C --directory: dir
    -b -H -N --exclude --strip-components --transform --owner --group: text
    -F -I --info-script --new-volume-script --use-compress-program --to-command --rsh-command: shell
    --checkpoint: attached text
    --checkpoint-action: setting
    --create --append --update --extract --list --remove-files: switch
  operands: text
  modes:
    - when: --remove-files
      flags:
        -f --file: write
      operands: read+delete...
    - when: -c -r -u --create --append --update
      flags:
        -f --file: write
      operands: read...
    - when: -O --to-stdout
      operands: text
    - when: -x --extract
      flags:
        -C --directory: write
      operands: text
  effects:
    -t|--list: read
    otherwise: change files

zip:
  flags:
    -r -R --recursive: recursive
    -x -i -b: text
    -TT --unzip-command: shell
    -P --password: secret
  operands: write read...
  modes:
    - when: -m --move
      operands: write read+delete...

unzip:
  flags:
    -d: write
    -x: text
    -P: secret
  operands: read
  effects:
    -l|-t|-v|-p|-Z: read
    otherwise: change files

7z 7za 7zz rar unrar:
  traits: recursive
  flags:
    -p: attached secret
  operands: read
  effects:
    l|t: read
    otherwise: change files
  subcommands:
    a u:
      operands: write read...

zstd unzstd:
  traits: unpacks
  flags:
    -r --recursive: recursive
    -T: text
    -o: write
  operands: read+write...
  modes:
    - when: -c -t -l -k --stdout --test --list --keep
      operands: read...

gzip gunzip pigz bzip2 bunzip2 xz unxz lzma lz4 brotli compress uncompress:
  traits: unpacks
  flags:
    -r --recursive: recursive
    -S -T: text
    -o: write
  operands: read+write...
  modes:
    - when: -c -t -l -k --stdout --test --list --keep
      operands: read...

cpio:
  flags:
    -F -O: write
    -I: read
    -H: text

openssl:
  traits: subcommands whole-flags
  flags:
    -in -inkey -key -kfile: read
    -out -keyout: write
    -connect: host
    -iv -subj -days -newkey: text
    -k -K -pass -passin -passout -password -hmac: secret
  operands: text
  effects:
    x509|crl -noout !-out|-CA|-CAcreateserial|-writerand: read
    verify|version: read
  subcommands:
    passwd:
      flags:
        -1 -5 -6 -apr1: switch
        -salt: text
        -stdin: secret-input
      operands: secret...

ssh-keygen:
  flags:
    -f: write
    -t -b -C -R -F -E -m: text
    -N -P: secret
  operands: text
  modes:
    - when: -l -y -e -F
      flags:
        -f: list
      operands: text
  effects:
    -l|-F !-R|-H|-p|-c|-A|-s|-k: read

ssh-add:
  flags:
    -t -E: text
  operands: list...
