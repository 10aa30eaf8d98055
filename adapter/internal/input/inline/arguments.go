package inline

import (
	"slices"
	"strings"
)

// commandLine is what the code has taken from the script's arguments so far.
type commandLine struct {
	// arguments holds the variables that are one of the arguments.
	arguments map[string]string
	// options holds the values that argparse would find, and switches the options that take none.
	options  map[string]string
	switches map[string]bool
	// positionals counts argparse's options that have no flag, and parsed names the variable with its result.
	positionals int
	parsed      string
}

// argument returns sys.argv[1], args.name and their kind, if name is such a reference.
func (s *scanner) argument(name string) (string, bool) {
	if holder, option, _ := strings.Cut(name, "."); holder == s.parsed && s.options[option] != "" {
		return s.options[option], true
	}
	list, index, _ := strings.Cut(strings.TrimSuffix(name, "]"), "[")
	first, isList := map[string]int{"sys.argv": 1, "$argv": 1, "process.argv": 2, "ARGV": 0, "$ARGV": 0, "Deno.args": 0}[list]
	if !isList || len(index) != 1 {
		return "", false
	}
	if position := int(index[0]) - '0' - first; position >= 0 && position < len(s.Args) {
		return s.Args[position], true
	}
	return "", false
}

// noteArgument keeps apart the variables that hold an argument, perhaps with a default after it.
// Any other variable may have another value by the time of a test, so it decides no branch.
func (s *scanner) noteArgument(name string, value []token) {
	delete(s.arguments, name)
	spelled := spell(value)
	if strings.HasSuffix(spelled, ".parse_args") {
		s.parsed = name
	}
	reference, rest, _ := strings.Cut(spelled, "]")
	if given, ok := s.argument(reference + "]"); ok && (rest == "" || strings.HasPrefix(rest, "iflen") || rest[0] == '|' || rest[0] == '?') {
		s.arguments[name] = given
	}
}

// noteOption reads the arguments of a call of argparse's add_argument.
func (s *scanner) noteOption(args [][]token) {
	var flags []string
	for _, arg := range args {
		if len(arg) == 1 && arg[0].kind == stringToken {
			flags = append(flags, arg[0].text)
		}
	}
	tokens := slices.Concat(args...)
	s.work += len(tokens)
	all := spell(tokens)
	if len(flags) == 0 || strings.Contains(all, "dest=") {
		return
	}
	name := optionName(flags[len(flags)-1])
	given := slices.IndexFunc(s.Args, func(arg string) bool { return slices.Contains(flags, arg) })
	switch isFlag := func(arg string) bool { return strings.HasPrefix(arg, "-") }; {
	case strings.Contains(all, "action="):
		s.switches[name] = strings.Contains(all, `action="store_true"`) && !strings.Contains(all, "default=")
	case !isFlag(flags[0]):
		// After a flag, a word may be that flag's value.
		if s.positionals++; s.positionals <= len(s.Args) && !slices.ContainsFunc(s.Args[:s.positionals], isFlag) {
			s.options[name] = s.Args[s.positionals-1]
		}
	case given >= 0 && given+1 < len(s.Args):
		s.options[name] = s.Args[given+1]
	}
}

// optionName returns the attribute under which argparse keeps an option.
func optionName(flag string) string { return strings.ReplaceAll(strings.TrimLeft(flag, "-"), "-", "_") }
