# Programs that read, filter and edit text, and the shell's builtins.

"echo printf true false : test [ [[ sleep seq yes pwd whoami id groups hostname uname uptime tty nproc basename":
  operands: text

dirname expr tr which whereis type whatis apropos help info locale getconf clear export declare typeset local:
  operands: text

readonly let unset shift shopt alias unalias trap cd pushd popd dirs exit return break continue wait jobs fg bg:
  operands: text

disown ulimit umask history getopts:
  operands: text

printenv:
  operands: text
  effects:
    ... *secret|*token|*password|*_key: reveal

set:
  traits: plus-flags
  flags:
    -o +o: text
  operands: params

read:
  flags:
    -a -d -i -n -N -p -t -u: text
  operands: text

mapfile readarray:
  flags:
    -c -C -d -n -O -s -u: text
  operands: text

date gdate:
  flags:
    -d -s -v --date --set: text
    -f --file: read
    -r --reference: list
  operands: text

hash:
  flags:
    -p: text
  operands: text

mktemp:
  flags:
    -p --suffix: text
    --tmpdir: attached text
  operands: text

cat:
  traits: prints
  operands: read...

tac nl rev fold fmt expand unexpand pr col column paste join comm cmp sum cksum b2sum md5 md5sum shasum sha1sum:
  operands: read...

sha224sum sha256sum sha384sum sha512sum zcat gzcat bzcat xzcat lzcat zstdcat lz4cat zless zmore most pg glow:
  operands: read...

tsort look pv dos2unix readelf objdump nm uuencode uudecode:
  operands: read...

head tail:
  traits: filters
  flags:
    -n -c -s --lines --bytes --pid --sleep-interval: text
  operands: read...

wc:
  flags:
    --files0-from: read
  operands: list...

less more:
  flags:
    -p -b -h -j -P -t -x -y -z --pattern: text
    -k -T --lesskey-file: read
    -o -O --log-file: write
  operands: read...

bat batcat:
  flags:
    -l -r -H --language --line-range --style --theme: text
    --pager: shell
  operands: read...

cut:
  flags:
    -b -c -d -f --bytes --characters --delimiter --fields: text
  operands: read...

sort:
  traits: abbreviates filters
  flags:
    -k -t -S -T --key --field-separator: text
    -o --output: write
    --files0-from --random-source: read
    --compress-program: shell
  operands: read...

shuf:
  flags:
    -n -i: text
    -o --output: write
  operands: read...
  modes:
    - when: -e --echo
      operands: text

uniq:
  traits: filters
  flags:
    -f -s -w: text
  operands: read write

split csplit:
  flags:
    -a -b -C -l -n: text
    --filter: shell
  operands: read

strings od hexdump hd:
  flags:
    -n -t -e -A -j -N -s: text
  operands: read...

xxd:
  traits: whole-flags
  flags:
    -c -g -l -s -o -n -cols -len -seek: text
  operands: read write

base64 base32 basenc:
  traits: abbreviates
  flags:
    -w -b --wrap: text
    -o --output: write
    --input: read
    --decode: switch
  operands: read...

iconv:
  flags:
    -f -t: text
    -o --output: write
  operands: read...

diff colordiff sdiff diff3 delta vimdiff:
  flags:
    -U -C -x -I -L -W --exclude --label: text
    -r --recursive: recursive
    --from-file --to-file: read
  operands: read...

patch:
  flags:
    -p -F: text
    -i --input: read
    -o --output: write
    -d --directory: dir
    --dry-run: inert
  operands: write read

tee sponge:
  traits: tees overwrites
  flags:
    -a --append: keeps
  operands: write...

grep egrep fgrep ggrep zgrep bzgrep xzgrep ugrep pcregrep:
  traits: searches filters
  flags:
    -A -B -C -m -e --regexp --after-context --before-context --context --max-count -d -D: text
    --exclude --exclude-dir --label: text
    -f --file: read
    --include: include
    -r -R --recursive --dereference-recursive: recursive
  operands: text read...
  modes:
    - when: -e -f --regexp --file
      operands: read...

rg ag ack:
  traits: recursive searches
  flags:
    -A -B -C -m -e --regexp --after-context --before-context --context --max-count -t -T -j -M -r: text
    -E -d -G --type --type-not --type-add --replace --max-depth --sort --color --max-columns: text
    -f --file: read
    -g --glob --iglob: include
    --pre: shell
    --files: here
  operands: text read...
  modes:
    - when: --files
      operands: list...
    - when: -e -f --regexp --file
      operands: read...

sed gsed:
  traits: abbreviates
  language: sed
  flags:
    -e --expression: code
    -f --file: script
    -i -I --in-place: attached suffix
    -l: text
  operands: code read...
  modes:
    - when: -e&-i -e&--in-place --expression&-i --expression&--in-place -f&-i -f&--in-place
      operands: write...
    - when: -i -I --in-place
      operands: code write...
    - when: -e -f --expression --file
      operands: read...

awk gawk mawk nawk:
  language: awk
  flags:
    -F -v -i --field-separator --assign --include: text
    -f --file: script
    -e --source: code
  operands: code read...
  modes:
    - when: -i --include
      operands: code write...
    - when: -f -e --file --source
      operands: read...

jq gojq jaq:
  flags:
    --arg --argjson: text text
    --slurpfile --rawfile: text read
    --indent -L: text
    -f --from-file: read
  operands: text read...
  modes:
    - when: --args --jsonargs
      operands: text
    - when: -f --from-file
      operands: read...

yq:
  flags:
    -o -p -I --output-format --input-format: text
  operands: text path...
  modes:
    - when: -i --inplace --in-place
      operands: text write...

sd:
  operands: text text write...

vi vim nvim ex nano pico emacs ed micro hx sudoedit:
  flags:
    -c --cmd --eval: text
    -u -S: read
  operands: read+write...

view code cursor subl open xdg-open:
  flags:
    -a -c: text

man:
  flags:
    -P --pager: shell
  operands: text
