package shell

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// findValues are the find primaries that take one argument and narrow nothing worth stating.
const findValues = " -type -xtype -maxdepth -mindepth -printf -regextype -fstype -user -group -uid -gid -D "

// findFilters are the primaries that take one argument and pick files in a way that a path cannot show.
const findFilters = " -regex -iregex -lname -ilname -mtime -atime -ctime -mmin -amin -cmin -newer -anewer -cnewer -newermt -size -perm -links -inum -samefile "

// search is a find expression, read as the files that it may pick and what is done with them.
type search struct {
	// picks has one entry for each side of an -o: a glob below the start, a hole, or treeMark for all.
	picks    []string
	commands [][]string
	outputs  []string
	deletes  bool
	// formats is true when the output is something other than the picked paths.
	formats bool
}

// find states a find command. Its files are never listed: they stand as a pattern, or as a whole tree.
func (a *analyzer) find(in *invocation) {
	args := in.argv[1:]
	for len(args) > 0 && slices.Contains([]string{"-H", "-L", "-P", "-E", "-x", "-s", "-d", "--"}, args[0]) {
		args = args[1:]
	}
	end := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") || arg == "(" || arg == "!" })
	if end < 0 {
		end = len(args)
	}
	starts, s := args[:end], a.readSearch(args[end:])
	if len(starts) == 0 {
		starts = []string{"."}
	}
	for _, name := range s.outputs {
		a.write(in, name)
	}
	for _, start := range starts {
		a.touch(in, facts.List, start, true)
		for _, pick := range s.picks {
			if a.spend(statementWork) {
				a.usePick(in, s, strings.TrimSuffix(start, "/")+"/"+pick)
			}
		}
	}
	if s.formats {
		output := a.unknownOutput(in)
		a.emit(in.context, output.text, output.from)
	}
}

func (a *analyzer) usePick(in *invocation, s search, item string) {
	if s.deletes {
		a.touch(in, facts.Delete, item, false)
	}
	for _, command := range s.commands {
		a.subshell(func() { a.run(a.inner(in), in.site, a.replaceAll(command, "{}", item)) })
	}
	if !s.formats && len(s.commands) == 0 {
		a.emit(in.context, item+"\n", a.lineage(in))
	}
}

func (a *analyzer) readSearch(args []string) search {
	var s search
	pick, groups, negated, pruned := treeMark, []string{treeMark}, false, false
	endSide := func() {
		if !pruned {
			s.picks = union(s.picks, []string{pick})
		}
		pick, pruned = groups[len(groups)-1], false
	}
	for ; len(args) > 0 && a.spend(len(s.picks)); args = args[1:] {
		primary, value := args[0], ""
		if takesValue(primary) && len(args) > 1 {
			args = args[1:]
			value = strings.ReplaceAll(args[0], globMark, "")
		}
		switch primary {
		case "(":
			groups = append(groups, pick)
		case ")":
			groups = groups[:max(1, len(groups)-1)]
		case "-o", "-or", ",":
			endSide()
		case "-prune":
			pruned = !slices.ContainsFunc(args[1:min(2, len(args))], func(next string) bool { return next != "-o" && next != "-or" && next != ")" }) && len(args) > 1
		case "-delete":
			s.deletes = true
		case "-printf", "-ls":
			s.formats = true
		case "-fprint", "-fprint0", "-fprintf", "-fls":
			s.outputs = append(s.outputs, value)
		case "-exec", "-execdir", "-ok", "-okdir":
			length := commandLength(args[1:])
			if length > 0 {
				s.commands = append(s.commands, args[1:1+length])
			}
			args = args[min(length+1, len(args)-1):]
		default:
			if !negated {
				pick = a.narrow(pick, primary, value)
			}
		}
		negated = primary == "!" || primary == "-not"
	}
	endSide()
	return s
}

func takesValue(primary string) bool {
	return strings.Contains(findValues+findFilters+"-name -iname -path -ipath -wholename -fprint -fprint0 -fprintf -fls ", " "+primary+" ")
}

// narrow returns what is picked once a test is added to pick.
func (a *analyzer) narrow(pick, primary, value string) string {
	switch {
	case strings.Trim(value, "*./") == "" && strings.Contains(" -name -iname -path -ipath -wholename ", " "+primary+" ") && value != ".*":
	case primary == "-name" || primary == "-iname":
		return globMark + "**/" + value
	case pick != treeMark:
	case primary == "-path" || primary == "-ipath" || primary == "-wholename":
		return globMark + "**/" + strings.TrimPrefix(strings.TrimPrefix(value, "*/"), "./")
	case primary == "-empty" || strings.Contains(findFilters, " "+primary+" "):
		return a.unknown("{}", nil)
	}
	return pick
}

// commandLength counts the words of an -exec before its end.
func commandLength(args []string) int {
	for i, arg := range args {
		if arg == ";" || arg == "+" && i > 0 && args[i-1] == "{}" {
			return i
		}
	}
	return len(args)
}
