// Package facts defines input.facts: what a call would do, stated without judgment.
//
// Every field is always present in the JSON, and no list or map is ever null,
// because Rego reads an absent field as "no match".
package facts

// Version is the value of facts.version.
const Version = 1

// NoCommand is the command index of a fact that comes from the tool itself.
const NoCommand = -1

// NoUID is the uid of an account that has none, or is not known.
const NoUID = -1

// Facts is the document that the adapter adds to a payload.
type Facts struct {
	Version    int    `json:"version"`
	ProjectDir string `json:"project_dir"`
	Home       string `json:"home"`
	// Homes adds the account's real home to Home, for when HOME points elsewhere.
	Homes []string `json:"homes"`
	// TempDirs are the roots of the "temp" zone.
	TempDirs []string `json:"temp_dirs"`
	User     string   `json:"user"`
	// UID is the account's number, or -1 where the system has none or it is not known.
	UID int `json:"uid"`
	// Groups names the account's groups.
	Groups []string `json:"groups"`
	// Labels are the config's labels.
	Labels map[string]string `json:"labels"`
	Host   string            `json:"host"`
	OS     string            `json:"os"`
	// OwnPaths are regohook's binaries, config, policy paths and state.
	OwnPaths []string `json:"own_paths"`
	// ClaudeDirs holds the folder that CLAUDE_CONFIG_DIR puts in the place of ~/.claude, if it is set.
	ClaudeDirs []string  `json:"claude_dirs"`
	Git        Git       `json:"git"`
	Programs   []string  `json:"programs"`
	Commands   []Command `json:"commands"`
	Files      []File    `json:"files"`
	URLs       []URL     `json:"urls"`
	Code       []Code    `json:"code"`
	// Discards say what the call's git commands would throw away, where that could be looked up.
	Discards []Discard `json:"discards"`
	// Packages are what the call would install or run from a registry.
	Packages []Package `json:"packages"`
	// Secrets are the live-looking credentials that the call would show, send or commit.
	Secrets []Secret `json:"secrets"`
	MCP     MCP      `json:"mcp"`
	Session Session  `json:"session"`
	Agent   Agent    `json:"agent"`
	// ClaudeSettings describes the settings file that a ConfigChange event names.
	ClaudeSettings ClaudeSettings `json:"claude_settings"`
	Complete       bool           `json:"complete"`
	Gaps           []Gap          `json:"gaps"`
}

// Git describes the repository around the working directory.
type Git struct {
	Root   string `json:"root"`
	Branch string `json:"branch"`
	// Remotes maps a remote's name to its URL, without credentials.
	Remotes map[string]string `json:"remotes"`
}

// Command is one simple command, at any depth. A wrapper and what it wraps are one each.
type Command struct {
	// Program is the base name, without ".exe", or "" when it cannot be known.
	Program string   `json:"program"`
	Args    []string `json:"args"`
	// Subcommand is the first operand of a program that has subcommands.
	Subcommand string `json:"subcommand"`
	// Flags are names alone: -rf gives -r and -f, --depth=1 gives --depth.
	Flags []string `json:"flags"`
	// Options holds the values of the flags that took one.
	Options map[string][]string `json:"options"`
	// Operands are the arguments left after flags, their values and the subcommand.
	Operands []string          `json:"operands"`
	Env      map[string]string `json:"env"`
	Cwd      string            `json:"cwd"`
	// Wrappers are the programs that it runs through, outermost first.
	Wrappers []string `json:"wrappers"`
	// Remote is true inside a container or on another machine.
	Remote bool `json:"remote"`
	// Background is true when the shell does not wait for it.
	Background bool `json:"background"`
	// Endless is true in a function that calls itself, or in a loop that nothing ends or paces.
	Endless bool   `json:"endless"`
	Stdin   Stdin  `json:"stdin"`
	Stdout  Stdout `json:"stdout"`
	// Unknown lists the words, as they stand in Args, whose value cannot be known.
	Unknown []string `json:"unknown"`
	Text    string   `json:"text"`
	// Effects is what the table of programs says that the command does. It is empty for an unknown program.
	Effects []string `json:"effects"`
	Origin  Origin   `json:"origin"`
	Target  Target   `json:"target"`
	// Secrets are the arguments and the input that the table knows to be secret. They are for the log
	// to hide, and no part of a policy's input.
	Secrets []string `json:"-"`
}

