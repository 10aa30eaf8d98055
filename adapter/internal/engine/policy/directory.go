package policy

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/regohook/regohook/adapter/internal/usertext"
)

// maxDepth ends a walk that a link leads round in a circle.
const maxDepth = 32

// ReadPath reads a directory, a .rego file or a bundle archive.
func ReadPath(location string) (Source, error) {
	info, err := os.Stat(location)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Source{}, errors.New("no such file or directory: correct the path")
	case err != nil:
		return Source{}, err
	case info.IsDir():
		return ReadFS(location, os.DirFS(location))
	case ForTests(filepath.Base(location)):
		return Source{}, errors.New("a test file is not loaded for a decision: name the policy itself")
	}

	tree := tree{files: os.DirFS(filepath.Dir(location))}
	text, err := tree.read(filepath.Base(location), info)
	if err != nil {
		return Source{}, err
	}
	if isRego(location) {
		return Source{Name: location, Modules: []Module{{Path: location, Text: string(usertext.Decode(text))}}}, nil
	}
	return ReadArchive(location, text, nil, DefaultMaxBytes)
}

// ReadFS reads a tree of files, whose paths in messages start with name. With a .manifest it is
// a bundle, as for `opa eval -b`; without, every JSON and YAML file is data, as for `opa eval -d`.
func ReadFS(name string, files fs.FS) (Source, error) {
	_, err := fs.Stat(files, bundle.ManifestExt)
	tree := tree{files: files, isBundle: err == nil}
	if err := tree.walk(".", 0); err != nil {
		return Source{}, err
	}

	source := Source{Name: name, Modules: tree.modules}
	if err := checkDataPlaces(source, tree.data); err != nil {
		return Source{}, err
	}
	read, err := readData(tree.data, tree.modules)
	if err != nil {
		return Source{}, err
	}
	source.Data, source.Manifest = read.Data, read.Manifest
	for i := range source.Modules {
		module := &source.Modules[i]
		if module.Version, err = regoVersion(source.Manifest, module.Path); err != nil {
			return Source{}, err
		}
		module.Path = path.Join(filepath.ToSlash(name), module.Path)
	}
	return source, nil
}

// checkDataPlaces catches a policy that is named one folder too high or too low. Its rules would
// compile, since a package may stand anywhere, but find no data and so never fire.
func checkDataPlaces(source Source, files []dataFile) error {
	for _, file := range files {
		folders := strings.Split(path.Dir(file.name), "/")
		under := folders[slices.Index(folders, root)+1:]
		if folders[0] == root || len(under) == 0 || source.Mentions("data."+folders[0]) {
			continue
		}
		if read := "data." + root + "." + under[0]; source.Mentions(read) {
			return fmt.Errorf("%s would stand under data.%s, but the rules read %s: use the folder that holds %s/%s as the policy",
				file.name, folders[0], read, root, under[0])
		}
	}
	return nil
}

func regoVersion(manifest bundle.Manifest, file string) (ast.RegoVersion, error) {
	return (&bundle.Bundle{Manifest: manifest}).RegoVersionForFile("/"+file, ast.DefaultRegoVersion)
}

func isRego(name string) bool { return strings.EqualFold(path.Ext(name), bundle.RegoExt) }

// tree collects a policy's files. OPA's own walker silently skips links, and waits on a FIFO.
type tree struct {
	files    fs.FS
	isBundle bool
	size     int64
	modules  []Module
	data     []dataFile
}

func (t *tree) walk(dir string, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("%s: folders are nested over %d deep: look for a link to a parent", dir, maxDepth)
	}
	entries, err := fs.ReadDir(t.files, dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if ForTests(name) || entry.Name()[0] == '.' && name != bundle.ManifestExt {
			continue
		}
		info, err := fs.Stat(t.files, name)
		switch {
		case errors.Is(err, fs.ErrNotExist) && (isRego(name) || t.isData(name)):
			err = fmt.Errorf("%s is a link that leads nowhere: correct it, or remove it", name)
		case errors.Is(err, fs.ErrNotExist):
			err = nil // as a build tool's link to its output does, until it has run
		case err != nil:
		case info.IsDir():
			err = t.walk(name, depth+1)
		default:
			err = t.add(name, info)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *tree) add(name string, info fs.FileInfo) error {
	if !t.isData(name) && !isRego(name) {
		return nil
	}
	saved, err := t.read(name, info)
	if text := usertext.Decode(saved); isRego(name) {
		t.modules = append(t.modules, Module{Path: name, Text: string(text)})
	} else {
		t.data = append(t.data, dataFile{name, text})
	}
	return err
}

func (t *tree) isData(name string) bool {
	hasExtension := slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
	return name == bundle.ManifestExt || hasExtension && (!t.isBundle || dataFile{name: name}.isForPolicy())
}

func (t *tree) read(name string, info fs.FileInfo) ([]byte, error) {
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	if t.size += info.Size(); t.size > DefaultMaxBytes {
		return nil, tooLarge(DefaultMaxBytes)
	}
	return fs.ReadFile(t.files, name)
}
