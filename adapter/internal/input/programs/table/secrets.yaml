# Password managers and secret stores. Those that serve a deployment act on the cloud.

op:
  acts_on: secrets
  flags:
    --account --vault --format --config --fields --encoding: text
    --session: secret
  operands: text
  effects:
    "* list|ls": read
    whoami|signin|signout|inject|update: read
    vault|user|group|account get: read
    read: reveal
    item|document get: reveal
    item|vault|document|user|group rm|remove: destroy
    otherwise: change
  subcommands:
    run:
      flags:
        --env-file: text
      operands: command

bw rbw bws:
  acts_on: secrets
  flags:
    --session -t --access-token: secret
  effects:
    list|ls|status|sync|lock|unlock|login|logout|generate|encode|config: read
    get|show|export: reveal
    list items: reveal
    secret get|list: reveal
    rm|remove: destroy
    otherwise: change

pass gopass passage:
  acts_on: secrets
  traits: subcommands
  effects:
    $: read
    ls|list|find|search|version|help|audit: read
    init|insert|add|edit|generate|mv|rename|cp|copy|git|sync|setup|config|recipients: change
    rm|remove|delete: destroy
    otherwise: reveal

lpass keepassxc-cli dcli keeper keyring:
  acts_on: secrets
  effects:
    ls|list|status|search|login|logout|sync|db-info: read
    show|get|export|password: reveal
    rm|rmdir|del: destroy
    otherwise: change

security:
  acts_on: secrets
  traits: subcommands
  effects:
    find-*|list-*|show-*|verify-cert|default-keychain|cms: read
    find-*-password -w|-g: reveal
    dump-keychain|export: reveal
    delete-*: destroy
    otherwise: change
  subcommands:
    add-generic-password add-internet-password unlock-keychain create-keychain import:
      flags:
        -w -p -P: secret

secret-tool:
  acts_on: secrets
  traits: subcommands secret-input
  effects:
    lookup|search: reveal
    clear: destroy
    otherwise: change

gpg:
  flags:
    -o --output: write
    -r -u --recipient --homedir: text
    --passphrase: secret
    --passphrase-fd: text secret-input
  effects:
    -k|-K|--list-*|--fingerprint|--verify: read
    --export-secret-keys|--export-secret-subkeys: reveal
    --delete-secret-*: destroy secrets

age:
  flags:
    -o --output: write
    -r --recipient: text

sops:
  modes:
    - when: -d --decrypt
      operands: read...
  effects:
    -d|--decrypt: reveal
    decrypt: reveal

ansible-vault:
  effects:
    view|decrypt: reveal

vault bao:
  like: _verbs
  acts_on: cloud
  traits: subcommands whole-flags
  flags:
    -address -namespace -mount -field -format -method -path: text
  operands: text
  effects:
    secrets|auth disable: destroy
    kv get: reveal
    read: reveal
    print token: reveal
  subcommands:
    login unwrap:
      traits: secret-input
      operands: secret...
    write:
      operands: text secret...
    operator:
      subcommands:
        unseal:
          operands: secret
    kv:
      subcommands:
        put patch:
          operands: text secret...

doppler infisical:
  like: _verbs
  acts_on: cloud
  flags:
    -p -c -e --project --config --env --projectId --path: text
    -t --token: secret
  operands: text
  effects:
    setup|configure: change files
    secrets $ --only-names: read
    secrets $ !--only-names: reveal
    secrets get|download: reveal
    run env|printenv $: reveal
    export: reveal
  subcommands:
    run:
      flags:
        --command: shell
      operands: command
    secrets:
      subcommands:
        set:
          operands: secret...

aws-vault chamber:
  acts_on: secrets
  operands: text
  effects:
    list|list-services|history: read
    read|export|env: reveal
    remove|rm: destroy
    otherwise: change
  subcommands:
    exec:
      operands: text command
    write:
      operands: text text secret
