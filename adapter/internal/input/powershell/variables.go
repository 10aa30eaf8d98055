package powershell

import (
	"maps"
	"strconv"
	"strings"
	"unicode"
)

// names is what the text so far has defined.
type names struct {
	functions map[string]routine
	aliases   map[string]string
	// tables holds the keys of each variable that is a hash table. Each key is a bash variable.
	tables map[string][]argument
	// lists holds the variables that were last given a list, to which + adds an item.
	lists map[string]bool
	// locals maps the variables of the function being read to their bash names.
	locals        map[string]string
	scope, scopes int
	// assigned is the variable that was set last, with that assignment as its command.
	assigned value
}

// enterScope starts a function, whose assignments its caller does not see, and returns the way back.
func (t *translator) enterScope() (leave func()) {
	locals, scope := t.locals, t.scope
	t.scopes++
	t.locals, t.scope = map[string]string{}, t.scopes
	if t.spend(16 * len(locals)) {
		maps.Copy(t.locals, locals)
	}
	return func() { t.locals, t.scope = locals, scope }
}

// declare returns the bash name under which the current scope sets a variable.
func (n *names) declare(name string) string {
	if n.scope == 0 {
		return bashName(name)
	}
	n.locals[name] = bashName(name) + "_" + strconv.Itoa(n.scope)
	return n.locals[name]
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// bashName returns a valid name, with a number for each character that bash does not allow.
func bashName(name string) string {
	var bash strings.Builder
	for i, r := range name {
		if r > unicode.MaxASCII || !isNameRune(r) || i == 0 && unicode.IsDigit(r) {
			bash.WriteString("_" + strconv.Itoa(int(r)))
		} else {
			bash.WriteRune(r)
		}
	}
	if name == "" {
		return "__"
	}
	return bash.String()
}

// variable reads $name, ${name} or $scope:name, after the dollar sign.
func (t *translator) variable() value {
	var name string
	switch {
	case t.take("{"):
		name, t.rest, _ = strings.Cut(t.rest, "}")
	case t.take("?"), t.take("$"), t.take("^"):
		return word(`"$?"`)
	default:
		if name = t.takeName(""); name == "" {
			return constant("$")
		}
		if len(t.rest) > 1 && isNameRune(rune(t.rest[1])) && t.take(":") {
			name += ":" + t.takeName("")
		}
	}
	return t.named(strings.ToLower(name))
}

// named returns the variable that has a name, which is in lower case.
func (n *names) named(name string) value {
	scope, bare, qualified := strings.Cut(name, ":")
	if !qualified {
		bare = name
	}
	if qualified && scope == "env" {
		v := environment(strings.ToUpper(bare))
		v.variable = name
		return v
	}
	bash, isLocal := n.locals[bare]
	if !isLocal || qualified && among(scope, "global script") {
		bash = bashName(bare)
	}
	v := array(bash)
	switch bare {
	case "null":
		v = constant("")
	case "true":
		v = constant("True")
	case "false":
		v = constant("False")
	case "psitem":
		v = array("_")
	case "args":
		v = value{words: `"$@"`, text: `"$*"`}
	case "pwd":
		v = word(`"$PWD"`)
	case "profile":
		v = word(`"$home"/Documents/PowerShell/Microsoft.PowerShell_profile.ps1`)
	}
	v.variable, v.entries = name, n.tables[bash]
	if n.lists[bash] {
		v.items = []value{array(bash)}
	}
	return v
}

func array(bash string) value {
	return value{words: `"${` + bash + `[@]}"`, text: `"${` + bash + `[*]}"`}
}

// environment returns $env:NAME, taking Windows' own folders to be where they usually are.
func environment(name string) value {
	switch name {
	case "SYSTEMROOT", "WINDIR":
		return word("C:/Windows")
	case "SYSTEMDRIVE":
		return word("C:")
	case "PROGRAMFILES":
		return word("'C:/Program Files'")
	case "PROGRAMDATA":
		return word("C:/ProgramData")
	case "APPDATA":
		return word(`"$HOME"/AppData/Roaming`)
	case "LOCALAPPDATA":
		return word(`"$HOME"/AppData/Local`)
	case "HOMEDRIVE":
		return word("''")
	case "HOMEPATH":
		name = "HOME"
	case "TEMP", "TMP":
		name = "TMPDIR"
	case "USERNAME":
		name = "USER"
	}
	return word(`"$` + bashName(name) + `"`)
}

// target returns the bash variable that assigning to v sets. PowerShell refuses to set $HOME,
// and goes on with the next statement.
func (n *names) target(v value) string {
	scope, bare, qualified := strings.Cut(v.variable, ":")
	switch {
	case v.variable == "" || among(v.variable, "home null true false") || qualified && bare == "home":
		return "__"
	case !qualified:
		return n.declare(v.variable)
	case among(scope, "local private"):
		return n.declare(bare)
	}
	return bashName(bare)
}
