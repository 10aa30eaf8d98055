package powershell

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// pipedItems expands to the objects that the pipeline brings.
const pipedItems = "$(</dev/stdin)"

// feed is what the earlier commands of a pipeline send to the next.
type feed struct {
	piped bool
	// files is set when it is files, which Select-String opens, and not text.
	files bool
	// processes holds the names that Get-Process has just been asked for.
	processes *value
}

// command reads one command of a pipeline, and notes in upstream what it sends on.
func (t *translator) command(upstream *feed) string {
	from, fed := t.rest, *upstream
	*upstream = feed{piped: true}
	t.spend(commandWork)
	dotted := t.take(". ")
	if dotted || t.take("&") {
		if t.skipSpace(); t.take("{") {
			return t.invokeBlock(!dotted)
		}
	}
	program := t.bareWord()
	typed := strings.ToLower(program.literal)
	name := t.resolve(program.literal)
	if program.constant && name == "ForEach-Object" && t.takeLoneBlock() {
		header := t.site(from) + name + " >/dev/null\n"
		return "{ " + header + "for _ in " + pipedItems + "; do " + nothing + "\n" + t.statements('}') + "done\n" + t.moreArguments() + "; }"
	}
	args, redirections := t.arguments()
	if defined, ok := t.functions[typed]; ok && (defined.offset < len(t.source)-len(from) || t.scope != 0 && !programs.Known(name)) {
		start, surplus := t.pass(defined.parameters, args)
		return "{ " + start + t.site(from) + defined.name + " " + surplus + "; }" + redirections
	}
	parameters := signature(name)
	bound := bind(parameters, args)
	switch {
	case !program.constant, strings.HasPrefix(name, "~"):
		return t.site(from) + program.text + " " + asTyped(args, false) + redirections
	case parameters == nil:
		return t.site(from) + literal(name) + " " + asTyped(args, isCmdlet(name)) + redirections
	case isProgram(typed, bound):
		return t.site(from) + quote(typed) + " " + asTyped(args, false) + redirections
	}
	call := cmdlet{name: name, main: parameters[0], binding: bound}
	*upstream = call.takeInput(fed)
	return t.cmdlet(from, call) + redirections
}

// takeLoneBlock takes the opening brace of ForEach-Object's first block.
func (t *translator) takeLoneBlock() bool {
	from := t.rest
	if t.skipSpace(); t.take("-") && t.takeKeyword("process parallel") == "" || !t.take("{") {
		t.rest = from
		return false
	}
	return true
}

// moreArguments reads the rest of a command whose arguments matter only for what they run.
func (t *translator) moreArguments() string {
	args, redirections := t.arguments()
	return word(asTyped(args, true)).discarded() + redirections
}

// resolve returns a command's full name, given in any case, by an alias or with its module.
func (t *translator) resolve(name string) string {
	if target, ok := t.aliases[strings.ToLower(name)]; ok {
		name = target
	}
	if hasPrefixFold(name, "Microsoft.PowerShell.") {
		name = name[strings.LastIndexAny(name, `\/`)+1:]
	}
	if name = programs.Cmdlet(name); isCmdlet(name) {
		verb, noun, _ := strings.Cut(name, "-")
		return strings.ToUpper(verb[:1]) + strings.ToLower(verb[1:]) + "-" + noun
	}
	return name
}

func isCmdlet(name string) bool {
	const verbs = "add clear disable enable format get initialize invoke new out register remove reset restart " +
		"select set start stop test uninstall unregister write"
	verb, noun, _ := strings.Cut(strings.ToLower(name), "-")
	return among(verb, verbs) && noun != "" && !strings.ContainsAny(noun, `-./\`)
}

// isProgram reports whether a name that is an alias on some systems is used as the program that
// it is on others, as in rm -rf.
func isProgram(typed string, bound binding) bool {
	if first, _ := bound.get("Path"); typed == "sc" {
		return among(strings.ToLower(first.literal), "config create delete query start stop")
	}
	return among(typed, "rm cp mv ls cat kill tee ps rmdir mkdir") && slices.ContainsFunc(bound.surplus, func(arg argument) bool {
		return arg.name != "" || strings.HasPrefix(arg.literal, "-") || among(typed, "cp mv kill")
	})
}

// arguments reads the rest of a command.
func (t *translator) arguments() (args []argument, redirections string) {
	var redirected strings.Builder
	for {
		if redirected.WriteString(t.redirections()); t.rest == "" || t.atAny("\n;|&)}") {
			return args, redirected.String()
		}
		switch {
		case t.take("--%"): // the rest goes to the program as it is
			for _, text := range cmdWords(t.takeUntil("\n|")) {
				args = append(args, argument{value: word(cmdWord(text))})
			}
		case len(t.rest) > 1 && isNameRune(rune(t.rest[1])) && t.take("@"):
			splatted := t.named(t.takeName(":"))
			t.spend(commandWork * len(splatted.entries) / 8)
			if args = append(args, splatted.entries...); splatted.entries == nil {
				args = append(args, argument{value: splatted})
			}
		default:
			args = append(args, t.argument())
		}
	}
}

func (t *translator) argument() argument {
	from := t.rest
	if isParameter(t.rest) && t.take("-") {
		t.takeName("")
		name := from[1 : len(from)-len(t.rest)]
		if t.take(":") {
			t.skipSpace()
			return argument{name, t.wordList(), true}
		}
		if t.rest == "" || t.atAny(" \t\n;|&)}({") {
			return argument{name: name, value: constant("")}
		}
		t.rest = from
	}
	return argument{value: t.wordList()}
}

// wordList reads an argument, or several with commas between.
func (t *translator) wordList() value {
	from := t.rest
	items := []value{t.bareWord()}
	end := len(t.rest)
	for t.skipSpace(); t.take(","); t.skipSpace() {
		t.skipLines()
		items, end = append(items, t.bareWord()), len(t.rest)
	}
	if len(items) == 1 {
		return items[0]
	}
	v := list(items...)
	v.unspaced = !strings.ContainsAny(from[:len(from)-end], " \t\n")
	return v
}

// asTyped returns arguments that no signature binds. A program gets a,b as one word.
func asTyped(args []argument, toCmdlet bool) string {
	words := make([]string, 0, len(args))
	for _, arg := range args {
		switch {
		case arg.name == "" && arg.unspaced && !toCmdlet:
			words = append(words, joined(arg.items, ",").text)
		case arg.name == "":
			words = append(words, arg.words)
		case !arg.attached:
			words = append(words, quote("-"+arg.name))
		case strings.EqualFold(arg.name, "WhatIf"):
			words = append(words, switchWord(argument{name: "WhatIf", value: arg.value}))
		case toCmdlet:
			words = append(words, quote("-"+arg.name)+" "+arg.words)
		default:
			words = append(words, quote("-"+arg.name+":")+arg.text)
		}
	}
	return strings.Join(words, " ")
}

// switchWord returns a switch if it is on. An unknown value counts as whichever does more.
func switchWord(arg argument) string {
	name := "-" + arg.name
	if arg.isFalse() || arg.name == "WhatIf" && !arg.isTrue() {
		name = ""
	}
	if !arg.constant {
		name += "$( " + arg.discarded() + ")"
	}
	return name
}
