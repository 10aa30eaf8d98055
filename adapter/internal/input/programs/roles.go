package programs

import "strings"

// Role is what a program does with an argument.
type Role string

// The roles of the table.
const (
	Text Role = "text"
	// Secret is a password or a token, or a word that holds one.
	Secret Role = "secret"
	// suffix is the value of sed -i, which GNU takes only attached and BSD also apart.
	suffix Role = "suffix"

	Path     Role = "path" // perhaps a file, used in an unknown way
	Read     Role = "read"
	Write    Role = "write"
	Delete   Role = "delete"
	Chmod    Role = "mode"
	List     Role = "list"
	Move     Role = "move"     // read, then deleted
	Link     Role = "link"     // what a new symbolic link points at
	Target   Role = "target"   // where the sources go: a file, or a directory to put them in
	Into     Role = "into"     // a Target that is surely a directory
	Save     Role = "save"     // the file for a download, in place of its own name
	SaveDir  Role = "savedir"  // the directory for a download
	Data     Role = "data"     // text, or a file as @name or key=@name
	Include  Role = "include"  // a glob for the names that a search reads
	Revision Role = "revision" // git's REV:path, or a path
	Mount    Role = "mount"    // a container's source:destination
	Scaffold Role = "scaffold" // the directory for a new project; with Overwrites, all in it may go
	Dir      Role = "dir"      // the directory to work in

	URL    Role = "url"
	Host   Role = "host"   // [user@]host
	Repo   Role = "repo"   // a URL, host:path, or something local
	Socket Role = "socket" // socat's TYPE:address

	Aim      Role = "aim"      // the name of the environment, application or database that it is aimed at
	Package  Role = "package"  // a package to fetch
	Registry Role = "registry" // where packages come from

	Shell       Role = "shell"       // a command line
	Code        Role = "code"        // text in the program's language
	Encoded     Role = "encoded"     // PowerShell code, as base64 of UTF-16
	Script      Role = "script"      // a file in the program's language
	Setting     Role = "setting"     // key=value, where some keys name a command
	Env         Role = "env"         // NAME=value for what it runs
	Placeholder Role = "placeholder" // the text that each input item replaces

	// These take every remaining argument.
	Command Role = "command" // a program and its arguments
	Tool    Role = "tool"    // a Command, if it names a packaged program
	Words   Role = "words"   // joined into a command line, or into Code if the program has a language
	Params  Role = "params"  // a script's own arguments
)

// Trait is a set of habits that a program has.
type Trait uint64

// How a program reads its arguments.
const (
	hasSubcommands Trait = 1 << iota
	flagsFirst           // its own flags end at the subcommand
	wholeFlags           // -name is one flag
	bareFlags            // the first argument is flags even without a dash
	abbreviates          // a long flag may be cut short
	cmdlet               // flags ignore case, and may be cut short
	plusFlags            // +x is a flag
	slashFlags           // /s is a flag
	assigns              // leading NAME=value operands are environment
	packaged             // package managers run it by its bare name
	lastReadingTrait
)

// What a program does.
const (
	Recursive   Trait = lastReadingTrait << iota // file operands include all below them
	Inert                                        // it only checks or explains
	Here                                         // without operands, it lists the current directory, or scaffolds it if it Overwrites
	Searches                                     // without operands or input, it reads the current directory if Recursive
	Prints                                       // its output is its files, or its input, unchanged
	Tees                                         // its files and output are its input, unchanged
	Filters                                      // its output is some of the lines of its input
	Saves                                        // it stores a URL under the URL's own name
	Unpacks                                      // it turns name.gz into name
	Prunes                                       // it deletes what the target has and the source lacks
	Overwrites                                   // it replaces the files that it writes, whatever they hold
	Keeps                                        // it adds to a file that is there, leaves it alone or backs it up, in spite of Overwrites
	RemotePaths                                  // a file operand may be host:path
	Remote                                       // what it runs, runs elsewhere
	CleanEnv                                     // what it runs does not get the whole environment
	SameShell                                    // what it runs, runs in the calling shell
	Feeds                                        // it adds input items to the command that it runs
	Finds                                        // its arguments are a find expression
	Lists                                        // its output is the paths that it is given, or what is in them
	TakesPaths                                   // without operands, it deletes the paths on its input
	OpensShell                                   // given no command, it runs a shell on its input
	Secure                                       // its hosts are reached over SSH
	SecretInput                                  // its input is a password or a token
	Fetches                                      // the command that it runs is a package
)

// Has reports whether t includes any of other.
func (t Trait) Has(other Trait) bool { return t&other != 0 }

// roleNames and traitNames are the words that an entry may use. Traits are in the order of their bits.
const (
	roleNames = "text secret suffix path read write delete mode list move link target into save savedir data include revision " +
		"mount scaffold dir url host repo socket aim package registry shell code encoded script setting env placeholder command tool words params"
	traitNames = "subcommands flags-first whole-flags bare-flags abbreviates cmdlet plus-flags slash-flags assigns packaged " +
		"recursive inert here searches prints tees filters saves unpacks prunes overwrites keeps remote-paths remote clean-env same-shell " +
		"feeds finds lists takes-paths opens-shell ssh secret-input fetches"
	targetNames    = "kubernetes terraform aws google azure postgres mysql database application deploy git"
	ecosystemNames = "npm pypi go cargo gem"
)

// traitNamed returns a trait, or 0 if none has the name.
func traitNamed(name string) Trait {
	trait := Trait(1)
	for known := range strings.FieldsSeq(traitNames) {
		if known == name {
			return trait
		}
		trait <<= 1
	}
	return 0
}

// hasWord reports whether word is one of the items that separator divides list into.
func hasWord(list, word string, separator byte) bool {
	if word == "" || strings.IndexByte(word, separator) >= 0 {
		return false
	}
	for from := 0; ; {
		found := strings.Index(list[from:], word)
		if found < 0 {
			return false
		}
		start, end := from+found, from+found+len(word)
		if (start == 0 || list[start-1] == separator) && (end == len(list) || list[end] == separator) {
			return true
		}
		from = end
	}
}
