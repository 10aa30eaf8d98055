# Database clients, and the tools that migrate schemas.

psql pgcli:
  acts_on: database
  target: postgres
  language: sql
  flags:
    -h --host: host
    -d --dbname: aim
    -p -U --port --username -v -P -F -R --set --variable: text
    -c --command: code
    -f --file: script
    -o --output: write
    -l -V --list: inert
  operands: repo+aim
  effects: read

pg_dump pg_dumpall:
  acts_on: database
  target: postgres
  flags:
    -h --host: host
    -d --dbname: aim
    -p -U --port --username -F -t -T -n -N -j: text
    -f --file: write
  operands: aim
  effects: read

pg_restore:
  acts_on: database
  target: postgres
  flags:
    -h --host: host
    -d --dbname: aim
    -p -U --port --username -F -t -n -j: text
  operands: read
  effects:
    -c|--clean: reset database
    -l|--list: read
    otherwise: change

dropdb dropuser:
  acts_on: database
  target: postgres
  flags:
    -h --host: host
    -p -U -d --port --username --dbname -O -T -E --maintenance-db: text
  operands: aim
  effects: reset database

createdb createuser:
  acts_on: database
  target: postgres
  flags:
    -h --host: host
    -p -U -d --port --username --dbname -O -T -E --maintenance-db: text
  operands: aim
  effects: change

mysql mariadb mycli:
  acts_on: database
  target: mysql
  language: sql
  flags:
    -e --execute --init-command: code
    -h --host: host
    -D --database: aim
    -u -P -S --user --port --socket: text
    --pager: attached shell
    -V: inert
    -p --password: attached secret
  operands: aim
  effects: read

mysqladmin mariadb-admin:
  acts_on: database
  target: mysql
  traits: subcommands
  flags:
    -h --host: host
    -u -P -S --user --port --socket: text
    -p --password: attached secret
  operands: text
  effects:
    ... drop: reset database
    status|ping|processlist|version|variables|extended-status: read
    otherwise: change

mysqldump mariadb-dump:
  acts_on: database
  target: mysql
  flags:
    -h --host: host
    -u -P -S: text
    -r --result-file: write
    -p --password: attached secret
  operands: aim
  effects: read

sqlite duckdb litecli:
  acts_on: database
  target: database
  traits: whole-flags
  language: sql
  flags:
    -cmd -c -s: code
    -init -f: script
    -separator -newline -nullvalue -vfs: text
    -help -version: inert
  operands: read+aim code...
  effects: read

sqlcmd osql:
  acts_on: database
  target: database
  language: sql
  flags:
    -Q -q: code
    -i: script
    -o: write
    -S -U: text
    -d: aim
    -P: secret
  operands: text
  effects: read

sqlplus usql:
  acts_on: database
  target: database
  language: sql
  flags:
    -c --command: code
    -f --file: script
  operands: text
  effects: read

clickhouse-client clickhouse snowsql:
  acts_on: database
  target: database
  language: sql
  flags:
    -q --query: code
    --queries-file -f: script
    -h --host: host
    -u -d --user --port --database: text
    --password: secret
  operands: text
  effects: read

cqlsh trino presto spark-sql hive beeline:
  acts_on: database
  target: database
  language: sql
  flags:
    -e --execute: code
    -f --file: script
    -u -k --server: text
    -p: secret
  operands: text
  effects: read

cockroach:
  acts_on: database
  target: database
  flags:
    --url: repo
    --host: host
    -d -u: text
  operands: text
  effects:
    sql|version: read
    node status|ls: read
    otherwise: change
  subcommands:
    sql:
      language: sql
      flags:
        -e --execute: code
        -f --file: script

bq:
  acts_on: cloud
  target: google
  flags:
    --project_id --location --format: text
  operands: text
  effects:
    rm|truncate: destroy
    ls|show|head|version|help: read
    query: read database
    otherwise: change
  subcommands:
    query:
      language: sql
      flags:
        --dry_run: inert
      operands: code...

turso:
  like: _verbs
  acts_on: cloud
  target: database
  operands: text
  effects:
    db shell: read database
  subcommands:
    db:
      subcommands:
        shell:
          language: sql
          operands: aim code

mongo mongosh:
  acts_on: database
  target: database
  language: mongo
  flags:
    --eval: code
    -f --file: script
    --host: host
    -u --port --username --authenticationDatabase: text
    -p --password: secret
  operands: repo+aim script...
  effects: read

redis-cli valkey-cli keydb-cli:
  acts_on: database
  target: database
  language: redis
  flags:
    -h: host
    -u: repo
    -p -n -s -r -i --user --pattern: text
    --eval: read
    -a --pass: secret
  operands: words
  effects:
    ... flushall|flushdb: reset database
    shutdown nosave: reset database
    --eval|--pipe: change
    otherwise: read

prisma:
  acts_on: database
  target: application
  traits: packaged
  flags:
    --schema --name --url --config: text
  operands: text
  effects:
    migrate reset: reset database
    db push --accept-data-loss|--force-reset: reset database
    migrate status|diff: read
    validate|version|studio|debug: read
    db pull|execute: read
    generate|format|init: change files
    migrate dev --create-only: change files
    otherwise: change
  subcommands:
    db:
      subcommands:
        execute:
          language: sql
          flags:
            --file: script

