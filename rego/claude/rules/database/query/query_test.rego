package claude.rules.database.query_test

import data.claude.fired_test as fired

test_destructive_query[command] if {
	some command in [
		"psql -c 'select 1; drop table users'",
		"mysql app <<< 'TRUNCATE users'",
		"sqlite3 app.db 'DELETE FROM users'",
		`psql -c "UPDATE users SET name = 'where' WHERE 1=1"`,
		"psql -c 'ALTER TABLE users DROP COLUMN email'",
		"mongosh --eval 'db.users.deleteMany({})'",
		"echo FLUSHALL | redis-cli",
		"psql -c 'UPDATE users u SET email = null'",
		`psql -c 'DELETE FROM "users"'`,
		"psql -c 'DROP INDEX by_email CASCADE'",
		`psql -c 'DROP INDEX "by_email"CASCADE'`,
		"mysql -e 'DROP INDEX `PRIMARY` ON users'",
		"docker exec db psql -c 'DROP INDEX by_email'",
		"psql -c 'DROP INDEX by_email; DROP TABLE users'",
		"redis-cli --scan | xargs redis-cli del",
		`python -c "import db; db.connect('a').execute('DROP TABLE t')"`,
		`python -c "cursor.execute('DELETE FROM users')"`,
		`php artisan tinker --execute='User::truncate();'`,
		`./vendor/bin/sail artisan tinker --execute="DB::table('users')->delete();"`,
		`echo "DB::statement('DROP TABLE users');" | php artisan tinker`,
		`echo 'Order.objects.all().delete()' | ./manage.py shell`,
		`bin/rails console <<< 'User.destroy_all'`,
		`node -e 'await prisma.user.deleteMany()'`,
	]
	"database.destructive_query" in fired.bash(command)
}

test_destructive_query_by_tool if {
	"database.destructive_query" in fired.tool("mcp__db__query", {"sql": "DROP SCHEMA public CASCADE"})
}

test_dropping_an_index_asks_where_it_may_be_production if {
	fired.bash("psql -h db.prod.invalid -c 'DROP INDEX by_email'") == {"production.change"}
	"database.destructive_query" in fired.tool("mcp__db__query", {"sql": "DROP INDEX by_email"})
}

test_passes[command] if {
	some command in [
		`psql -c "SELECT 'DROP TABLE users' -- truncate x"`,
		"psql -c 'DELETE FROM users WHERE id = 7'",
		"psql -c 'DROP INDEX CONCURRENTLY IF EXISTS by_email, by_name'",
		"mysql shop -e 'DROP INDEX by_email ON users'",
		"sqlite3 app.db 'drop index by_email;'",
		"mysql -e 'SELECT TRUNCATE (1.5, 0)'",
		"sqlite3 :memory: 'DROP TABLE t'",
		"mongosh --eval 'db.users.deleteMany({test: true})'",
		`php artisan tinker --execute="DB::table('users')->where('id', 7)->delete();"`,
		`python manage.py shell -c 'Order.objects.filter(id=7).delete()'`,
		`python -c 'print("db.drop_all()")'`,
		`python -c "cursor.execute('DELETE FROM users WHERE id = 7')"`,
		"grep -r 'DROP TABLE' migrations",
		`psql -c 'SELECT "drop table" FROM t'`,
		`psql -c '\h DROP TABLE'`,
		"sqlite3 /tmp/t.db 'DROP TABLE t'",
		`python -c "sqlite3.connect(':memory:').execute('DROP TABLE t')"`,
	]
	fired.bash(command) == set()
}
