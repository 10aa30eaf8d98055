# Programs that install and publish packages, and run the programs in them.

npx pnpx bunx:
  flags:
    -p -w --package --workspace --registry --cache: text
    -c --call: shell
    -y -q --yes --no --no-install --quiet --bun: switch
  operands: command
  effects:
    http:*|https:*: run-download

npm:
  flags:
    -C --prefix: dir
    -w --workspace --registry --tag --access --loglevel --userconfig: text
    --otp: secret
  operands: text
  effects:
    publish|unpublish|deprecate: publish registry
    owner|dist-tag rm|remove: publish registry
    config get *_auth*: reveal
    test|t|tst: test
    run|run-script test|test:*: test
    ls|list|view|info|show|outdated|search|whoami|why|explain|root|prefix|ping: read
    install|i|ci|add|update|uninstall|remove|rm|link: change packages
    otherwise: run
  subcommands:
    exec x:
      flags:
        -p -w --package --workspace --registry --cache: text
        -c --call: shell
      operands: command

pnpm:
  flags:
    -C --dir --cwd: dir
    -F --filter --registry --tag --access --reporter: text
    --otp: secret
  operands: text
  effects:
    publish|unpublish|deprecate: publish registry
    owner|dist-tag rm|remove: publish registry
    config get *_auth*: reveal
    test|t|test:*: test
    run test|test:*: test
    ls|list|view|info|outdated|why: read
    install|i|add|update|remove|rm|link: change packages
    otherwise: run
  subcommands:
    exec dlx:
      flags:
        -p --package: text
      operands: command
      modes:
        - when: -c --shell-mode
          operands: words
    run:
      operands: tool
    workspace:
      operands: text tool
    "*":
      operands: tool

yarn:
  flags:
    -C --dir --cwd: dir
    -F --filter --registry --tag --access --reporter: text
    --otp: secret
  operands: text
  effects:
    publish: publish registry
    npm publish: publish registry
    test|test:*: test
    run test|test:*: test
    list|info|outdated|why: read
    install|add|upgrade|up|remove|link: change packages
    otherwise: run
  subcommands:
    exec dlx:
      flags:
        -p --package: text
      operands: command
      modes:
        - when: -c --shell-mode
          operands: words
    run:
      operands: tool
    workspace:
      operands: text tool
    "*":
      operands: tool

bun:
  language: javascript
  flags:
    -e -p --eval --print: code
    --cwd: dir
    -F --filter --env-file: text
  operands: text
  effects:
    publish|unpublish|deprecate: publish registry
    owner|dist-tag rm|remove: publish registry
    config get *_auth*: reveal
    test: test
    run test|test:*: test
    install|i|add|update|remove|rm|link: change packages
    otherwise: run
  subcommands:
    x:
      flags:
        -p --package: text
      operands: command
    exec:
      operands: shell
    run:
      operands: tool
    "*":
      operands: tool

corepack:
  operands: text
  subcommands:
    enable disable prepare install use up pack: {}
    "*":
      operands: command

uvx:
  flags:
    -p -w --python --with --with-requirements --with-editable --from --extra --group --package: text
    --project --index --index-url --env-file: text
    --directory: dir
  operands: command

uv:
  flags:
    -p -w --python --with --with-requirements --with-editable --from --extra --group --package: text
    --project --index --index-url --env-file: text
    --directory: dir
    --token --password: secret
  operands: text
  effects:
    publish: publish registry
    run http:*|https:*: run-download
  subcommands:
    run:
      operands: command
    tool:
      subcommands:
        run:
          operands: command
    publish:
      flags:
        -t -p: secret

poetry pdm hatch:
  flags:
    -C --directory: dir
    -e --spec --python: text
    --password: secret
  operands: text
  effects:
    publish|unpublish: publish registry
  subcommands:
    run:
      operands: command
    config:
      operands: text text secret

pipenv rye pixi pipx:
  flags:
    -C --directory: dir
    -e --spec --python: text
  operands: text
  subcommands:
    run:
      operands: command

conda mamba micromamba:
  flags:
    -n -p -c --name --prefix --channel: text
    --cwd: dir
  operands: text
  subcommands:
    run:
      operands: command

bundle bundler composer:
  operands: text
  subcommands:
    exec:
      operands: command

venv virtualenv:
  flags:
    -p --python --prompt: text
  operands: text

pip:
  traits: subcommands
  flags:
    -r -c --requirement --constraint: read
    -i --index-url --extra-index-url: url
    -t --target: write
  effects:
    list|show|freeze|check|index|inspect: read
    install|uninstall: change packages

gem:
  traits: subcommands
  effects:
    push|yank: publish registry
    list|search|info|env|which: read
    install|uninstall|update: change packages

twine:
  traits: subcommands
  flags:
    -p --password: secret
  effects:
    upload: publish registry

flit:
  traits: subcommands
  effects:
    publish|unpublish: publish registry

pod:
  traits: subcommands
  effects:
    trunk push|delete: publish registry

nuget:
  traits: subcommands
  flags:
    -ApiKey -apikey -Password: secret
  effects:
    push|delete: publish registry

brew port snap flatpak winget choco scoop:
  traits: subcommands
  effects:
    list|ls|info|search|find|show|outdated|deps|leaves|doctor|changes|installed: read packages
    services list|info: read services
    install|upgrade|update|refresh|reinstall|uninstall|remove: change packages

apt apt-get aptitude dnf yum zypper apk:
  acts_on: packages
  traits: subcommands
  flags:
    -o -t -c: text
  operands: text
  effects:
    remove|purge|autoremove|erase|del !-s|--simulate: destroy
    list|show|search|info|policy|depends|rdepends|provides|repolist|check-update|changelog|why: read
    -s|--simulate: read
    otherwise: change

lerna changeset vsce ovsx jsr:
  traits: subcommands packaged
  flags:
    --scope --ignore --concurrency: text
  operands: text
  effects:
    publish|unpublish: publish registry

turbo nx:
  traits: subcommands packaged
  flags:
    -F --filter --concurrency: text
    --cwd: dir
  operands: text

semantic-release:
  traits: subcommands packaged
  operands: text
  effects:
    "!-d": publish registry

goreleaser:
  effects:
    release !--snapshot|--skip*: publish registry

release-it publish-module:
  effects:
    "!-d": publish registry

sbt:
  effects:
    ... publish|publishplugins|publishsigned|publish*central*|publish*repository: publish registry

apt-cache apt-file dpkg-query:
  operands: text
  effects:
    update|gencaches: change packages
    otherwise: read packages
