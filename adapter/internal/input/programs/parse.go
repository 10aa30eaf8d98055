package programs

import (
	"slices"
	"strings"
)

// Call is a program's arguments, as the program would read them.
type Call struct {
	// Known is false for a program that is not in the table.
	Known      bool
	Subcommand string
	Flags      []string
	Options    map[string][]string
	Operands   []string
	// Uses holds the arguments that have a role: flag values first, then operands.
	Uses []Use
	// Rest holds the arguments that RestRole took: Command, Words or Params.
	Rest     []string
	RestRole Role
	Language string
	Traits   Trait

	byRole map[Role][]string
}

// Use is one argument in one role.
type Use struct {
	Role    Role
	Value   string
	Operand bool
}

// Values returns the arguments that have a role.
func (c *Call) Values(role Role) []string { return slices.Clip(c.byRole[role]) }

// HasFlag reports whether any of the named flags was given.
func (c *Call) HasFlag(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.Flags, name) })
}

func (r Role) takesRest() bool { return r == Command || r == Tool || r == Words || r == Params }

// parser holds what is needed only while a Call is read.
type parser struct {
	Call
	entry *program
	mode  *mode
	// flagFields are the flags fields in force, outermost first.
	flagFields []string
	rest       []string
	seen       map[string]bool
	given      []givenFlag
	// own are the operands of the innermost entry.
	own          []string
	inSubcommand bool
}

type givenFlag struct {
	name   string
	flag   flag
	values []string
}

// Parse reads a program's arguments. Those of an unknown program are read by convention.
func Parse(name string, args []string) *Call {
	p := &parser{rest: args, seen: map[string]bool{}}
	p.Flags, p.Options, p.Operands = []string{}, map[string][]string{}, []string{}
	p.byRole = map[Role][]string{}
	entry := lookup(name)
	if p.Known = entry != nil; !p.Known {
		entry = &program{operands: "path..."}
	}
	p.enter(entry)
	if p.Traits.Has(bareFlags) && len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		for _, letter := range p.next() {
			p.addFlag("-"+string(letter), "", false)
		}
	}
	p.readArguments()
	p.assignRoles()
	return &p.Call
}

func (p *parser) next() string {
	arg := p.rest[0]
	p.rest = p.rest[1:]
	return arg
}

func (p *parser) enter(entry *program) {
	p.entry, p.own = entry, nil
	p.flagFields = append(p.flagFields, entry.flags)
	p.Traits |= entry.traits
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
	if p.mode != nil {
		return strings.Fields(p.mode.operands)
	}
	return strings.Fields(p.entry.operands)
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
			flagsEnded = true
			if _, listed := findFlag(p.flagFields, arg); listed {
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
		}
	}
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
		p.flagFields = nil
	}
	inner := &program{operands: outer.operands}
	for i, entry := range outer.subcommands {
		if entry.names == "*" || hasWord(entry.names, arg, ' ') {
			inner = &outer.subcommands[i]
			break
		}
	}
	if !first {
		p.Operands = append(p.Operands, arg)
	}
	p.enter(inner)
	if inner.names == "*" {
		p.readAsOwn(arg)
	}
	return true
}

// readAsOwn gives a role to a word that is already listed as the subcommand.
func (p *parser) readAsOwn(arg string) {
	if role := p.nextRole(); !role.takesRest() {
		p.own = append(p.own, arg)
	} else if role != Tool || isPackaged(arg) {
		listed := len(p.Operands)
		p.takeRest(role, []string{arg})
		p.Operands = slices.Delete(p.Operands, listed, listed+1)
	} else {
		p.enter(&program{operands: "path..."})
	}
}

func isPackaged(name string) bool {
	entry := lookup(name)
	return entry != nil && entry.traits.Has(packaged)
}

func (p *parser) takeRest(role Role, first []string) {
	p.Rest, p.RestRole, p.rest = slices.Concat(first, p.rest), role, nil
	p.Operands = append(p.Operands, p.Rest...)
	if role == Tool {
		p.RestRole = Params
		if len(p.Rest) > 0 && isPackaged(p.Rest[0]) {
			p.RestRole = Command
		}
	}
}

func (p *parser) assignRoles() {
	for _, given := range p.given {
		f := given.flag
		if p.mode != nil {
			if override, ok := findFlag([]string{p.mode.flags}, given.name); ok {
				f = override
			}
		}
		if !f.takesValue && strings.HasSuffix(p.entry.operands, "path...") {
			f.roles = string(Path)
		}
		if len(given.values) == 0 {
			given.values = []string{""}
		}
		for i, role := range strings.Split(f.roles, ",") {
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
