package policy

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/util"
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
		return Source{Name: location, Modules: []Module{{Path: location, Text: string(text)}}}, nil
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
	if err := checkDataPlaces(source, tree.documents.files); err != nil {
		return Source{}, err
	}
	if len(tree.documents.files) > 0 {
		read, err := bundle.NewCustomReader(&tree.documents).WithSkipBundleVerification(true).Read()
		if err != nil {
			return Source{}, err
		}
		source.Data, source.Manifest = read.Data, read.Manifest
	}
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
func checkDataPlaces(source Source, documents []*bundle.Descriptor) error {
	for _, document := range documents {
		folders := strings.Split(path.Dir(document.URL()), "/")
		under := folders[slices.Index(folders, root)+1:]
		if folders[0] == root || len(under) == 0 || source.Mentions("data."+folders[0]) {
			continue
		}
		if read := "data." + root + "." + under[0]; source.Mentions(read) {
			return fmt.Errorf("%s would stand under data.%s, but the rules read %s: use the folder that holds %s/%s as the policy",
				document.URL(), folders[0], read, root, under[0])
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
	files     fs.FS
	isBundle  bool
	size      int64
	modules   []Module
	documents documents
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
	documentName := t.documentName(name)
	if documentName == "" && !isRego(name) {
		return nil
	}
	text, err := t.read(name, info)
	if err != nil {
		return err
	}
	if documentName == "" {
		t.modules = append(t.modules, Module{Path: name, Text: string(text)})
		return nil
	}
	if documentName != name {
		// OPA will know the file by another name, so a fault is reported here under its own.
		var value any
		if err := util.Unmarshal(text, &value); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	t.documents.files = append(t.documents.files, bundle.NewDescriptor(name, "/"+documentName, bytes.NewReader(text)))
	return nil
}

// documentName is the name under which OPA's bundle reader takes the file as data, or "".
func (t *tree) documentName(name string) string {
	if name == bundle.ManifestExt {
		return name
	}
	dir, base := path.Split(name)
	base = strings.ToLower(base)
	switch extension := path.Ext(base); {
	case t.isBundle && base != "data"+extension:
		return ""
	case extension == ".json", extension == ".yaml", extension == ".yml":
		return dir + "data" + extension
	default:
		return ""
	}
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

// documents hands files that are already in memory to OPA's bundle reader, which calls NextFile alone.
type documents struct {
	bundle.DirectoryLoader

	files []*bundle.Descriptor
}

func (d *documents) NextFile() (*bundle.Descriptor, error) {
	if len(d.files) == 0 {
		return nil, io.EOF
	}
	next := d.files[0]
	d.files = d.files[1:]
	return next, nil
}
