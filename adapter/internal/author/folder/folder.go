// Package folder reads a policy under development: what the hook would load, and the files around it.
package folder

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/loader"

	"github.com/regohook/regohook/adapter/internal/engine/datafile"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/usertext"
)

// Folder is a policy's directory.
type Folder struct {
	Dir string
	// Source is what a decision loads.
	Source policy.Source
	// Files lists every file outside hidden folders, by its slash-separated path in Dir.
	Files []string
	// BrokenLinks lists, in the same way, the links that lead nowhere.
	BrokenLinks []string
}

// Open reads a directory, or a lone .rego file or archive, which has no Files.
func Open(dir string) (Folder, error) {
	source, err := policy.ReadPath(dir)
	if err != nil {
		return Folder{}, err
	}
	folder := Folder{Dir: dir, Source: source}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return folder, err
	}
	err = folder.list(".")
	return folder, err
}

// list follows links, as the hook does.
func (f *Folder) list(dir string) error {
	entries, err := os.ReadDir(f.Path(dir))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch info, err := os.Stat(f.Path(name)); {
		case entry.Name()[0] == '.':
		case err != nil:
			f.BrokenLinks = append(f.BrokenLinks, name)
		case info.IsDir():
			if err := f.list(name); err != nil {
				return err
			}
		case info.Mode().IsRegular():
			f.Files = append(f.Files, name)
		}
	}
	return nil
}

// Path is a file's path from the working directory, as messages give it.
func (f Folder) Path(name string) string { return path.Join(filepath.ToSlash(f.Dir), name) }

// Read returns a file's text.
func (f Folder) Read(name string) ([]byte, error) {
	if info, err := os.Stat(f.Path(name)); err == nil && info.Size() > policy.DefaultMaxBytes {
		return nil, fmt.Errorf("%s is over the limit of %d MiB", f.Path(name), policy.DefaultMaxBytes>>20)
	}
	return usertext.ReadFile(f.Path(name))
}

// TestModules reads the Rego that serves tests only.
func (f Folder) TestModules() ([]policy.Module, error) {
	var modules []policy.Module
	for _, name := range f.Files {
		if path.Ext(name) != bundle.RegoExt || !policy.ForTests(name) {
			continue
		}
		text, err := f.Read(name)
		if err != nil {
			return nil, err
		}
		version, err := (&bundle.Bundle{Manifest: f.Source.Manifest}).RegoVersionForFile("/"+name, ast.DefaultRegoVersion)
		if err != nil {
			return nil, err
		}
		modules = append(modules, policy.Module{Path: f.Path(name), Text: string(text), Version: version})
	}
	return modules, nil
}

// IsData reports whether stock `opa test` loads the file as data.
func IsData(name string) bool { return path.Ext(name) == ".json" || bundle.IsYAMLFile(name) }

// IsCaseFile reports whether the file holds test cases.
func IsCaseFile(name string) bool {
	return strings.HasSuffix(name, "_test.yaml") || strings.HasSuffix(name, "_test.yml")
}

// StockData merges the chosen data files as stock `opa test` does.
func (f Folder) StockData(choose func(name string) bool) (map[string]any, error) {
	const asJSON = ".converted.json"
	chosen := fstest.MapFS{}
	for _, name := range f.Files {
		if IsData(name) && choose(name) {
			text, err := f.Read(name)
			if err != nil {
				return nil, err
			}
			// OPA takes time by the square of a YAML mapping's size. What does not convert is left for it to refuse.
			if converted, err := datafile.ToJSON(name, text); err == nil && bundle.IsYAMLFile(name) {
				name, text = name+asJSON, converted
			}
			chosen[name] = &fstest.MapFile{Data: text}
		}
	}
	loaded, err := loader.NewFileLoader().WithFS(slashed{chosen}).All([]string{"."})
	if err != nil {
		return nil, fmt.Errorf("stock `opa test` loads every JSON and YAML file as data, and cannot: %s", strings.ReplaceAll(err.Error(), asJSON, ""))
	}
	return loaded.Documents, nil
}

// slashed accepts the backslashes with which OPA's loader joins names on Windows.
type slashed struct{ fs.FS }

func (s slashed) Open(name string) (fs.File, error) { return s.FS.Open(filepath.ToSlash(name)) }
