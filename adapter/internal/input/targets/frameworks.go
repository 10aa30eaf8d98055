package targets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// maxRailsBytes bounds database.yml, which is parsed for each command that uses it.
const maxRailsBytes = 16 << 10

// prismaVariables names the variables that the schema takes its address from. Migrations prefer the direct one.
func prismaVariables(c *ambient.Command) (names []string) {
	schema := c.File(cmp.Or(c.Flag("--schema").Text, "prisma/schema.prisma"))
	for _, key := range []string{"directUrl", "url"} {
		if rest, ok := strings.CutPrefix(schema.Get("", key).Text, `env("`); ok {
			name, _, _ := strings.Cut(rest, `"`)
			names = append(names, name)
		}
	}
	return names
}

// railsDatabase is one environment of database.yml. With several databases, the main one is under "primary".
type railsDatabase struct {
	URL, Host, Database string
	Primary             *railsDatabase
}

// rails finds an environment's database in config/database.yml.
func rails(c *ambient.Command, environment string, lookup func(string) ambient.Value) (facts.Target, bool) {
	if !slices.Contains([]string{"rails", "rake", "rspec"}, c.Program) {
		return facts.Target{}, false
	}
	file := c.Nearest("config/database.yml")
	if file.Text == "" || len(file.Text) > maxRailsBytes {
		return facts.Target{}, false
	}
	var environments map[string]railsDatabase
	_ = yaml.Unmarshal([]byte(withoutRuby(file.Text, lookup)), &environments) // what could be decoded still counts
	entry := environments[environment]
	if entry.Primary != nil {
		entry = *entry.Primary
	}
	if target, ok := connection(file.Value(entry.URL)); ok {
		return target, true
	}
	return database(file.Value(entry.Host), file.Value(entry.Database)), entry.Host != ""
}

// withoutRuby replaces each ERB tag by the variable that it reads or its quoted default, and any other by nothing.
func withoutRuby(text string, lookup func(string) ambient.Value) string {
	variable := regexp.MustCompile(`^<%=\s*ENV(?:\[|\.fetch\()\s*["'](\w+)["'](?:[^"']*["']([^"']*)["'])?`)
	return regexp.MustCompile(`<%.*?%>`).ReplaceAllStringFunc(text, func(tag string) string {
		if match := variable.FindStringSubmatch(tag); match != nil && len(lookup(match[1]).Text) < maxRailsBytes/16 {
			return cmp.Or(lookup(match[1]).Text, match[2])
		}
		return ""
	})
}
