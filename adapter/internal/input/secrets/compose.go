package secrets

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

func isCompose(c *ambient.Command) bool {
	return c.Subcommand == "compose" || strings.HasSuffix(c.Program, "-compose")
}

// addCompose states what `docker compose config` prints: the variables that the compose files
// refer to, and all of each dotenv file that they name.
func (s *seeker) addCompose(c *ambient.Command) {
	if !isCompose(c) || !slices.Contains(c.Words(), "config") || !slices.Contains(c.Effects, "read") ||
		c.Has("-q", "--quiet", "--services", "--volumes", "--networks", "--images", "--profiles", "--hash", "--no-interpolate", "-o", "--output", "--help") {
		return
	}
	files := c.Values("-f", "--file")
	if len(files) == 0 {
		files = []string{"compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml", "compose.override.yaml", "docker-compose.override.yml"}
	}
	for _, name := range files {
		text := c.File(name).Text
		if text == "" || !s.mayRead(closeLook) {
			continue
		}
		hasEnvFile := strings.Contains(text, "env_file")
		sources := []source{s.variables(c, namesIn(text)), s.open(c.Path(name))}
		for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n\"'[],", r) }) {
			if strings.Contains(word, ".env") && hasEnvFile && s.mayRead(closeLook) {
				sources = append(sources, s.open(c.Path(name+"/../"+word)))
			}
		}
		for _, from := range sources {
			s.followOutput(c, from, from.text)
		}
	}
}
