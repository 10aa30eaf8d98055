package scaffold

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"strings"

	"github.com/regohook/regohook/adapter/internal/author/fixture"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/rego"
)

const schemaPath = "schema/input.json"

//go:embed all:template
var template embed.FS

// files maps slash-separated paths to contents.
type files map[string][]byte

func (f files) add(tree fs.FS, wanted func(name string) bool) error {
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && wanted(name) {
			f[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

// copies are the files that an update replaces. The pack's own tests are left out, since they
// expect the default settings.
func copies(minimal bool) (files, error) {
	copied := files{schemaPath: rego.Schema()}
	return copied, copied.add(rego.Pack(), func(name string) bool {
		return name == fixture.HelperPath || !policy.ForTests(name) && (!minimal || strings.HasPrefix(name, "claude/lib/"))
	})
}

// starters are written once, and then belong to the user.
func starters() (files, error) {
	capabilities, encodeErr := json.MarshalIndent(policy.Options{}.Capabilities(), "", "  ")
	tree, err := fs.Sub(template, "template")
	if err := errors.Join(encodeErr, err); err != nil {
		return nil, err
	}
	written := files{"capabilities.json": append(capabilities, '\n')}
	return written, written.add(tree, func(string) bool { return true })
}
