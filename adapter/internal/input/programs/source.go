package programs

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/suggest"
)

// source is an entry as it is written. docs/programs.md explains each key.
type source struct {
	Like        string             `yaml:"like"`
	ActsOn      string             `yaml:"acts_on"`
	Target      string             `yaml:"target"`
	Ecosystem   string             `yaml:"ecosystem"`
	Traits      string             `yaml:"traits"`
	Language    string             `yaml:"language"`
	Flags       map[string]string  `yaml:"flags"`
	Operands    string             `yaml:"operands"`
	Modes       []modeSource       `yaml:"modes"`
	Effects     byPhrase           `yaml:"effects"`
	Output      byPhrase           `yaml:"output"`
	Subcommands map[string]*source `yaml:"subcommands"`
}

type modeSource struct {
	When     string            `yaml:"when"`
	Flags    map[string]string `yaml:"flags"`
	Operands string            `yaml:"operands"`
}

// byPhrase maps phrases to what holds for the commands that say them.
type byPhrase map[string]string

// UnmarshalYAML also takes a value alone, as that of the empty phrase, which always matches.
func (e *byPhrase) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*e = byPhrase{"": node.Value}
		return nil
	}
	return node.Decode((*map[string]string)(e))
}

// entriesOf lists written entries, in the order of their names.
func entriesOf(sources map[string]*source) []*entry {
	var entries []*entry
	for _, names := range slices.Sorted(maps.Keys(sources)) {
		written := sources[names]
		if written == nil {
			written = &source{}
		}
		entries = append(entries, &entry{names: strings.Join(strings.Fields(names), " "), source: written})
	}
	return entries
}

// compile reads an entry, but not yet its subcommands.
func (e *entry) compile() (*program, error) {
	written, subcommands := e.source, e.subcommands
	if written == nil {
		written = new(e.builtIn())
	} else {
		subcommands = entriesOf(written.Subcommands)
	}
	p, err := written.compile(subcommands)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.names, err)
	}
	return p, nil
}

func (s *source) compile(subcommands []*entry) (*program, error) {
	var c compiler
	p := &program{
		flags: c.flags(s.Flags), operands: c.operands(s.Operands), subcommands: subcommands,
		language: s.Language, actsOn: s.ActsOn, target: s.Target, ecosystem: s.Ecosystem,
	}
	if s.Target != "" {
		c.expect(s.Target, "kind of target", targetNames)
	}
	if s.Ecosystem != "" {
		c.expect(s.Ecosystem, "ecosystem", ecosystemNames)
	}
	if s.ActsOn != "" {
		c.expect(s.ActsOn, "thing to act on", objectNames)
	}
	for name := range strings.FieldsSeq(s.Traits) {
		c.expect(name, "trait", traitNames)
		p.traits |= traitNamed(name)
	}
	for _, m := range s.Modes {
		p.modes = append(p.modes, mode{m.When, c.flags(m.Flags), c.operands(m.Operands)})
	}
	for text, effects := range s.Effects {
		if text == "otherwise" {
			p.otherwise = c.effects(effects)
		} else {
			p.phrases = append(p.phrases, phrase{text, c.effects(effects)})
		}
	}
	for _, text := range slices.Sorted(maps.Keys(s.Output)) {
		c.expect(s.Output[text], "output", outputNames)
		p.outputs = append(p.outputs, outputPhrase{text, Output(s.Output[text])})
	}
	if s.Like != "" {
		base := likeness(s.Like)
		if base == nil {
			return nil, fmt.Errorf("the built-in table has no %q: use one of its programs after like", s.Like)
		}
		p = p.over(base)
	}
	return p, errors.Join(c.problems...)
}

// likeness finds a built-in program, or one of its subcommands as in "docker run".
func likeness(path string) *program {
	name, subcommands, _ := strings.Cut(path, " ")
	found := builtIn(name)
	for word := range strings.FieldsSeq(subcommands) {
		if found != nil {
			found = named(found.subcommands, word)
		}
	}
	return found
}

// compiler reads the words of an entry, and collects those that mean nothing.
type compiler struct{ problems []error }

func (c *compiler) expect(word, kind, known string) {
	if !hasWord(known, word, ' ') {
		c.problems = append(c.problems, fmt.Errorf("%q is no %s: %s", word, kind, suggest.Hint(word, strings.Fields(known))))
	}
}

func (c *compiler) roles(joined string) {
	for role := range strings.SplitSeq(joined, "+") {
		c.expect(role, "role", roleNames)
	}
}

func (c *compiler) operands(text string) []string {
	var roles []string
	for role := range strings.FieldsSeq(text) {
		c.roles(strings.TrimSuffix(role, "..."))
		roles = append(roles, role)
	}
	return roles
}

func (c *compiler) flags(written map[string]string) flagSet {
	if len(written) == 0 {
		return nil
	}
	set := flagSet{}
	for names, words := range written {
		var f flag
		for word := range strings.FieldsSeq(words) {
			switch trait := traitNamed(word); {
			case word == "switch":
			case word == "attached":
				f.attachedOnly = true
			case trait != 0:
				f.trait |= trait
			default:
				c.roles(word)
				f.roles = append(f.roles, word)
			}
		}
		for name := range strings.FieldsSeq(names) {
			if _, twice := set[name]; twice {
				c.problems = append(c.problems, fmt.Errorf("the flag %s is listed twice", name))
			}
			set[name] = f
		}
	}
	return set
}

func (c *compiler) effects(text string) []string {
	effects := strings.Fields(text)
	for _, effect := range effects {
		c.expect(effect, "effect", actNames+" "+objectNames)
	}
	return effects
}