// Stdin says what a command reads on its standard input.
type Stdin struct {
	// Source is "none", "pipe", "file" or "text".
	Source string `json:"source"`
	// From lists every program whose output can reach it.
	From []string `json:"from"`
}

// File is one access to a path, by a file tool or a command.
type File struct {
	// Access is "read", "write", "delete", "mode" (owner or permissions), "list" (names
	// and metadata only) or "unknown" (a path given to a program that is not in the table).
	Access string `json:"access"`
	// Path is absolute and clean, with forward slashes.
	Path      string `json:"path"`
	RealPath  string `json:"real_path"`
	Recursive bool   `json:"recursive"`
	// Glob is true when Path is a pattern.
	Glob bool `json:"glob"`
	// Pattern is, for a glob, a regular expression for the paths that it can name.
	Pattern string `json:"pattern"`
	// Unknown is true when a part of Path cannot be known; that part stands as it was written.
	Unknown bool `json:"unknown"`
	// Remote is true inside a container or on another machine, where Zone is "unknown".
	Remote bool `json:"remote"`
	// Zone is where RealPath lies: "project", "temp", "home", "system" or "unknown".
	Zone string `json:"zone"`
	// Command is an index into Commands, or NoCommand.
	Command int `json:"command"`
	// Overwrites is true of a write that replaces what is there, rather than editing it or adding to it.
	Overwrites bool `json:"overwrites"`
	// Source is, for the target of a copy or a move, the real path that it comes from, if that is known.
	Source string `json:"source"`
	// Found is what is at the path now.
	Found Found `json:"found"`
}

// URL is an address that the call would reach.
type URL struct {
	URL    string `json:"url"`
	Scheme string `json:"scheme"`
	Host   string `json:"host"`
	Path   string `json:"path"`
	// Method is the HTTP method where code names it, as requests.delete does. A command's is among its arguments.
	Method  string `json:"method"`
	Command int    `json:"command"`
}

// Code is text that an interpreter or a database client would run.
type Code struct {
	Language string `json:"language"`
	Text     string `json:"text"`
	Command  int    `json:"command"`
	// Origin names the file that holds the text, if the call's own does not.
	Origin Origin `json:"origin"`
}

// MCP names the server and tool of an MCP call.
type MCP struct {
	Server string `json:"server"`
	Tool   string `json:"tool"`
	Source string `json:"source"`
}

// ClaudeSettings is what a Claude Code settings file says about hooks.
type ClaudeSettings struct {
	// Read is false when there is no such file to read, or it is not valid settings.
	Read            bool `json:"read"`
	DisableAllHooks bool `json:"disable_all_hooks"`
	// Hooks maps an event to its handlers: each a command line or a URL.
	Hooks map[string][]string `json:"hooks"`
	// Env lists the names of the variables that it sets.
	Env []string `json:"env"`
}

// Gap is one thing that could not be known.
type Gap struct {
	// Kind is "unseen_code" (a shell or interpreter is fed text that cannot be seen),
	// "script" (a shell runs a file, or a database client unseen text), "unknown_program", "unknown_word", "syntax", "hidden"
	// (a form that parsers and shells read differently), "unsupported" or "limit".
	Kind   string `json:"kind"`
	Detail string `json:"detail"`
	// From lists the programs that produce the unknown text, through pipes,
	// substitutions, variables and files written by the same call.
	From    []string `json:"from"`
	Command int      `json:"command"`
}
