package policy

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"
)

// Tree is the shelf for files that are laid out as the embedded pack's are: a folder for each
// package, Rego as `opa fmt` writes it, and data in data.json. Their paths in messages start
// with name. More data, such as settings, can be laid over them.
func Tree(name string, files fs.FS, more map[string]any) Shelf {
	return &treeShelf{top: &folder{files: files, layer: name, path: "."}, more: more}
}

type treeShelf struct {
	top  *folder
	more map[string]any
}

func (t *treeShelf) summary() (summary, error) {
	found := summary{Entries: entries{}}
	events, err := t.top.find([]string{root})
	if events == nil {
		return found, err
	}
	for event := range events.folders {
		entry, err := events.find([]string{event, leaf})
		if err != nil {
			return found, err
		}
		if entry != nil {
			const packageLength = 3
			noteEntryPoint(found.Entries, []string{root, event, leaf}, packageLength)
		}
	}
	return found, nil
}

func (t *treeShelf) place(at []string) (*place, error) {
	found, err := t.top.find(at)
	if found != nil {
		if holds, err := found.holdsRego(); holds || err != nil {
			return new(place), err
		}
	}
	if err != nil || len(at) == 0 {
		return nil, err
	}
	pkg, name := at[:len(at)-1], at[len(at)-1]
	modules, err := t.modules(pkg)
	for _, module := range modules {
		if !strings.Contains(module.Text, name) {
			continue
		}
		for rule, rest := range ruleHeads(module.Text) {
			if rule == name {
				return &place{Package: len(pkg), Arity: countArguments(rest)}, nil
			}
		}
	}
	return nil, err
}

func (t *treeShelf) names(at []string) ([]string, error) {
	found, err := t.top.find(at)
	if found == nil {
		return nil, err
	}
	names := slices.Collect(maps.Keys(found.folders))
	modules, err := found.readModules()
	for _, module := range modules {
		for rule := range ruleHeads(module.Text) {
			names = append(names, rule)
		}
	}
	return names, err
}

func (t *treeShelf) modules(pkg []string) ([]Module, error) {
	found, err := t.top.find(pkg)
	if found == nil {
		return nil, err
	}
	return found.readModules()
}

func (t *treeShelf) data(at []string) (any, bool, error) {
	value, found, err := t.top.data(at)
	if more, has := member(t.more, at); has && t.more != nil {
		return overlay(value, more), true, err
	}
	return value, found, err
}

// overlay merges two objects into a new one. Any other value replaces what is under it.
func overlay(under, over any) any {
	lower, isObject := under.(map[string]any)
	upper, bothAre := over.(map[string]any)
	if !isObject || !bothAre {
		return over
	}
	merged := make(map[string]any, len(lower)+len(upper))
	maps.Copy(merged, lower)
	for key, value := range upper {
		merged[key] = overlay(lower[key], value)
	}
	return merged
}

// folder reads each of its parts when it is first asked for.
type folder struct {
	files       fs.FS
	layer, path string

	// Set by list.
	folders   map[string]*folder
	regoFiles []string
	dataFile  string
	// The content of those files, once read.
	modules  []Module
	document any
}

func (f *folder) list() error {
	if f.folders != nil {
		return nil
	}
	entries, err := fs.ReadDir(f.files, f.path)
	if err != nil {
		return err
	}
	f.folders = map[string]*folder{}
	for _, entry := range entries {
		switch name := path.Join(f.path, entry.Name()); {
		case ForTests(name):
		case entry.IsDir():
			f.folders[entry.Name()] = &folder{files: f.files, layer: f.layer, path: name}
		case isRego(name):
			f.regoFiles = append(f.regoFiles, name)
		case entry.Name() == "data.json":
			f.dataFile = name
		}
	}
	return nil
}

// find returns the listed folder at a path under this one, or nil.
func (f *folder) find(at []string) (*folder, error) {
	switch err := f.list(); {
	case err != nil:
		return nil, err
	case len(at) == 0:
		return f, nil
	case f.folders[at[0]] == nil:
		return nil, nil
	default:
		return f.folders[at[0]].find(at[1:])
	}
}

func (f *folder) readModules() ([]Module, error) {
	for _, name := range f.regoFiles[len(f.modules):] {
		text, err := fs.ReadFile(f.files, name)
		if err != nil {
			return nil, err
		}
		f.modules = append(f.modules, Module{Path: f.layer + "/" + name, Text: util.ByteSliceToString(text), Version: ast.DefaultRegoVersion})
	}
	return f.modules, nil
}

func (f *folder) holdsRego() (bool, error) {
	if err := f.list(); err != nil || len(f.regoFiles) > 0 {
		return err == nil, err
	}
	for _, inner := range f.folders {
		if holds, err := inner.holdsRego(); holds || err != nil {
			return holds, err
		}
	}
	return false, nil
}

// data merges what this folder's own file and the folders in it have at a path under it.
func (f *folder) data(at []string) (value any, found bool, err error) {
	if err := f.readDocument(); err != nil {
		return nil, false, err
	}
	if f.document != nil {
		value, found = member(f.document, at)
	}
	for name, inner := range f.folders {
		if len(at) > 0 && at[0] != name {
			continue
		}
		part, has, err := inner.data(at[min(1, len(at)):])
		if err != nil {
			return nil, false, err
		}
		if has && len(at) == 0 {
			part = map[string]any{name: part}
		}
		if has {
			value, found = overlay(value, part), true
		}
	}
	return value, found, nil
}

func (f *folder) readDocument() error {
	if err := f.list(); err != nil || f.dataFile == "" || f.document != nil {
		return err
	}
	text, err := fs.ReadFile(f.files, f.dataFile)
	if err == nil {
		err = util.UnmarshalJSON(text, &f.document)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.dataFile, err)
	}
	return nil
}
