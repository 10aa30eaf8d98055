package ambient

import (
	"cmp"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// Only the last of the dotenv files that a call loads, and of the variables that it unsets, count.
const (
	maxLoaded = 8
	maxUnset  = 64
	// maxValueBytes bounds what filling in variables may add to a text.
	maxValueBytes = 16 << 10
)

// Variable returns the first of the variables that is set for the command. Its text may be a secret.
func (c *Command) Variable(names ...string) Value {
	for _, name := range names {
		value := c.inherited(name)
		if text, set := c.Env[name]; set {
			value = Value{Expand(text, c.inherited), "$" + name}.orNone()
		}
		if value.Text != "" {
			return value
		}
	}
	return Value{}
}

// VariableNames lists, sorted, the variables that may be set for the command.
func (c *Command) VariableNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(c.Env)), maps.Keys(c.Variables))
	files := slices.Clone(c.loaded)
	for at := range c.Outward() {
		files = append(files, at.envFiles()...)
	}
	for _, file := range files {
		names = slices.AppendSeq(names, maps.Keys(c.File(file).section("")))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// inherited returns a variable that the command gets from a dotenv file or from the hook's environment.
func (c *Command) inherited(name string) Value {
	if c.Remote || slices.Contains(c.unset, name) {
		return Value{}
	}
	var fromFlag Value
	for at := range c.Outward() {
		if at != c && at.Program == "env" && (at.Has("-i", "-", "--ignore-environment") || slices.Contains(at.Values("-u", "--unset"), name)) {
			return fromFlag
		}
		for _, file := range at.envFiles() {
			fromFlag = cmp.Or(fromFlag, at.File(file).Get("", name))
		}
	}
	for _, file := range slices.Backward(c.loaded) {
		if value := c.File(file).Get("", name); value.Text != "" {
			return value
		}
	}
	return cmp.Or(Value{c.Variables[name], "$" + name}.orNone(), fromFlag)
}

// envFiles returns the dotenv files that a program loads for itself or for what it runs.
func (c *Command) envFiles() []string {
	if !slices.Contains([]string{"dotenv", "dotenvx", "env-cmd"}, c.Program) {
		return c.Values("--env-file")
	}
	if named := c.Values("-e", "-f", "--env-file"); len(named) > 0 {
		return named
	}
	return []string{".env"}
}

// loads returns the files whose variables a command brings into the shell, as
// "source .env" and "export $(cat .env)" do.
func (c *Command) loads() (files []string) {
	switch {
	case c.Remote:
	case (c.Program == "source" || c.Program == ".") && len(c.Operands) > 0:
		files = append(files, c.Path(c.Operands[0]))
	case c.Program == "export" || c.Program == "env" || c.Program == "eval":
		for _, word := range strings.FieldsFunc(strings.Join(c.Unknown, " "), func(r rune) bool { return strings.ContainsRune(" <|()", r) }) {
			if strings.Contains(path.Base(word), ".env") {
				files = append(files, c.Path(word))
			}
		}
	}
	return files
}

// Expand fills in the command's variables.
func (c *Command) Expand(text string) string {
	return Expand(text, func(name string) Value { return c.Variable(name) })
}

// Expand fills in $NAME, ${NAME} and ${NAME:-default}. A variable that is not set stays as $NAME.
func Expand(text string, lookup func(name string) Value) string {
	added := 0
	return os.Expand(text, func(reference string) string {
		name, operation, _ := strings.Cut(reference, ":")
		fallback, hasFallback := strings.CutPrefix(operation, "-")
		if !hasFallback {
			fallback = "$" + name
		}
		if added > maxValueBytes {
			return fallback
		}
		value := cmp.Or(lookup(name).Text, fallback)
		added += len(value)
		return value
	})
}
