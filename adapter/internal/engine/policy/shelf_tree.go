package policy

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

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
	if len(at) == 0 {
		return t.top.place()
	}
	parent, err := t.top.find(at[:len(at)-1])
	if parent == nil {
		return nil, err
	}
	name := at[len(at)-1]
	if err := parent.outline(); err != nil {
		return nil, err
	}
	if arity, isRule := parent.arities[name]; isRule {
		return &place{Package: len(at) - 1, Arity: arity}, nil
	}
	if parent.folders[name] == nil {
		return nil, nil
	}
	return parent.folders[name].place()
}

func (t *treeShelf) modules(pkg []string) ([]Module, error) {
	found, err := t.top.find(pkg)
	if found == nil {
		return nil, err
	}
	err = found.outline()
	return found.modules, err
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
	// Set by outline.
	modules []Module
	arities map[string]int
	// document is the content of dataFile, once read.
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

func (f *folder) outline() error {
	if err := f.list(); err != nil || f.arities != nil {
		return err
	}
	var modules []Module
	arities := map[string]int{}
	for _, name := range f.regoFiles {
		text, err := fs.ReadFile(f.files, name)
		if err != nil {
			return err
		}
		module := Module{Path: path.Join(f.layer, name), Text: string(text), Version: ast.DefaultRegoVersion}
		modules = append(modules, module)
		maps.Insert(arities, ruleNames(module.Text))
	}
	f.modules, f.arities = modules, arities
	return nil
}

func (f *folder) place() (*place, error) {
	holds, err := f.holdsRego()
	if err == nil && holds {
		err = f.outline()
	}
	if err != nil || !holds {
		return nil, err
	}
	return &place{Names: slices.AppendSeq(slices.Collect(maps.Keys(f.arities)), maps.Keys(f.folders))}, nil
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
