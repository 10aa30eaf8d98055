package shell

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// The find primaries that take one argument.
const (
	findNames   = "-name -iname"
	findPaths   = "-path -ipath -wholename"
	findOutputs = "-fprint -fprint0 -fprintf -fls"
	// findFilters pick files in a way that a path cannot show.
	findFilters = "-regex -iregex -lname -ilname -mtime -atime -ctime -mmin -amin -cmin -newer -anewer -cnewer -newermt -size -perm -links -inum -samefile"
	// findOthers narrow nothing worth stating.
	findOthers = "-type -xtype -maxdepth -mindepth -printf -regextype -fstype -user -group -uid -gid -D"
)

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
	for len(args) > 0 && among(args[0], "-H -L -P -E -x -s -d --") {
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
	for ; len(args) > 0 && a.spend(wordWork+len(s.picks)); args = args[1:] {
		primary, value := args[0], ""
		if among(primary, findNames, findPaths, findOutputs, findFilters, findOthers) && len(args) > 1 {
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
			pruned = len(args) > 1 && among(args[1], "-o -or )") // nothing is done with this side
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

// narrow returns what is picked once a test is added to pick.
func (a *analyzer) narrow(pick, primary, value string) string {
	switch {
	case among(primary, findNames, findPaths) && strings.Trim(value, "*./") == "" && value != ".*":
	case among(primary, findNames):
		return globMark + "**/" + value
	case pick != treeMark:
	case among(primary, findPaths):
		return globMark + "**/" + strings.TrimPrefix(strings.TrimPrefix(value, "*/"), "./")
	case among(primary, findFilters, "-empty"):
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
