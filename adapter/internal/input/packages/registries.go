package packages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// registries returns the registry that a command uses, which is "" for the tool's default, and any
// others that it may use too. given are those among its arguments.
func (l *lister) registries(c *ambient.Command, given []string) (main string, others []string) {
	for _, registry := range given {
		if _, url, isNamed := strings.Cut(registry, "="); isNamed && address.HasScheme(url) { // uv's name=URL
			registry = url
		}
		others = append(others, registry)
	}
	if len(others) > 0 {
		main = others[len(others)-1]
	}
	switch c.Reading.Ecosystem {
	case "npm":
		main = cmp.Or(main, c.Variable("npm_config_registry", "NPM_CONFIG_REGISTRY").Text, ownVariable(c), l.npmSetting(c, "registry"))
		for _, flag := range c.Flags {
			if strings.HasSuffix(flag, ":registry") {
				others = append(others, c.Values(flag)...)
			}
		}
	case "pypi":
		main = cmp.Or(c.Flag("-i", "--index-url", "--default-index").Text, main)
		if c.Program == "uv" || c.Program == "uvx" {
			main = cmp.Or(main, c.Variable("UV_DEFAULT_INDEX", "UV_INDEX_URL").Text)
			others = append(others, strings.Fields(c.Variable("UV_INDEX", "UV_EXTRA_INDEX_URL").Text)...)
		} else {
			main = cmp.Or(main, c.Variable("PIP_INDEX_URL").Text, l.pipSetting(c, "index-url"))
			others = append(others, strings.Fields(cmp.Or(c.Variable("PIP_EXTRA_INDEX_URL").Text, l.pipSetting(c, "extra-index-url")))...)
		}
	case "go":
		proxies := cmp.Or(c.Variable("GOPROXY").Text, l.configured["GOPROXY"], c.File(c.Home(".config/go/env")).Get("", "GOPROXY").Text)
		if others = strings.FieldsFunc(proxies, func(r rune) bool { return r == ',' || r == '|' }); len(others) > 0 {
			main = others[0]
		}
	case "cargo":
		if name := c.Flag("--registry").Text; name != "" {
			variable := "CARGO_REGISTRIES_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")) + "_INDEX"
			main = cmp.Or(c.Variable(variable), c.Nearest(".cargo/config.toml").Get("registries."+name, "index"),
				c.File(c.Home(".cargo/config.toml")).Get("registries."+name, "index"), ambient.Value{Text: name}).Text
		}
	}
	return main, others
}

func ownVariable(c *ambient.Command) string {
	switch c.Program {
	case "yarn":
		return c.Variable("YARN_NPM_REGISTRY_SERVER", "YARN_REGISTRY").Text
	case "bun", "bunx":
		return c.Variable("BUN_CONFIG_REGISTRY").Text
	}
	return ""
}

// scoped returns the registry of an npm package's scope, which outranks the general one.
func (l *lister) scoped(c *ambient.Command, found facts.Package) string {
	scope, _, _ := strings.Cut(found.Name, "/")
	if found.Ecosystem != "npm" || !strings.HasPrefix(scope, "@") {
		return ""
	}
	return cmp.Or(c.Flag("--"+scope+":registry").Text, l.npmSetting(c, scope+":registry"))
}

func (l *lister) npmSetting(c *ambient.Command, key string) string {
	user := cmp.Or(c.Flag("--userconfig").Text, c.Variable("npm_config_userconfig", "NPM_CONFIG_USERCONFIG").Text, c.Home(".npmrc"))
	return cmp.Or(l.configured[key], c.Nearest(".npmrc").Get("", key).Text, c.File(user).Get("", key).Text)
}

func (l *lister) pipSetting(c *ambient.Command, key string) string {
	value := l.configured["global."+key]
	for _, name := range []string{c.Variable("PIP_CONFIG_FILE").Text, c.Home(".config/pip/pip.conf"), c.Home(".pip/pip.conf"), "/etc/pip.conf"} {
		if value == "" && name != "" {
			value = cmp.Or(c.File(name).Get("install", key), c.File(name).Get("global", key)).Text
		}
	}
	return value
}

// noteSetting records "npm config set registry URL", "pip config set global.index-url URL" and
// "go env -w GOPROXY=URL" for the commands after it.
func (l *lister) noteSetting(c *ambient.Command) {
	if !slices.Contains([]string{"config", "set", "env"}, c.Subcommand) || c.Program == "git" {
		return
	}
	for i, word := range c.Operands {
		key, value, attached := strings.Cut(word, "=")
		if !attached && i+1 < len(c.Operands) {
			value = c.Operands[i+1]
		}
		if address.HasScheme(value) && (strings.HasSuffix(key, "registry") || strings.HasSuffix(key, "index-url") || key == "GOPROXY") {
			if l.configured == nil {
				l.configured = map[string]string{}
			}
			l.configured[key] = value
		}
	}
}
