# Database clients, and the tools that migrate schemas.

psql pgcli:
  language: sql
  flags:
    -h --host: host
    -p -U -d --port --username --dbname -v -P -F -R --set --variable: text
    -c --command: code
    -f --file: script
    -o --output: write
    -l -V --list: inert
  operands: repo

pg_dump pg_dumpall:
  flags:
    -h --host: host
    -p -U -d --port --username --dbname -F -t -T -n -N -j: text
    -f --file: write
  operands: text

pg_restore:
  flags:
    -h --host: host
    -p -U -d --port --username --dbname -F -t -n -j: text
  operands: read
  effects:
    -c|--clean: reset database

dropdb dropuser:
  flags:
    -h --host: host
    -p -U -d --port --username --dbname -O -T -E --maintenance-db: text
  operands: text
  effects: reset database

createdb createuser:
  flags:
    -h --host: host
    -p -U -d --port --username --dbname -O -T -E --maintenance-db: text
  operands: text

mysql mariadb mycli:
  language: sql
  flags:
    -e --execute --init-command: code
    -h --host: host
    -u -P -D -S --user --port --database --socket: text
    -p: attached text
    --pager: attached shell
    -V: inert
  operands: text

mysqladmin mariadb-admin:
  traits: subcommands
  flags:
    -h --host: host
    -u -P -S --user --port --socket: text
    -p: attached text
  operands: text
  effects:
    ... drop: reset database

mysqldump:
  flags:
    -h --host: host
    -u -P -S: text
    -p: attached text
    -r --result-file: write
  operands: text

sqlite duckdb litecli:
  traits: whole-flags
  language: sql
  flags:
    -cmd -c -s: code
    -init -f: script
    -separator -newline -nullvalue -vfs: text
    -help -version: inert
  operands: read code...

sqlcmd osql:
  language: sql
  flags:
    -Q -q: code
    -i: script
    -o: write
    -S -U -P -d: text
  operands: text

sqlplus usql:
  language: sql
  flags:
    -c --command: code
    -f --file: script
  operands: text

clickhouse-client clickhouse snowsql:
  language: sql
  flags:
    -q --query: code
    --queries-file -f: script
    -h --host: host
    -u -d --user --password --port --database: text
  operands: text

cqlsh trino presto spark-sql hive beeline:
  language: sql
  flags:
    -e --execute: code
    -f --file: script
    -u -p -k --server: text
  operands: text

cockroach:
  flags:
    --url: repo
    --host: host
    -d -u: text
  operands: text
  subcommands:
    sql:
      language: sql
      flags:
        -e --execute: code
        -f --file: script

bq:
  acts_on: cloud
  flags:
    --project_id --location --format: text
  operands: text
  effects:
    rm|truncate: destroy
  subcommands:
    query:
      language: sql
      flags:
        --dry_run: inert
      operands: code...

turso:
  acts_on: cloud
  operands: text
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy
  subcommands:
    db:
      subcommands:
        shell:
          language: sql
          operands: text code

mongo mongosh:
  language: mongo
  flags:
    --eval: code
    -f --file: script
    --host: host
    -u -p --port --username --password --authenticationDatabase: text
  operands: repo script...

redis-cli valkey-cli keydb-cli:
  language: redis
  flags:
    -h: host
    -u: repo
    -p -a -n -s -r -i --user --pass --pattern: text
    --eval: read
  operands: words
  effects:
    ... flushall|flushdb: reset database
    shutdown nosave: reset database

prisma:
  traits: packaged
  flags:
    --schema --name --url --config: text
  operands: text
  effects:
    migrate reset: reset database
    db push --accept-data-loss|--force-reset: reset database
  subcommands:
    db:
      subcommands:
        execute:
          language: sql
          flags:
            --file: script

drizzle-kit:
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
  operands: text
  effects:
    drop: reset database
    push* --force: reset database

knex:
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
  operands: text
  effects:
    migrate:rollback --all: reset database

sequelize sequelize-cli typeorm mikro-orm:
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
  operands: text
  effects:
    ... db:drop|db:migrate:undo:all|schema:drop|schema:fresh|migration:fresh: reset database

supabase:
  acts_on: cloud
  traits: subcommands packaged
  flags:
    -d --config --env --knexfile --workdir --db-url: text
  operands: text
  effects:
    ... delete: destroy
    storage rm: destroy
    db reset: reset database
    migration down: reset database
    stop --no-backup: reset database

rails:
  flags:
    -e --environment: text
  operands: text
  effects:
    ... db:drop*|db:reset*|db:purge*|db:migrate:reset|db:schema:load|db:truncate_all|db:seed:replant: reset database
    runner|r *.delete_all*|*.destroy_all*: reset database
    credentials:show: reveal
  subcommands:
    runner r:
      language: ruby
      operands: code

rake:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    ... db:drop*|db:reset*|db:purge*|db:migrate:reset|db:schema:load|db:truncate_all|db:seed:replant: reset database
    runner|r *.delete_all*|*.destroy_all*: reset database
    credentials:show: reveal

alembic:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    downgrade base: reset database

django-admin:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    flush|reset_db: reset database
    migrate * zero: reset database

flyway:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    ... clean: reset database

liquibase:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    ... drop-all|dropall: reset database

diesel sqlx goose dbmate:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    ... drop|reset: reset database
    ... down -all: reset database

atlas:
  acts_on: cloud
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text
  effects:
    ... delete|destroy|terminate|purge|uninstall: destroy

dbt:
  traits: subcommands
  flags:
    -c --config --settings --database-url: text
  operands: text

pg_dropcluster pg_resetwal:
  effects: reset database

mongorestore mongoimport:
  effects:
    --drop: reset database

artisan sail symfony:
  effects:
    ... migrate:fresh|migrate:reset|migrate:refresh|db:wipe|doctrine:database:drop|doctrine:schema:drop: reset database

manage manage.py:
  effects:
    flush|reset_db: reset database
    migrate * zero: reset database

migrate:
  effects:
    ... drop|reset: reset database
    ... down -all: reset database

wp:
  effects:
    db drop|reset|clean: reset database
    site empty: reset database
