package claude.rules.database.reset_test

import data.claude.fired_test as fired

test_reset[command] if {
	some command in [
		"pnpm exec prisma migrate reset",
		"bundle exec rails db:drop",
		"python manage.py flush",
		"php artisan migrate:fresh --seed",
	]
	"database.reset" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"npx prisma db push",
		"rails db:migrate",
		"dropdb --help",
	]
	fired.bash(command) == set()
}
