package test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/soak"
)

func (f *bundleFleet) preparedFile() string {
	f.t.Helper()
	found, _ := filepath.Glob(filepath.Join(f.state, "bundles", "*.prepared"))
	if len(found) != 1 {
		f.t.Fatalf("want one prepared file, got %s", found)
	}
	return found[0]
}

// The server is down throughout: the archive is all that it takes.
func TestBundleIsEnforcedAndPreparedAgainAfterDamage(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig+"    trigger: manual\n")
	f.publish("/org", f.build(map[string]string{
		"rules.rego": ruleSetsPackage + "deny contains data.acme.reason", "acme/data.json": `{"reason": "as signed"}`,
	}))
	f.sync()
	f.handle("/org", bundleStatus(http.StatusBadGateway))
	path := f.preparedFile()
	whole, err := os.ReadFile(path)
	f.check(err)
	for name, damaged := range map[string][]byte{
		"altered data": bytes.Replace(whole, []byte("as signed"), []byte("as forged"), 1),
		"altered rule": bytes.Replace(whole, []byte("deny contains"), []byte("warn contains"), 1),
		"cut short":    whole[:len(whole)/2],
		"missing":      nil,
	} {
		if f.check(os.Remove(path)); damaged != nil {
			f.check(os.WriteFile(path, damaged, 0o644))
		}
		f.enforces("as signed")
		f.await(name+" is mended", func() bool {
			now, _ := os.ReadFile(path)
			return bytes.Equal(now, whole) && !soak.IsSyncing(f.config)
		})
	}
}

func TestBundleThatCannotAnswerInTimeIsRefused(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig+"    trigger: manual\n")
	f.publish("/org", f.release(1))
	f.sync()
	f.publish("/org", f.build(map[string]string{
		"rules.rego": ruleSetsPackage + "deny contains \"x\" if {\nsome a in numbers.range(1, 50000)\nsome b in numbers.range(1, 50000)\na + b < 0\n}",
	}))
	f.configure(bundleConfig + "    trigger: manual\nregohook:\n  timeout: 400ms\n")
	f.syncFails("it is too slow")
	got := f.run("", "regohook", "bundle", "build", "source", "--unsigned", "--config", f.config, "--output", "slow.tar.gz")
	if got.exit != 1 || !strings.Contains(got.stderr, "half of regohook.timeout") {
		t.Errorf("bundle build: %+v", got)
	}
	f.configure(bundleConfig + "    trigger: manual\n")
	f.enforces("release 1")
}

func TestBundleSharedWithOtherTeamsIsEnforced(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	f.publish("/org", f.buildWithOPA(map[string]string{
		"rules.rego":  ruleSetsPackage + "deny contains data.shared.reason",
		"shared.rego": "package shared\nreason := \"ours\"\nuser := http.send({\"method\": \"GET\", \"url\": \"http://idp.invalid\"}).body",
		"envoy.rego":  "package envoy.authz\ndefault allow := false\nallow if data.shared.user.admin",
		"authz.rego":  "package system.authz\nallow if input.identity == opa.runtime().env.TOKEN",
		"notify.rego": "package notifications\ndecision := {\"send\": true}",
	}, `"serial": 1`))
	f.sync()
	f.enforces("ours")
	f.contains(f.run("", "regohook", "explain", "--config", f.config, "ls").stdout, "ours")
	f.must("regohook", "bundle", "build", "source", "--unsigned")
}
