package programs

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

func (r Role) takesRest() bool { return r == Command || r == Tool || r == Words || r == Params }

// parser holds what is needed only while a Call is read.
type parser struct {
	Call
	entry *program
	mode  *mode
	table *Table
	// operands are the roles in force when no mode applies.
	operands []string
	// doubtful is the length of rest just after an unlisted flag, whose value the next argument may be.
	doubtful int
	// valued are the unlisted flags that this reading takes to have a value.
	valued []string
	// suspect is the first unlisted flag that a word follows, and lost is true if the subcommand or the
	// wrapped command after it means nothing to the table.
	suspect string
	lost    bool
	// guessesFlags is true when nothing is known of the program's arguments.
	guessesFlags bool
	rest         []string
	seen         map[string]bool
	given        []givenFlag
	// own are the operands of the innermost entry.
	own          []string
	inSubcommand bool
}

type givenFlag struct {
	name   string
	flag   flag
	values []string
}

// Parse reads a program's arguments by the built-in table.
func Parse(name string, args []string) *Call { return (*Table)(nil).Parse(name, args) }

// Parse reads a program's arguments. Those of an unknown program are read by convention.
// A flag that the table lacks is taken to have no value, unless only the other reading makes sense.
func (t *Table) Parse(name string, args []string) *Call {
	const maxGuesses = 4
	first := t.read(name, args, nil)
	for p := first; p.lost && p.suspect != "" && len(p.valued) < maxGuesses; {
		switch p = t.read(name, args, append(p.valued, p.suspect)); {
		case p.lost:
		case first.RestRole == Command && p.Subcommand == first.Subcommand:
			first.OtherRest = p.Rest
		case len(p.levels) >= len(first.levels), p.Subcommand != first.Subcommand && p.Subcommand != "":
			return &p.Call
		}
	}
	return &first.Call
}

func (t *Table) read(name string, args, valued []string) *parser {
	p := &parser{table: t, valued: valued, rest: args, seen: map[string]bool{}, operands: anyPaths}
	p.args = args
	p.Flags, p.Options, p.Operands = []string{}, map[string][]string{}, []string{}
	p.byRole = map[Role][]string{}
	entry := t.lookup(name)
	if p.Known = entry != nil; !p.Known {
		entry = &program{}
	}
	p.guessesFlags = entry.flags == nil && entry.operands == nil
	p.enter(entry)
	if p.Traits.Has(bareFlags) && len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		for _, letter := range p.next() {
			p.addFlag("-"+string(letter), "", false)
		}
	}
	p.readArguments()
	p.assignRoles()
	if p.RestRole == Command && len(p.Rest) > 0 && (p.suspect != "" || valued != nil) {
		p.lost = !t.Known(path.Base(p.Rest[0]))
	}
	return p
}

func (p *parser) next() string {
	arg := p.rest[0]
	p.rest = p.rest[1:]
	return arg
}

func (p *parser) enter(entry *program) {
	p.entry, p.own = entry, nil
	p.flagSets = append(p.flagSets, entry.flags)
	p.levels = append(p.levels, level{entry, len(p.words)})
	if entry.operands != nil {
		p.operands = entry.operands
	}
	p.Traits |= entry.traits
	p.Target, p.Ecosystem = cmp.Or(entry.target, p.Target), cmp.Or(entry.ecosystem, p.Ecosystem)
	if entry.language != "" {
		p.Language = entry.language
	}
	p.chooseMode()
	// Only here is --help sure to be a flag, and not the value of one that the table lacks.
	if p.Known && len(p.rest) > 0 && !p.Traits.Has(SameShell) && (p.rest[0] == "--help" || p.rest[0] == "--version" && !p.inSubcommand) {
		p.Traits |= Inert
	}
}

func (p *parser) chooseMode() {
	p.mode = nil
	for i := range p.entry.modes {
		for item := range strings.FieldsSeq(p.entry.modes[i].when) {
			if first, second, both := strings.Cut(item, "&"); p.seen[first] && (!both || p.seen[second]) {
				p.mode = &p.entry.modes[i]
				return
			}
		}
	}
}

// roles returns the operand roles in force.
func (p *parser) roles() []string {
	if p.mode != nil && p.mode.operands != nil {
		return p.mode.operands
	}
	return p.operands
}

func (p *parser) nextRole() Role {
	if roles := p.roles(); len(p.own) < len(roles) {
		return Role(roles[len(p.own)])
	}
	return Text
}