drizzle-kit:
  acts_on: database
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
  operands: text
  effects:
    drop: reset database
    push* --force: reset database
    check*|studio|pull|introspect*|export: read
    generate*|up*: change files
    otherwise: change

knex:
  acts_on: database
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
  operands: text
  effects:
    migrate:rollback --all: reset database
    migrate:status|migrate:list|migrate:currentversion: read
    "*:make|init": change files
    otherwise: change

sequelize sequelize-cli typeorm mikro-orm:
  acts_on: database
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
  operands: text
  effects:
    ... db:drop|db:migrate:undo:all|schema:drop|schema:fresh|migration:fresh: reset database
    "*:status|*:show|*:list|*:log|*:pending|*:check": read
    "*:generate|migration:create|entity:create|init*": change files
    otherwise: change

supabase:
  like: _verbs
  acts_on: cloud
  target: database
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
    -p --password: secret
  operands: text
  effects:
    storage rm: destroy
    db reset: reset database
    migration down: reset database
    stop --no-backup: reset database
    db push: change database
    migration up|repair: change database
    db dump|pull: read database
    start|stop|gen: run files
    migration|functions new|serve: run files
    projects api-keys: reveal

rails:
  like: rake
  flags:
    -e --environment: aim
  effects:
    runner|r *.delete_all*|*.destroy_all*: reset database
  subcommands:
    new:
      like: create-*
      flags:
        -d -j -c -m --database --javascript --css: text
    runner r:
      language: ruby
      operands: code
    console c:
      traits: opens-shell
      language: ruby
    dbconsole db:
      traits: opens-shell
      language: sql

rake:
  traits: subcommands
  operands: text
  effects:
    ... db:drop*|db:reset*|db:purge*|db:migrate:reset|db:schema:load|db:truncate_all|db:seed:replant: reset database
    credentials:show: reveal
    db:migrate|db:migrate:up|db:migrate:down|db:migrate:redo|db:rollback|db:seed|db:create|db:setup|db:prepare: change database
    db:migrate:status|db:version|db:schema:dump: read database
    test|test:*|spec: test
    otherwise: run

alembic:
  acts_on: database
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    downgrade base: reset database
    current|history|heads|show|branches|check: read
    upgrade|downgrade --sql: read
    revision|init|merge: change files
    otherwise: change

django-admin:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    flush|reset_db: reset database
    migrate * zero: reset database
    migrate|loaddata|createsuperuser !--plan|--check: change database
    showmigrations|sqlmigrate|dumpdata|inspectdb|check: read database
    test: test
    otherwise: run
  subcommands:
    shell shell_plus:
      traits: opens-shell
      language: python
      flags:
        -c --command: code
    dbshell:
      traits: opens-shell
      language: sql

flyway:
  acts_on: database
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
    -password: secret
  operands: text
  effects:
    ... clean: reset database
    info|validate|check|version: read
    otherwise: change

liquibase:
  acts_on: database
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
    --password: secret
  operands: text
  effects:
    ... drop-all|dropall: reset database
    status|history|validate|diff|snapshot|*sql: read
    otherwise: change

diesel sqlx goose dbmate:
  acts_on: database
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    ... drop|reset: reset database
    ... down -all: reset database
    ... status|info|list|pending|version|validate|print-schema|dump|prepare: read
    ... new|add|generate: change files
    otherwise: change

atlas:
  like: _verbs
  acts_on: cloud
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    schema|migrate apply|down|set: change database
    schema clean: reset database
    migrate new|hash: change files

dbt:
  acts_on: database
  target: deploy
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
    -t --target: aim
  operands: text
  effects:
    ls|list|compile|parse|debug|docs|show|source: read
    test: test
    deps|clean|init: change files
    otherwise: change

pg_dropcluster pg_resetwal:
  acts_on: database
  target: database
  effects: reset database

mongorestore mongoimport:
  acts_on: database
  target: database
  flags:
    --password: secret
  effects:
    --drop: reset database
    otherwise: change

artisan sail symfony:
  effects:
    ... migrate:fresh|migrate:reset|migrate:refresh|db:wipe|doctrine:database:drop|doctrine:schema:drop: reset database
    ... migrate|migrate:rollback|db:seed|doctrine:migrations:migrate !--pretend: change database
    ... test: test
  subcommands:
    tinker:
      traits: opens-shell
      language: php
      flags:
        --execute: code
      operands: script...
    artisan:
      subcommands:
        tinker:
          like: artisan tinker

manage manage.py:
  like: django-admin

migrate:
  acts_on: database
  effects:
    ... drop|reset: reset database
    ... down -all: reset database
    version: read
    create: change files
    otherwise: change

wp:
  effects:
    db drop|reset|clean: reset database
    site empty: reset database

pg_isready mongodump mongoexport mongostat:
  acts_on: database
  target: database
  flags:
    --password: secret
  effects: read

flask:
  flags:
    -A -e --app --env-file: text
  effects:
    db downgrade base: reset database
    db upgrade|downgrade !--sql: change database
  subcommands:
    shell:
      traits: opens-shell
      language: python
