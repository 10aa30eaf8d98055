package programs

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
)

// Table is the built-in table with a user's entries on top. A nil Table is the built-in one alone.
type Table struct {
	added     []*entry
	documents []json.RawMessage
}

// entry is one key of the table, or of a program's subcommands, with what stands under it.
type entry struct {
	// names has spaces between them.
	names string
	// source is set for a user's entry. A built-in one makes its source only when a command names
	// it, and has its subcommands apart.
	source      *source
	builtIn     func() source
	subcommands []*entry

	once    sync.Once
	program *program
}

// load returns the entry ready for use.
func (e *entry) load() *program {
	e.once.Do(func() {
		var err error
		if e.program, err = e.compile(); err != nil {
			panic(err) // the tests load every built-in entry, and Extend every other
		}
	})
	return e.program
}

// named returns all that some entries say of a name, the earlier on top, or nil if they say nothing.
func named(entries []*entry, name string) *program {
	var found *program
	for _, e := range slices.Backward(entries) {
		if !hasWord(e.names, name, ' ') {
			continue
		}
		if found == nil {
			found = e.load()
		} else {
			found = e.load().over(found)
		}
	}
	return found
}

// builtIn finds a program in the built-in table.
func builtIn(name string) *program {
	for _, entries := range builtInEntries {
		if found := named(entries, name); found != nil {
			return found
		}
	}
	return nil
}

func (t *Table) exactly(name string) *program {
	base := builtIn(name)
	if t == nil {
		return base
	}
	added := named(t.added, name)
	switch {
	case added == nil:
		return base
	case base == nil:
		return added
	}
	return added.over(base)
}

func (t *Table) lookup(name string) *program {
	for _, family := range families(name) {
		if found := t.exactly(family); found != nil {
			return found
		}
	}
	return nil
}

// families lists the names under which a program's entry may stand, its own first: python3.12
// is a python, mkfs.xfs an mkfs, and create-vite a create-*.
func families(name string) []string {
	names := []string{name}
	family, _, _ := strings.Cut(name, ".")
	if family != "mkfs" && family != "fsck" && family != "nc" {
		family = strings.TrimRight(name, "0123456789.-")
	}
	if family != name && len(family) > 1 {
		names = append(names, family)
	}
	if prefix, _, ok := strings.Cut(name, "-"); ok {
		names = append(names, prefix+"-*")
	}
	return names
}

// Known reports whether the table has an entry for a program.
func (t *Table) Known(name string) bool { return t.lookup(name) != nil }

// Known reports whether the built-in table has an entry for a program.
func Known(name string) bool { return (*Table)(nil).Known(name) }