func (p *parser) readArguments() {
	flagsEnded := false
	for len(p.rest) > 0 {
		if p.nextRole() == Params && len(p.own) > 0 {
			p.takeRest(Params, nil)
			return
		}
		switch arg := p.next(); {
		case !flagsEnded && arg == "--":
			_, listed := findFlag(p.flagSets, arg) // npm passes the flags after it on to what it runs
			if flagsEnded = !listed; listed {
				p.addFlag(arg, "", false)
			}
		case !flagsEnded && p.readFlags(arg):
		case p.Traits.Has(assigns) && strings.Contains(arg, "="):
			p.use(string(Env), arg, false)
		case p.enterSubcommand(arg):
			flagsEnded = false
		case p.nextRole().takesRest():
			p.takeRest(p.nextRole(), []string{arg})
		default:
			p.own = append(p.own, arg)
			p.Operands = append(p.Operands, arg)
			p.addWord(arg)
		}
	}
}

// addWord records the argument that was just read as one of the command's words.
func (p *parser) addWord(arg string) {
	p.words = append(p.words, word{text: arg, mayBeValue: p.doubtful == len(p.rest)+1})
}

// enterSubcommand reads arg as a subcommand, if one is due.
func (p *parser) enterSubcommand(arg string) bool {
	outer, first := p.entry, !p.inSubcommand
	due := len(outer.subcommands) > 0 || outer.traits.Has(hasSubcommands)
	if !due || len(p.own) > 0 {
		return false
	}
	if p.inSubcommand = true; first {
		p.Subcommand = arg
	}
	if outer.traits.Has(flagsFirst) {
		p.flagSets = nil
	}
	inner, isAny := outer.subcommand(arg)
	p.lost = (p.suspect != "" || p.valued != nil) && (isAny || inner == nil && !outer.hasVerb(arg))
	if inner == nil {
		inner = &program{}
	}
	if p.addWord(arg); !p.lost {
		p.suspect = ""
	}
	if !first {
		p.Operands = append(p.Operands, arg)
	}
	p.enter(inner)
	if isAny {
		p.readAsOwn(arg)
	}
	return true
}

// readAsOwn gives a role to a word that is already listed as the subcommand.
func (p *parser) readAsOwn(arg string) {
	if role := p.nextRole(); !role.takesRest() {
		p.own = append(p.own, arg)
	} else if role != Tool || p.isPackaged(arg) {
		listed := len(p.Operands)
		p.words = p.words[:len(p.words)-1]
		p.takeRest(role, []string{arg})
		p.Operands = slices.Delete(p.Operands, listed, listed+1)
	} else {
		p.enter(&program{operands: anyPaths})
	}
}

func (p *parser) isPackaged(name string) bool {
	entry := p.table.lookup(name)
	return entry != nil && entry.traits.Has(packaged)
}

func (p *parser) takeRest(role Role, first []string) {
	p.Rest, p.RestRole, p.rest = slices.Concat(first, p.rest), role, nil
	p.Operands = append(p.Operands, p.Rest...)
	for _, arg := range p.Rest {
		p.words = append(p.words, word{text: arg, passedOn: true})
	}
	if role == Tool {
		p.RestRole = Params
		if len(p.Rest) > 0 && p.isPackaged(p.Rest[0]) {
			p.RestRole = Command
		}
	}
}

func (p *parser) assignRoles() {
	for _, given := range p.given {
		f := given.flag
		if p.mode != nil {
			if override, ok := p.mode.flags[given.name]; ok {
				f = override
			}
		}
		if !f.takesValue() && p.operands[len(p.operands)-1] == anyPaths[0] {
			f.roles = anyPaths
		}
		if len(given.values) == 0 {
			given.values = []string{""}
		}
		for i, role := range f.roles {
			if i < len(given.values) {
				p.use(role, given.values[i], false)
			}
		}
	}
	roles := p.roles()
	for i, operand := range p.own {
		p.use(roleAt(roles, i, len(p.own)), operand, true)
	}
}

func (p *parser) use(roles, value string, operand bool) {
	for role := range strings.SplitSeq(strings.TrimSuffix(roles, "..."), "+") {
		if role != "" && Role(role) != Text {
			p.Uses = append(p.Uses, Use{Role(role), value, operand})
			p.byRole[Role(role)] = append(p.byRole[Role(role)], value)
		}
	}
}

// roleAt returns the role of operand i of count. A repeated role gets one operand before
// the roles after it get any.
func roleAt(roles []string, i, count int) string {
	repeated := slices.IndexFunc(roles, func(role string) bool { return strings.HasSuffix(role, "...") })
	if repeated >= 0 && i > repeated {
		i = max(repeated, i-max(0, count-len(roles)))
	}
	if i < len(roles) {
		return roles[i]
	}
	return ""
}
