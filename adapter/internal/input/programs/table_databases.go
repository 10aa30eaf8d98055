package programs

const postgresFlags = "-h|--host=host -p|-U|-d|--port|--username|--dbname= "

// databasePrograms are database clients, and the tools that migrate schemas.
var databasePrograms = []program{
	{names: "psql pgcli", flags: postgresFlags + "-c|--command=code -f|--file=script -o|--output=write -v|-P|-F|-R|--set|--variable= -l|-V|--list:inert", operands: "repo", language: "sql"},
	{names: "pg_dump pg_dumpall", flags: postgresFlags + "-f|--file=write -F|-t|-T|-n|-N|-j="},
	{names: "pg_restore", flags: postgresFlags + "-F|-t|-n|-j=", operands: "read"},
	{names: "dropdb createdb dropuser createuser", flags: postgresFlags + "-O|-T|-E|--maintenance-db="},
	{names: "mysql mariadb mycli", flags: "-e|--execute|--init-command=code -h|--host=host -u|-P|-D|-S|--user|--port|--database|--socket= -p?text --pager?shell -V:inert", language: "sql"},
	{names: "mysqladmin mariadb-admin", flags: "-h|--host=host -u|-P|-S|--user|--port|--socket= -p?text", traits: hasSubcommands},
	{names: "mysqldump", flags: "-h|--host=host -u|-P|-S= -p?text -r|--result-file=write"},
	{names: "sqlite duckdb litecli", flags: "-cmd|-c|-s=code -init|-f=script -separator|-newline|-nullvalue|-vfs= -help|-version:inert",
		operands: "read code...", language: "sql", traits: wholeFlags},
	{names: "sqlcmd osql", flags: "-Q|-q=code -i=script -o=write -S|-U|-P|-d=", language: "sql"},
	{names: "sqlplus usql", flags: "-c|--command=code -f|--file=script", language: "sql"},
	{names: "clickhouse-client clickhouse snowsql", flags: "-q|--query=code --queries-file|-f=script -h|--host=host -u|-d|--user|--password|--port|--database=", language: "sql"},
	{names: "cqlsh trino presto spark-sql hive beeline", flags: "-e|--execute=code -f|--file=script -u|-p|-k|--server=", language: "sql"},
	{names: "cockroach", flags: "--url=repo --host=host -d|-u=", subcommands: []program{{names: "sql", flags: "-e|--execute=code -f|--file=script", language: "sql"}}},
	{names: "bq", flags: "--project_id|--location|--format=", subcommands: []program{{names: "query", flags: "--dry_run:inert", operands: "code...", language: "sql"}}},
	{names: "turso", subcommands: []program{{names: "db", subcommands: []program{{names: "shell", operands: "text code", language: "sql"}}}}},
	{names: "mongo mongosh", flags: "--eval=code -f|--file=script --host=host -u|-p|--port|--username|--password|--authenticationDatabase=", operands: "repo script...", language: "mongo"},
	{names: "redis-cli valkey-cli keydb-cli", flags: "-h=host -u=repo -p|-a|-n|-s|-r|-i|--user|--pass|--pattern= --eval=read", operands: "words", language: "redis"},

	{names: "prisma", flags: "--schema|--name|--url|--config=", traits: packaged, subcommands: []program{
		{names: "db", subcommands: []program{{names: "execute", flags: "--file=script", language: "sql"}}},
	}},
	{names: "drizzle-kit knex sequelize sequelize-cli typeorm mikro-orm supabase", flags: "-d|--config|--env|--knexfile|--workdir|--db-url=", traits: hasSubcommands | packaged},
	{names: "rails", flags: "-e|--environment=", subcommands: []program{{names: "runner r", operands: "code", language: "ruby"}}},
	{names: "rake alembic django-admin flyway liquibase diesel sqlx goose dbmate atlas dbt", flags: "-c|--config|--settings|--database-url=", traits: hasSubcommands},
}
