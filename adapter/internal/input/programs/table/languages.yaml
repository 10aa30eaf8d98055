# Shells, interpreters and compilers.

sh bash rbash dash ash zsh ksh mksh pdksh posh yash hush csh tcsh fish:
  traits: plus-flags
  language: shell
  flags:
    -o +o -O +O: text
    --rcfile --init-file: script
    --command: shell
    -n --no-execute: inert
  operands: script params
  modes:
    - when: -c
      operands: shell params
    - when: -s
      operands: params

python pypy py ipython:
  language: python
  flags:
    -c: code
    -m: command
    -W -X: text
    -V: inert
  operands: script params
  modes:
    - when: -c
      operands: params
  effects:
    "*manage.py flush|reset_db": reset database
    "*manage.py migrate * zero": reset database
    "*manage.py shell ... *.objects.all*.delete*": reset database
    "*manage.py migrate|loaddata|createsuperuser !--plan|--check": change database
    "*manage.py showmigrations|sqlmigrate|dumpdata|inspectdb|check": read database
    "*manage.py test": test
    otherwise: run

node nodejs:
  language: javascript
  flags:
    -e -p -pe --eval --print: code
    -r -C --require --import --loader --conditions --env-file --input-type --tsconfig --run: text
    -c --check -v: inert
  operands: script params
  modes:
    - when: -e -p -pe --eval --print
      operands: params
    - when: --test
      operands: path...
  effects:
    --test: test
    otherwise: run

tsx ts-node zx:
  traits: packaged
  language: javascript
  flags:
    -e -p -pe --eval --print: code
    -r -C --require --import --loader --conditions --env-file --input-type --tsconfig: text
    -c --check: inert
  operands: script params
  modes:
    - when: -e -p -pe --eval --print
      operands: params
    - when: --test
      operands: path...

deno:
  operands: text
  effects:
    publish: publish registry
    run http:*|https:*: run-download
    test: test
    otherwise: run
  subcommands:
    eval:
      language: javascript
      operands: code params
    run:
      language: javascript
      flags:
        -c --config: text
      operands: script params

ruby jruby irb:
  language: ruby
  flags:
    -e: code
    -r -I: text
    -C: dir
    -i -F -W: attached text
    -c: inert
  operands: script params
  modes:
    - when: -e&-i -E&-i
      operands: write...
    - when: -e&-n -e&-p -E&-n -E&-p
      operands: read...
    - when: -e -E
      operands: path...

perl:
  language: perl
  flags:
    -e -E: code
    -I: text
    -i -M -m -F -C -x: attached text
  operands: script params
  modes:
    - when: -e&-i -E&-i
      operands: write...
    - when: -e&-n -e&-p -E&-n -E&-p
      operands: read...
    - when: -e -E
      operands: path...

php:
  language: php
  flags:
    -r -R -B -E: code
    -f: script
    -d -c -t: text
    -S: text inert
    -l -v -m -i: inert
  operands: script params
  modes:
    - when: -r -R -f
      operands: params
  effects:
    ... migrate:fresh|migrate:reset|migrate:refresh|db:wipe|doctrine:database:drop|doctrine:schema:drop: reset database
    "*artisan|*console migrate|migrate:rollback|db:seed|doctrine:migrations:migrate|doctrine:fixtures:load !--pretend": change database
    "*artisan test": test
    "*phpunit|*pest": test
    otherwise: run

lua luajit:
  language: lua
  flags:
    -e: code
    -l: text
  operands: script params

R Rscript:
  language: r
  flags:
    -e: code
    -f --file: script
  operands: script params

julia:
  language: julia
  flags:
    -e -E --eval: code
  operands: script params

osascript:
  language: applescript
  flags:
    -e: code
    -l -s: text
  operands: script params

expect tclsh wish:
  language: tcl
  flags:
    -c: code
    -f: script
  operands: script params

go:
  traits: subcommands whole-flags
  flags:
    -C: dir
    -o: write
    -run -bench -tags -ldflags -gcflags -count -timeout -p: text
    -exec -toolexec: shell
  effects:
    test: test
    version|list|doc|vet|help: read
    env !-w|-u: read
    run|generate|tool: run
    otherwise: change files
  subcommands:
    get install:
      ecosystem: go
      operands: package+path...
    run:
      ecosystem: go
      operands: package+path path...

cargo:
  traits: subcommands whole-flags plus-flags
  flags:
    -p -j -F -Z --package --features --target --bin --manifest-path --config --registry: text
    --color: text
    --token: secret
  operands: text
  effects:
    publish|yank !-n: publish registry
    release -x|--execute: publish registry
    test|t|nextest|bench: test
    metadata|tree|search|version: read
    run|r: run
    otherwise: change files
  subcommands:
    add install binstall:
      ecosystem: cargo
      flags:
        --git --index: registry
        --version --vers --path --branch --tag --rev --root --rename --profile --example: text
      operands: package...
    login:
      operands: secret

dotnet:
  traits: subcommands
  effects:
    nuget push|delete: publish registry
    ef database drop: reset database
    ef database update 0: reset database
    test: test
    ef database update: change database
  subcommands:
    nuget:
      flags:
        -k -sk -p --api-key --symbol-api-key --password: secret
    user-secrets:
      subcommands:
        set:
          operands: text secret

swift bazel:
  traits: subcommands
  effects:
    test: test

mix:
  traits: subcommands
  effects:
    hex.publish: publish registry
    ecto.drop|ecto.reset: reset database
    test: test
    ecto.migrate|ecto.rollback|ecto.create: change database

flutter dart:
  traits: subcommands
  effects:
    pub publish: publish registry
    test: test
  subcommands:
    create:
      like: create-*

java javac xcodebuild ffmpeg:
  traits: whole-flags

mvn mvnw:
  traits: whole-flags
  effects:
    ... deploy|release:perform: publish registry
    ... test|verify: test
    ... flyway:clean|liquibase:dropall: reset database
    ... flyway:migrate|liquibase:update: change database

gradle gradlew:
  traits: whole-flags
  effects:
    ... publish|publishplugins|publishsigned|publish*central*|publish*repository: publish registry
    ... test|check|*:test|*unittest|integrationtest: test
    ... flywayclean: reset database
    ... flywaymigrate: change database

gcc cc clang g++ c++ clang++ rustc:
  traits: whole-flags
  flags:
    -o: write
    -I -L -D -l -x: text
