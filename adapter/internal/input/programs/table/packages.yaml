# Programs that install and publish packages, and run the programs in them.

npx pnpx bunx:
  ecosystem: npm
  traits: fetches
  flags:
    -p --package: package
    --registry: registry
    -w --workspace --cache: text
    -c --call: shell
    -y -q --yes --no --no-install --quiet --bun: switch
  operands: command
  effects:
    http:*|https:*: run-download

# Not a program: how npm and its kind add packages.
_npm-install:
  ecosystem: npm
  flags:
    --omit --include --cache --before --save-prefix --install-strategy --store-dir --network-timeout: text
    --cpu --os --libc --cache-folder --backend --linker --mode: text
    -E -p: switch
  operands: package...

npm:
  flags:
    -C --prefix: dir
    -w --workspace --tag --access --loglevel --userconfig: text
    --otp: secret
    --registry: registry
  operands: text
  effects:
    publish|unpublish|deprecate: publish registry
    owner|dist-tag rm|remove: publish registry
    config get *_auth*: reveal
    token create: reveal
    test|t|tst: test
    run|run-script test|test:*: test
    ls|list|view|info|show|outdated|search|whoami|why|explain|root|prefix|ping: read
    install|i|ci|add|update|uninstall|remove|rm|link: change packages
    otherwise: run
  subcommands:
    create init:
      like: create-*
      flags:
        --: switch
      operands: text scaffold
    install i in add isntall update up upgrade install-test it:
      like: _npm-install
    ci clean-install publish view info pack:
      ecosystem: npm
    exec x:
      ecosystem: npm
      traits: fetches
      flags:
        -p --package: package
        --cache: text
        -c --call: shell
      operands: command

pnpm:
  flags:
    -C --dir --cwd: dir
    -F --filter --tag --access --reporter: text
    --otp: secret
    --registry: registry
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
    create:
      like: npm create
    add install i update up upgrade:
      like: _npm-install
    publish:
      ecosystem: npm
    dlx:
      like: npx
      modes:
        - when: -c --shell-mode
          operands: words
      flags:
        -c: switch
    exec:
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
  like: pnpm
  effects:
    npm publish: publish registry
    upgrade|up: change packages
  subcommands:
    global:
      subcommands:
        add upgrade:
          like: _npm-install

bun:
  language: javascript
  flags:
    -e -p --eval --print: code
    --cwd: dir
    -F --filter --env-file: text
    --registry: registry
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
    create:
      like: npm create
    add a install i update:
      like: _npm-install
    x:
      like: npx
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
  ecosystem: pypi
  traits: fetches
  flags:
    -p --python --with-requirements --with-editable --extra --group --package --project --env-file: text
    -w --with --from: package
    -i -f --index --index-url --default-index --extra-index-url --find-links: registry
    --directory: dir
  operands: command

uv:
  flags:
    -p --python --with-requirements --with-editable --extra --group --package --project --env-file: text
    -w --with --from: package
    -i -f --index --index-url --default-index --extra-index-url --find-links: registry
    --directory: dir
    --token --password: secret
  operands: text
  effects:
    publish: publish registry
    run http:*|https:*: run-download
  subcommands:
    run:
      ecosystem: pypi
      operands: command
    add:
      like: pip install
      flags:
        --optional --branch --tag --rev --script --marker --bounds: text
    sync lock:
      ecosystem: pypi
    pip:
      subcommands:
        install:
          like: pip install
    tool:
      subcommands:
        install upgrade:
          like: pip install
        run:
          like: uvx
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
    add:
      ecosystem: pypi
      flags:
        -G -E --group --extras --source: text
      operands: package...
    run:
      operands: command
    config:
      operands: text text secret

pipenv rye pixi:
  flags:
    -C --directory: dir
    -e --spec --python: text
  operands: text
  subcommands:
    run:
      operands: command

pipx:
  flags:
    --python --pip-args: text
    --spec: package
    -i --index-url: registry
  operands: text
  subcommands:
    install:
      like: pip install
    run:
      ecosystem: pypi
      traits: fetches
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
    -f --find-links: registry
    -t --target: write
  effects:
    list|show|freeze|check|index|inspect: read
    install|uninstall: change packages
    download|wheel: change files
  subcommands:
    install download wheel:
      ecosystem: pypi
      flags:
        -r --requirement --requirements: read
        -e --editable: package+path
        -i --index-url --extra-index-url: registry
        -d -C --dest --config-settings --prefix --root --platform --python-version --no-binary --only-binary: text
        --trusted-host --proxy --timeout --retries --cache-dir --upgrade-strategy --progress-bar --python: text
      operands: package+path...

gem:
  traits: subcommands
  effects:
    push|yank: publish registry
    list|search|info|env|which: read
    install|uninstall|update: change packages
    fetch|unpack|build: change files
  subcommands:
    install i update fetch:
      ecosystem: gem
      flags:
        -s --source: registry
        -v -i -n -g --version --install-dir --bindir --platform --file: text
      operands: package+path...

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
