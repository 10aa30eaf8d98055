package service

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
)

func TestStampedIndexHidesNoNewBundle(t *testing.T) {
	settings, err := config.Parse(filepath.Join(t.TempDir(), "config.yaml"), []byte("persistence_directory: state\nbundles: {org: {}}"))
	if err != nil {
		t.Fatal(err)
	}
	index := store.IndexPath(settings)
	if err := os.MkdirAll(filepath.Dir(index), 0o700); err != nil {
		t.Fatal(err)
	}
	// In place and of one size, so that only the file's time tells.
	write := func(digest string, polledInYear int) {
		text := fmt.Appendf(nil, `{"version":1,"bundles":{"org":{"sha256":%q,"last_request":"%d-01-01T00:00:00Z"}}}`, digest, polledInYear)
		if err := os.WriteFile(index, text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("aa", 2001)
	g := &generation{settings: settings, bundles: store.Fingerprint(settings)}

	g.stampIndex()
	if write("aa", 2002); g.isStale() {
		t.Error("a poll that installed nothing made the policy stale")
	}
	g.stampIndex()
	if write("bb", 2002); !g.isStale() {
		t.Error("a new bundle was missed")
	}
	if g.stampIndex(); !g.isStale() {
		t.Error("a new bundle was stamped as the old one")
	}
}
