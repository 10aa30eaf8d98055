# Programs that reach other machines. An identity file is "list": using a key does not reveal it.

curl:
  traits: overwrites
  flags:
    --url: url
    -o --output -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr: write
    -O --remote-name --remote-name-all: saves
    --output-dir: savedir
    -T --upload-file -K --config: read
    -V: inert
    -E --cert --key --cacert --capath --netrc-file: list
    -d -F -H -w --data --data-ascii --data-binary --data-urlencode --json --form: data
    --header --proxy-header --url-query --variable --write-out: data
    -A -C -e -m -r -x -X -y -Y -z -Q --user-agent --continue-at --referer: text
    --max-time --range --proxy --noproxy --request --connect-timeout: text
    --connect-to --resolve --retry --retry-delay --retry-max-time --max-redirs --max-filesize: text
    --limit-rate --interface --proto --proto-redir --form-string --aws-sigv4: text
    --unix-socket --socks5 --socks5-hostname --ciphers --tls-max --mail-from --mail-rcpt: text
    --data-raw: text
    -u -U -b --user --proxy-user --cookie --oauth2-bearer --pass --tlspassword: secret
  operands: url...
  effects:
    -X=DELETE|-X=delete|--request=DELETE|--request=delete: change
    -X=P*|--request=P*|-T|--upload-file|-F|--form*|--json|-K|--config: change
    -d|--data* !-G|--get: change
    otherwise: read

wget:
  traits: abbreviates saves
  flags:
    -O --output-document: save overwrites
    -P --directory-prefix: savedir
    -o -a --output-file --append-output --save-cookies: write
    -V: inert
    -i --input-file --post-file --body-file --load-cookies --config: read
    --use-askpass: shell
    --spider --quiet --continue: switch
    -U -t -T -w -e -l -A -R -D --user-agent --header --post-data --body-data --method --user: text
    --tries --timeout --wait --referer --execute --ca-certificate: text
    --password --http-password --ftp-password --proxy-password: secret
  operands: url...

aria2c axel fetch lwp-download:
  traits: saves
  flags:
    -o --out --output: save
    -d --dir: savedir
    -x -s -n: text
  operands: url...

http https xh xhs curlie:
  flags:
    -o --output: write
    -A --session: text
    -d --download: saves
    -a --auth: secret
  operands: url data...
  subcommands:
    GET POST PUT PATCH DELETE HEAD OPTIONS get post put patch delete: {}
    "*": {}

lynx w3m links elinks:
  traits: whole-flags
  operands: url...

websocat wscat:
  flags:
    -c: url
    -H: text
  operands: url...

nc ncat netcat:
  flags:
    -e -c --exec --sh-exec: shell
    -p -s -w -i -q -x -X: text
    -o: write
  operands: host
  modes:
    - when: -l --listen
      operands: text
  effects:
    -e|-c|--exec|--sh-exec|--lua-exec: serve-shell

telnet ftp tftp:
  flags:
    -l -u -p -e -c: text
  operands: host

lftp:
  flags:
    -p -e -c: text
    -u: secret
  operands: host

socat:
  traits: whole-flags
  operands: socket...
  effects:
    ... exec:*sh*|system:*: serve-shell

ping ping6 traceroute dig nslookup host whois:
  flags:
    -c -i -W -w -t -p: text
  operands: host
  effects: read

mail mailx mutt sendmail:
  flags:
    -s -c -b -r: text
    -a -A: read
  operands: text

ssh autossh mosh rsh:
  traits: remote opens-shell ssh
  flags:
    -o: setting
    -F: read
    -i: list
    -c -J -l -p -b -B -D -e -I -L -m -O -P -Q -R -S -w -W: text
    -E: write
    -G -V: inert
  operands: host words

scp:
  traits: remote-paths ssh overwrites
  flags:
    -o: setting
    -F: read
    -i: list
    -c -J -l -P -X: text
    -S: shell
    -r: recursive
  operands: read... target

sftp:
  traits: ssh
  flags:
    -o: setting
    -F -b: read
    -i: list
    -c -J -l -P -B -R: text
    -S -D: shell
  operands: host

ssh-copy-id ssh-keyscan:
  traits: ssh
  flags:
    -o: setting
    -F: read
    -i: list
    -c -J -l -p -t: text
  operands: host

rsync:
  traits: remote-paths ssh overwrites
  flags:
    -b --backup --ignore-existing: keeps
    -e --rsh --rsync-path: shell
    -r -a --recursive --archive: recursive
    -n --dry-run --list-only: inert
    --del --delete --delete-before --delete-during --delete-delay --delete-after: prunes
    --delete-excluded: prunes
    --files-from --exclude-from --include-from: read
    --password-file: list
    --log-file: write
    -f -B -T --filter --exclude --include --chmod --chown --bwlimit --port --timeout --link-dest: text
    --backup-dir --suffix --max-size --min-size: text
  operands: read... target
  modes:
    - when: --remove-source-files
      operands: move... target

rclone:
  acts_on: cloud
  traits: recursive remote-paths
  flags:
    --config --exclude --include --transfers: text
    -n --dry-run: inert
  operands: text
  effects:
    purge|delete|sync !-n: destroy
    ls*|cat|size|about|check|tree|version: read
    deletefile|cleanup: destroy
    config show|dump: reveal
    otherwise: change
  subcommands:
    copy copyto:
      operands: read target
    sync:
      traits: prunes
      operands: read target
    move moveto:
      operands: move target
    delete purge:
      operands: delete
    cat:
      operands: read

smbclient rpcclient:
  flags:
    -U --user --password: secret

ldapsearch ldapadd ldapmodify ldapwhoami:
  flags:
    -w: secret

htpasswd:
  modes:
    - when: -n&-b
      operands: text secret
    - when: -b
      operands: write text secret

mosquitto_pub mosquitto_sub:
  flags:
    -P --pw: secret
