// Package ambient tells what a command inherits without naming it: variables, and the files that
// its tool reads. It serves the steps that follow the shell analysis.
package ambient

import (
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// Bounds on the settings files of one call. A file past them counts as one that cannot be read.
const (
	maxFileBytes = 2 << 20
	maxFiles     = 64
)

// Call is one tool call, with the facts stated so far.
type Call struct {
	Facts *facts.Facts
	// Text is the command line, if the call has one.
	Text     string
	Resolver *paths.Resolver
	// Disk is nil when no file may be read.
	Disk      paths.Disk
	Variables map[string]string

	files map[string]File
}

// Command is one of the call's commands, in the state that those before it have left.
type Command struct {
	*facts.Command
	*Call

	Index int
	// Parent is the wrapper that runs it, or nil.
	Parent *Command
	// Reading is what the table of programs makes of its arguments.
	Reading *programs.Call
	// Accesses, URLs and Code are its own entries of those lists.
	Accesses []facts.File
	URLs     []facts.URL
	Code     []facts.Code
	// Unsure is true when its surroundings may not be the hook's: it runs as another user, or after
	// something that could not be read.
	Unsure bool

	// loaded are the dotenv files that the shell has loaded, and unset the variables that it has removed.
	loaded, unset []string
}

// Commands returns the call's commands in order.
func (c *Call) Commands(table *programs.Table) []*Command {
	commands := make([]*Command, len(c.Facts.Commands))
	for i := range commands {
		commands[i] = &Command{Command: &c.Facts.Commands[i], Call: c, Index: i}
		commands[i].Reading = table.Parse(commands[i].Program, commands[i].Args)
	}
	for _, file := range c.Facts.Files {
		if file.Command != facts.NoCommand {
			commands[file.Command].Accesses = append(commands[file.Command].Accesses, file)
		}
	}
	for _, url := range c.Facts.URLs {
		if url.Command != facts.NoCommand {
			commands[url.Command].URLs = append(commands[url.Command].URLs, url)
		}
	}
	for _, code := range c.Facts.Code {
		if code.Command != facts.NoCommand {
			commands[code.Command].Code = append(commands[code.Command].Code, code)
		}
	}
	firstUnseen := len(commands)
	for _, gap := range c.Facts.Gaps {
		if gap.Kind != facts.GapUnknownWord {
			firstUnseen = min(firstUnseen, gap.Command)
		}
	}
	var enclosing []*Command
	var loaded, unset []string
	for i, command := range commands {
		for len(enclosing) > 0 && len(enclosing[len(enclosing)-1].Wrappers) >= len(command.Wrappers) {
			enclosing = enclosing[:len(enclosing)-1]
		}
		if len(enclosing) > 0 {
			command.Parent = enclosing[len(enclosing)-1]
		}
		enclosing = append(enclosing, command)
		command.Unsure = i > firstUnseen || slices.ContainsFunc(command.Wrappers, changesUser)
		command.loaded, command.unset = loaded[max(0, len(loaded)-maxLoaded):], unset[max(0, len(unset)-maxUnset):]
		loaded = append(loaded, command.loads()...)
		if command.Program == "unset" {
			unset = append(unset, command.Operands...)
		}
	}
	return commands
}

func changesUser(wrapper string) bool {
	return slices.Contains([]string{"sudo", "doas", "su", "runuser", "pkexec", "run0"}, wrapper)
}

// Outward yields the command, and then the wrappers around it on the same machine.
func (c *Command) Outward() iter.Seq[*Command] {
	return func(yield func(*Command) bool) {
		for at := c; at != nil && at.Remote == c.Remote && yield(at); {
			at = at.Parent
		}
	}
}

// Words returns the subcommand, if there is one, and the operands.
func (c *Command) Words() []string {
	if c.Subcommand == "" {
		return c.Operands
	}
	return append([]string{c.Subcommand}, c.Operands...)
}

// Has reports whether any of the flags is given.
func (c *Command) Has(flags ...string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(c.Flags, flag) })
}

// Values returns, in order, the values of the flags, whether or not the table knows that they take one.
func (c *Command) Values(flags ...string) (values []string) {
	for _, flag := range flags {
		values = append(values, c.Options[flag]...)
	}
	if len(values) > 0 || !c.Has(flags...) {
		return values
	}
	for i, arg := range c.Args {
		if slices.Contains(flags, arg) && i+1 < len(c.Args) {
			values = append(values, c.Args[i+1])
		}
	}
	return values
}

// Flag returns the last value of the flags, with its variables filled in.
func (c *Command) Flag(flags ...string) Value { return c.Argument(c.Values(flags...)) }

// Argument returns the last of some arguments, with its variables filled in.
func (c *Command) Argument(given []string) Value {
	if len(given) == 0 {
		return Value{}
	}
	return Value{c.Expand(given[len(given)-1]), FromArgument}.orNone()
}

// Path makes a name absolute, as the command would.
func (c *Command) Path(name string) string {
	name, _ = c.Resolver.ExpandHome(name)
	return c.Resolver.System.Abs(c.Cwd, name)
}

// Home returns a path below the command's home directory.
func (c *Command) Home(name string) string {
	if home, moved := c.Env["HOME"]; moved {
		return c.Path(home + "/" + name)
	}
	return c.Path("~/" + name)
}

// File returns a settings file. It is empty if it cannot be read, or the command runs elsewhere.
func (c *Command) File(name string) File {
	if c.Remote || c.Disk == nil {
		return File{}
	}
	name = c.Path(name)
	file, known := c.files[name]
	if known || len(c.files) == maxFiles {
		return file
	}
	if c.files == nil {
		c.files = map[string]File{}
	}
	file = File{Path: name, Text: c.Read(name, maxFileBytes), sections: map[string]map[string]string{}}
	c.files[name] = file
	return file
}

// Nearest returns the file of that name in the working directory or, inside the project, above it.
func (c *Command) Nearest(name string) File {
	for dir := c.Cwd; ; dir = c.Resolver.System.Abs(dir, "..") {
		file := c.File(dir + "/" + name)
		if below, inside := c.Resolver.System.Within(c.Facts.ProjectDir, dir); file.Text != "" || !inside || len(below) <= 1 {
			return file
		}
	}
}

// Read returns the text of a regular file, or "" if there is none or it is longer than limit.
func (c *Call) Read(abs string, limit int64) string {
	if isDir, exists := c.Resolver.IsDir(abs); isDir || !exists {
		return ""
	}
	file, err := c.Disk.Open(abs)
	if err != nil {
		return ""
	}
	defer file.Close()
	// Files under /proc claim to be empty, and reading some of them waits or takes something away.
	info, err := file.Stat()
	if err != nil || info.Size() > limit {
		return ""
	}
	text := make([]byte, info.Size())
	length, _ := io.ReadFull(file, text)
	return strings.TrimPrefix(string(text[:length]), "\ufeff")
}
