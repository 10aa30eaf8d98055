# Programs that read, filter and edit text, and the shell's builtins.

hostname:
  operands: text
  effects:
    $ !-F|-b|--file: read
    otherwise: change host

echo:
  operands: text
  effects: read
  output: echoed

# zsh's echo.
print:
  operands: text
  effects: read
  output:
    "!-f": operands

"true false : test [":
  operands: text
  effects: read
  output: nothing

pwd:
  operands: text
  effects: read
  output: working-dir

whoami:
  operands: text
  effects: read
  output: user-name

dirname:
  operands: text
  effects: read
  output:
    "* $": parent-dir

basename:
  operands: text
  effects: read
  output:
    "* $ !-*": base-name

which:
  operands: text
  effects: read
  output:
    "* $ !-*": program-path

"printf [[ sleep seq yes id groups uname uptime tty nproc":
  operands: text
  effects: read

tr:
  operands: text
  effects: read
  output: reshaped

expr whereis type whatis apropos help info locale getconf clear export declare typeset local:
  operands: text
  effects: read

readonly let unset shift shopt alias unalias trap cd pushd popd dirs exit return break continue wait jobs fg bg:
  operands: text
  effects: read

history:
  operands: text
  effects:
    "!-c|-w|-d|-a": read

disown ulimit umask getopts:
  operands: text
  effects: read

printenv:
  operands: text
  effects:
    ... *secret|*token|*password|*_key|key: reveal
    otherwise: read

set:
  traits: plus-flags
  flags:
    -o +o: text
  operands: params
  effects: read

read:
  flags:
    -a -d -i -n -N -p -t -u: text
  operands: text
  effects: read

mapfile readarray:
  flags:
    -c -C -d -n -O -s -u: text
  operands: text
  effects: read

date gdate:
  flags:
    -d -s -v --date --set: text
    -f --file: read
    -r --reference: list
  operands: text
  effects:
    -s|--set: change host
    +*: read
    $: read

hash:
  flags:
    -p: text
  operands: text
  effects: read

mktemp:
  flags:
    -p --suffix: text
    --tmpdir: attached text
  operands: text
  effects: change files
  output: temporary-name

cat:
  traits: prints
  operands: read...
  effects: read

tac nl rev fold fmt expand unexpand pr col column paste join comm most pg:
  operands: read...
  effects: read
  output: reshaped

# When they check a list, they print the names in it.
sum cksum b2sum b3sum md5 md5sum shasum sha1sum sha224sum sha256sum sha384sum sha512sum:
  operands: read...
  effects: read
  output:
    "!-c|--c*": summary

cmp zcat gzcat bzcat xzcat lzcat zstdcat lz4cat zless zmore glow:
  operands: read...
  effects: read

dos2unix uudecode:
  operands: read...
  effects: change files

tsort look pv readelf objdump nm uuencode:
  operands: read...
  effects: read

head tail:
  traits: filters
  flags:
    -n -c -s --lines --bytes --pid --sleep-interval: text
  operands: read...
  effects: read

wc:
  flags:
    --files0-from: read
  operands: list...
  effects: read
  output:
    "!--f*": summary

more:
  flags:
    -n --lines: text
  operands: read...
  effects: read
  output: reshaped

less:
  flags:
    -p -b -h -j -P -t -x -y -z --pattern: text
    -k -T --lesskey-file: read
    -o -O --log-file: write
  operands: read...
  effects: read
  output: reshaped

bat batcat:
  flags:
    -l -r -H --language --line-range --style --theme: text
    --pager: shell
  operands: read...
  effects: read
  output: reshaped

cut:
  flags:
    -b -c -d -f --bytes --characters --delimiter --fields: text
  operands: read...
  effects: read
  output: reshaped

sort:
  traits: abbreviates filters
  flags:
    -k -t -S -T --key --field-separator: text
    -o --output: write
    --files0-from --random-source: read
    --compress-program: shell
  operands: read...
  effects: read

shuf:
  flags:
    -n -i: text
    -o --output: write
  operands: read...
  modes:
    - when: -e --echo
      operands: text
  effects: read
  output: reshaped

uniq:
  traits: filters
  flags:
    -f -s -w: text
  operands: read write
  effects: read

split csplit:
  flags:
    -a -b -C -l -n: text
    --filter: shell
  operands: read
  effects: change files

od:
  flags:
    -t -A -j -N: text
    --address-radix --format --skip-bytes --read-bytes -S: text
  operands: read...
  effects: read
  output: reshaped

strings:
  flags:
    -n -t -e -s: text
  operands: read...
  effects: read
  output: reshaped

hexdump hd:
  flags:
    -n -e -s: text
  operands: read...
  effects: read
  output: reshaped

xxd:
  traits: whole-flags
  flags:
    -c -g -l -s -o -n -cols -len -seek: text
  operands: read write
  effects: read
  output: reshaped

base64 base32 basenc:
  traits: abbreviates
  flags:
    -w -b --wrap: text
    -o --output: write
    --input: read
    --decode: switch
  operands: read...
  effects: read
  output: reshaped

iconv:
  flags:
    -f -t: text
    -o --output: write
  operands: read...
  effects: read
  output: reshaped

diff colordiff:
  like: sdiff
  output: reshaped

sdiff diff3 delta vimdiff:
  flags:
    -U -C -x -I -L -W --exclude --label: text
    -r --recursive: recursive
    --from-file --to-file: read
  operands: read...
  effects: read

patch:
  flags:
    -p -F: text
    -i --input: read
    -o --output: write
    -d --directory: dir
    --dry-run: inert
  operands: write read
  effects: change files

tee sponge:
  traits: tees overwrites
  flags:
    -a --append: keeps
  operands: write...
  effects: read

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
  effects: read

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
  effects: read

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
  effects:
    "!-f|--file": read
    otherwise: run
  output: reshaped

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
  effects:
    "!-f|--file": read
    otherwise: run
  output: reshaped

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
  effects: read
  output: reshaped

yq:
  flags:
    -o -p -I --output-format --input-format: text
  operands: text path...
  modes:
    - when: -i --inplace --in-place
      operands: text write...
  effects: read
  output: reshaped

# As in python -m json.tool.
json.tool:
  flags:
    --indent: text
  operands: read write
  effects: read
  output: reshaped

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
  effects: run

man:
  flags:
    -P --pager: shell
  operands: text
  effects: read

rga ast-grep semgrep codespell:
  effects:
    "!-U|-i|-w|--update-all|--interactive|--autofix|--write-changes": read
