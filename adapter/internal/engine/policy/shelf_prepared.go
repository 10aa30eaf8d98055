package policy

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/engine/keyfile"
)

// PreparedFormat rises with any change to what Prepare writes or checks, so that older files are made again.
const PreparedFormat = 2

// The kinds of value in a prepared file. Each is JSON, and its key is the kind and a path under data.
const (
	summaryKind = "summary"
	placeKind   = "place"
	namesKind   = "names"
	modulesKind = "modules"
	dataKind    = "data"
	// splitKind marks an object whose members have keys of their own.
	splitKind = "split"
)

// An object is split when it is larger than splitOver bytes, and no deeper than splitDepth.
const (
	splitOver  = 512
	splitDepth = 8
)

func keyOf(kind string, path []string) string { return fmt.Sprintf("%s%q", kind, path) }

// Prepare encodes what the entry points can reach of a policy that was compiled whole, and all of
// its data, as a keyfile. The notes are more values for it, by key.
func (p *Policy) Prepare(notes map[string]any) ([]byte, error) {
	modules := p.Reached()
	trees, err := parse(modules, ast.ParserOptions{})
	if err != nil {
		return nil, err
	}
	layout := newLayout(modules, trees)

	var file preparation
	about := summary{Entries: p.entries}
	for _, key := range util.KeysSorted(layout.packages) {
		pkg := layout.packages[key]
		if file.put(keyOf(modulesKind, pkg.path), pkg.modules); !layout.separable {
			about.Inseparable = append(about.Inseparable, pkg.path)
		}
	}
	file.put(keyOf(summaryKind, nil), about)
	for _, key := range util.KeysSorted(layout.places) {
		if file.put(placeKind+key, layout.places[key].place); layout.places[key].names != nil {
			file.put(namesKind+key, layout.places[key].names)
		}
	}
	for _, key := range util.KeysSorted(notes) {
		file.put(key, notes[key])
	}
	if file.putData(nil, p.source.Data); file.err != nil {
		return nil, file.err
	}
	return keyfile.Encode(file.values, file.entries)
}

// preparation collects a keyfile's content, and the first error.
type preparation struct {
	values  []byte
	entries []keyfile.Entry
	err     error
}

func (p *preparation) write(value any) {
	text, err := json.Marshal(value)
	if p.values = append(p.values, text...); p.err == nil {
		p.err = err
	}
}

func (p *preparation) note(key string, start int) {
	p.entries = append(p.entries, keyfile.Entry{Key: key, Start: start, End: len(p.values)})
}

func (p *preparation) put(key string, value any) {
	start := len(p.values)
	p.write(value)
	p.note(key, start)
}

// putData writes the data once. The members of a large object get keys that point into its text.
func (p *preparation) putData(path []string, value any) {
	object, _ := value.(map[string]any)
	if len(object) == 0 || len(path) == splitDepth {
		p.put(keyOf(dataKind, path), value)
		return
	}
	start, noted, separator := len(p.values), len(p.entries), byte('{')
	for _, name := range slices.Sorted(maps.Keys(object)) {
		p.values, separator = append(p.values, separator), ','
		p.write(name)
		p.values = append(p.values, ':')
		p.putData(append(path, name), object[name])
	}
	if p.values = append(p.values, '}'); len(p.values)-start > splitOver {
		p.note(keyOf(splitKind, path), len(p.values))
	} else {
		p.entries = p.entries[:noted]
	}
	p.note(keyOf(dataKind, path), start)
}

// Prepared is the shelf for what Prepare wrote. get returns a key's value, or nil if there is none.
func Prepared(get func(key string) ([]byte, error)) Shelf {
	return &preparedShelf{get: get, documents: map[string]document{}}
}

type preparedShelf struct {
	get       func(key string) ([]byte, error)
	documents map[string]document
}

// document is a piece of data that has been looked up.
type document struct {
	value any
	found bool
}

func (p *preparedShelf) decode(key string, into any) error {
	text, err := p.get(key)
	if err != nil || text == nil {
		return err
	}
	return json.Unmarshal(text, into)
}

func (p *preparedShelf) summary() (about summary, err error) {
	err = p.decode(keyOf(summaryKind, nil), &about)
	return about, err
}

func (p *preparedShelf) place(path []string) (found *place, err error) {
	err = p.decode(keyOf(placeKind, path), &found)
	return found, err
}

func (p *preparedShelf) names(path []string) (names []string, err error) {
	err = p.decode(keyOf(namesKind, path), &names)
	return names, err
}

func (p *preparedShelf) modules(pkg []string) (modules []Module, err error) {
	err = p.decode(keyOf(modulesKind, pkg), &modules)
	return modules, err
}

// data decodes the smallest piece that has a key and holds the path.
func (p *preparedShelf) data(path []string) (any, bool, error) {
	depth := 0
	for ; depth < len(path); depth++ {
		split, err := p.get(keyOf(splitKind, path[:depth]))
		if err != nil {
			return nil, false, err
		}
		if split == nil {
			break
		}
	}
	key := keyOf(dataKind, path[:depth])
	piece, known := p.documents[key]
	if !known {
		text, err := p.get(key)
		if piece.found = text != nil; piece.found {
			err = util.UnmarshalJSON(text, &piece.value)
		}
		if err != nil {
			return nil, false, err
		}
		p.documents[key] = piece
	}
	value, found := member(piece.value, path[depth:])
	return value, found && piece.found, nil
}
