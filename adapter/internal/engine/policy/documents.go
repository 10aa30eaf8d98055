package policy

import (
	"bytes"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/regohook/regohook/adapter/internal/engine/datafile"
)

// dataFile is a JSON or YAML file, or the manifest, by its slash-separated path in the policy.
type dataFile struct {
	name string
	text []byte
}

// place is where in data the file's members stand.
func (f dataFile) place() []string {
	return strings.FieldsFunc(path.Dir("/"+f.name), func(char rune) bool { return char == '/' })
}

// isForPolicy tells the names that only a policy uses from those that any tool might.
func (f dataFile) isForPolicy() bool {
	base := strings.ToLower(path.Base(f.name))
	return f.name == bundle.ManifestExt || base == "data"+path.Ext(base)
}

// readData merges the files. One that another tool keeps in the folder, such as a tsconfig.json,
// may be no JSON or clash with its neighbour, which is a fault only if a rule could read it.
func readData(files []dataFile, modules []Module) (bundle.Bundle, error) {
	read, err := mergeData(files)
	if err == nil {
		return read, nil
	}
	trees, parseErr := parse(modules, ast.ParserOptions{})
	if parseErr != nil {
		return read, err
	}
	paths := readPaths(trees)
	return mergeData(slices.DeleteFunc(files, func(file dataFile) bool {
		return !file.isForPolicy() && !slices.ContainsFunc(paths, file.maySupply)
	}))
}

// readPaths lists the constant start of every reference into data, by the rules or by regohook.
func readPaths(trees map[string]*ast.Module) [][]string {
	var paths [][]string
	note := func(ref ast.Ref) bool {
		if ref.HasPrefix(ast.DefaultRootRef) {
			paths = append(paths, constantPath(ref))
		}
		return false
	}
	for _, ref := range (Options{}).queried(nil) {
		note(ref)
	}
	for _, tree := range trees {
		for _, imported := range tree.Imports {
			ast.WalkRefs(imported, note)
		}
		for _, rule := range tree.Rules {
			ast.WalkRefs(rule, note)
		}
	}
	return paths
}

// maySupply goes by the file's text, since it may not parse.
func (f dataFile) maySupply(read []string) bool {
	place := f.place()
	shared := min(len(place), len(read))
	return slices.Equal(place[:shared], read[:shared]) &&
		!slices.ContainsFunc(read[shared:min(len(read), shared+1)], func(key string) bool { return !bytes.Contains(f.text, []byte(key)) })
}

// mergeData leaves it to OPA's bundle reader, which knows data by the name data.json alone.
func mergeData(files []dataFile) (bundle.Bundle, error) {
	loader, aliases := &descriptors{}, map[string][]string{}
	for _, file := range files {
		text, err := datafile.ToJSON(file.name, file.text)
		if err != nil {
			return bundle.Bundle{}, fmt.Errorf("%s: %w", file.name, err)
		}
		alias := path.Join("/", path.Dir(file.name), "data.json")
		if file.name == bundle.ManifestExt {
			alias = "/" + file.name
		}
		aliases[alias] = append(aliases[alias], file.name)
		loader.files = append(loader.files, bundle.NewDescriptor(file.name, alias, bytes.NewReader(text)))
	}
	read, err := bundle.NewCustomReader(loader).WithSkipBundleVerification(true).Read()
	for alias, names := range aliases {
		if err != nil && strings.Contains(err.Error(), " "+alias) {
			return read, fmt.Errorf("%s", strings.Replace(err.Error(), " "+alias, " "+strings.Join(names, " or "), 1))
		}
	}
	return read, err
}

// descriptors hands files that are already in memory to OPA's bundle reader, which calls NextFile alone.
type descriptors struct {
	bundle.DirectoryLoader

	files []*bundle.Descriptor
}

func (d *descriptors) NextFile() (*bundle.Descriptor, error) {
	if len(d.files) == 0 {
		return nil, io.EOF
	}
	next := d.files[0]
	d.files = d.files[1:]
	return next, nil
}
