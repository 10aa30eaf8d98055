package targets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// client finds the database of a program such as psql. reader is its kind of target in the table of
// programs, and name the argument that names the database, if there is one.
func client(c *ambient.Command, reader string, name ambient.Value) facts.Target {
	// A variable that the hook lacks is often one that direnv or the like takes from .env.
	lookup := func(name string) ambient.Value { return cmp.Or(c.Variable(name), c.Nearest(".env").Get("", name)) }
	if target, ok := connectionIn(c, lookup); ok {
		return target
	}
	host := c.Flag("-h", "--host", "-S")
	switch reader {
	case "postgres":
		service := c.File(cmp.Or(c.Variable("PGSERVICEFILE").Text, c.Home(".pg_service.conf")))
		section := c.Variable("PGSERVICE").Text
		if given, ok := strings.CutPrefix(name.Text, "service="); ok {
			section, _, _ = strings.Cut(given, " ")
			name = ambient.Value{}
		}
		host = cmp.Or(host, service.Get(section, "host"), c.Variable("PGHOST"))
		name = cmp.Or(name, service.Get(section, "dbname"), c.Variable("PGDATABASE"), ambient.Value{Text: section})
	case "mysql":
		host = cmp.Or(host, c.File(c.Home(".my.cnf")).Get("client", "host"), c.Variable("MYSQL_HOST"))
	}
	return database(host, name)
}

func database(host, name ambient.Value) facts.Target {
	target := named("database", name)
	target.Host, target.Source = address.Parse(host.Text, "tcp").Host, cmp.Or(host.Source, name.Source)
	if strings.HasPrefix(host.Text, "/") { // a socket's folder
		target.Host = "localhost"
	}
	return target
}

// connectionIn finds a connection string among a command's arguments.
func connectionIn(c *ambient.Command, lookup func(string) ambient.Value) (facts.Target, bool) {
	for _, arg := range c.Args {
		if flag, value, attached := strings.Cut(arg, "="); attached && strings.HasPrefix(flag, "-") {
			arg = value
		}
		source := ambient.FromArgument
		if strings.HasPrefix(arg, "$") {
			source = cmp.Or(lookup(strings.Trim(arg, "${}")).Source, source)
		}
		if target, ok := connection(ambient.Value{Text: ambient.Expand(arg, lookup), Source: source}); ok {
			return target, true
		}
	}
	return facts.Target{}, false
}

// application finds the database that a migration tool or a test run takes from the project's settings.
func application(c *ambient.Command, environment ambient.Value, isTest bool) facts.Target {
	urls := []string{"DATABASE_URL", "DATABASE_URI", "DB_URL", "POSTGRES_URL", "MYSQL_URL", "MONGODB_URI", "MONGO_URL",
		"SQLALCHEMY_DATABASE_URI", "SPRING_DATASOURCE_URL", "FLYWAY_URL", "GOOSE_DBSTRING"}
	usual := "development"
	if isTest {
		urls, usual = slices.Insert(urls, 0, "TEST_DATABASE_URL", "DATABASE_URL_TEST"), "test"
	} else {
		environment = cmp.Or(environment, c.Variable("RAILS_ENV", "MIX_ENV", "APP_ENV", "NODE_ENV"))
	}
	files := []ambient.File{c.Nearest(".env.local"), c.Nearest(".env")}
	switch {
	case c.Program == "prisma": // it reads no other
		files = []ambient.File{c.Nearest(".env"), c.File("prisma/.env")}
		urls = append(prismaVariables(c), urls...)
	case isTest && slices.Contains([]string{"php", "artisan", "phpunit", "pest"}, c.Program):
		files = slices.Insert(files, 0, c.Nearest(".env.test"), c.Nearest(".env.testing"))
	case isTest:
		files = slices.Insert(files, 0, c.Nearest(".env.test"))
	case environment.Text != "":
		files = slices.Insert(files, 0, c.Nearest(".env."+environment.Text))
	default:
		environment = c.Nearest(".env").Get("", "APP_ENV") // as Laravel and Symfony keep it
	}
	lookup := func(name string) ambient.Value {
		value := c.Variable(name)
		for _, file := range files {
			value = cmp.Or(value, file.Get("", name))
		}
		return value
	}
	first := func(names ...string) ambient.Value {
		for _, name := range names {
			if value := lookup(name); value.Text != "" {
				return ambient.Value{Text: ambient.Expand(value.Text, lookup), Source: value.Source}
			}
		}
		return ambient.Value{}
	}
	target, found := connectionIn(c, lookup)
	if !found {
		target, found = connection(first(urls...))
	}
	if !found {
		target, found = rails(c, cmp.Or(environment.Text, usual), lookup)
	}
	if !found {
		target = database(first("DB_HOST", "DATABASE_HOST", "POSTGRES_HOST", "PGHOST"), first("DB_DATABASE", "DB_NAME", "POSTGRES_DB", "PGDATABASE"))
	}
	if target.Source = cmp.Or(target.Source, environment.Source); target.Source == "" {
		return facts.Target{}
	}
	return withDetails(target, "environment", environment.Text)
}
