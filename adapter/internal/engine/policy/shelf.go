package policy

import (
	"context"
	"slices"
	"strconv"

	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
)

// Shelf is a policy that is known to compile, laid out so that one package or one piece of data
// can be read without the rest. The embedded pack is one (Tree), and so is what sync makes of
// the bundles (Prepared). A shelf serves one Policy, which uses it from one goroutine at a time.
//
// Every path is a path under data.
type Shelf interface {
	summary() (summary, error)
	// place is nil unless a package or a rule stands at or under the path.
	place(path []string) (*place, error)
	// names lists what may stand directly under a place that is no rule.
	names(path []string) ([]string, error)
	modules(pkg []string) ([]Module, error)
	// data is the base document at the path, if there is one.
	data(path []string) (value any, found bool, err error)
}

// summary is what must be known of a policy before any of it is reached.
type summary struct {
	Entries entries
	// Inseparable lists the packages of a policy that must be compiled in one piece.
	Inseparable [][]string `json:",omitempty"`
}

// place is a node of the rule tree.
type place struct {
	// Package is how many segments of a rule's path name its package. It is zero for any other node.
	Package int `json:",omitempty"`
	Arity   int `json:",omitempty"`
}

func mentions(shelf Shelf, path []string, text string) bool {
	modules, err := shelf.modules(path)
	names, namesErr := shelf.names(path)
	return err != nil || namesErr != nil || Source{Modules: modules}.Mentions(text) || slices.ContainsFunc(names, func(name string) bool {
		return mentions(shelf, append(slices.Clip(path), name), text)
	})
}

// shelfStore gives OPA a shelf's data. The empty store in it supplies the transactions.
type shelfStore struct {
	storage.Store

	shelf Shelf
}

func newShelfStore(shelf Shelf) shelfStore { return shelfStore{inmem.New(), shelf} }

func (s shelfStore) Read(_ context.Context, _ storage.Transaction, path storage.Path) (any, error) {
	value, found, err := s.shelf.data(path)
	if err == nil && !found {
		err = &storage.Error{Code: storage.NotFoundErr}
	}
	return value, err
}

// member follows a path into a JSON value, as OPA's store does.
func member(value any, path []string) (any, bool) {
	for _, key := range path {
		found := false
		switch parent := value.(type) {
		case map[string]any:
			value, found = parent[key]
		case []any:
			if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(parent) {
				value, found = parent[index], true
			}
		}
		if !found {
			return nil, false
		}
	}
	return value, true
}
