package secrets

import (
	"path"
	"slices"
	"strings"
)

// This file tells from a name alone whether a file or a folder is worth opening.

func isDependencies(name string) bool {
	return slices.Contains([]string{".git", "node_modules", "vendor", ".venv", "venv", "__pycache__", "target", ".next", ".cache"}, name)
}

// hasTellingName is true of the names under which people keep credentials.
func hasTellingName(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc([]string{"env", "secret", "cred", "key", "token", "passw", "conf", "setting", "local", "mcp", "vars"},
		func(word string) bool { return strings.Contains(name, word) })
}

// isProgramText is true of source code, prose and what tools generate, as opposed to settings.
func isProgramText(file string) bool {
	name := strings.ToLower(path.Base(file))
	extensions := " .go .py .js .jsx .mjs .cjs .ts .tsx .vue .svelte .astro .rs .c .h .cc .cpp .hpp .java .kt .scala .cs .swift .m .rb .php .ex .exs " +
		".dart .lua .zig .css .scss .html .svg .sql .proto .rego .md .mdx .rst .lock .sum .map .snap .png .jpg .jpeg .gif .webp .ico .pdf .zip .gz .woff2 "
	return strings.Contains(extensions, " "+path.Ext(name)+" ") && !strings.HasPrefix(name, ".env") || strings.Contains(name, "-lock.")
}

// mayHoldSecrets picks the files worth opening when a call reads them.
func mayHoldSecrets(file string) bool {
	return !isProgramText(file) || path.Ext(file) == ".md" || hasTellingPath(file)
}

func hasTellingPath(file string) bool {
	return hasTellingName(path.Base(file)) || strings.HasSuffix(file, "rc") || path.Base(path.Dir(file)) == "config"
}

// isSettings leaves out logs and data too, whose random-looking values are seldom anyone's credentials.
func isSettings(file string) bool {
	return !isProgramText(file) && !slices.Contains([]string{".log", ".out", ".output", ".csv", ".jsonl", ".har", ".diff", ".patch"}, path.Ext(file))
}
