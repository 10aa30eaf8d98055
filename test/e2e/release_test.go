//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

func TestReleaseFromTheDeb(t *testing.T) {
	sandbox.Reset(t)
	sandbox.Run(t, "dpkg-deb", "--extract", releaseFile(t, "*.deb"), "/run/deb")
	for _, path := range []string{"bash-completion/completions/regohook", "zsh/vendor-completions/_regohook", "doc/regohook/fleet.md"} {
		if !sandbox.Exists("/run/deb/usr/share/" + path) {
			t.Errorf("the package lacks %s", path)
		}
	}
	wantReport(t, sandbox.Command(t, "cat", "/run/deb/usr/share/man/man1/regohook.1"), 0, `^\.TH regohook 1`)
	wantMainJob(t, "/run/deb/usr/bin", `\d+\.\d+\.\d+`)
}

func TestReleaseFromTheArchive(t *testing.T) {
	sandbox.Reset(t)
	sandbox.Run(t, "sh", "-ec", `cd "$(dirname "$1")"; sha256sum --check checksums.txt; mkdir /run/archive; tar -C /run/archive -xf "$1"`,
		"sh", releaseFile(t, "*.tar.gz"))
	wantMainJob(t, "/run/archive", `\d+\.\d+\.\d+`)
}

// The module comes from git, and its dependencies from this machine's download cache. With
// -trimpath, their new place does not keep the packages of the release build from being reused.
// The build cache's module index is off: it would remember what an earlier run tagged v0.9.0.
func TestReleaseFromGoInstall(t *testing.T) {
	sandbox.Reset(t)
	sandbox.Run(t, "sh", "-ec", `
		mkdir /run/origin; cd "$1"; cp -r go.mod go.sum .gitignore cmd adapter rego /run/origin; cd /run/origin
		git init -q; git add .; git -c user.name=test -c user.email=test@localhost commit -qm Release; git tag v0.9.0
		git config --global url.file:///run/origin.insteadOf https://github.com/regohook/regohook
		export GOCACHE="$2" GOPROXY="file://$3/cache/download" GOMODCACHE=/run/modules GOBIN=/run/gobin
		export GOPRIVATE=github.com/regohook GOSUMDB=off GOTOOLCHAIN=local CGO_ENABLED=0 GODEBUG=goindex=0
		cd; go install -trimpath github.com/regohook/regohook/cmd/...@v0.9.0`,
		"sh", sandbox.Checkout(""), os.Getenv("GOCACHE"), os.Getenv("GOMODCACHE"))
	wantMainJob(t, "/run/gobin", `v0\.9\.0`)
}

func releaseFile(t *testing.T, pattern string) string {
	t.Helper()
	found, _ := filepath.Glob(sandbox.Checkout("dist/host/" + pattern))
	if len(found) != 1 {
		t.Fatalf("dist/host has %d files like %s: run `make dist-host`", len(found), pattern)
	}
	return found[0]
}

// wantMainJob installs the programs in dir, and has the real client make a good call and a bad one.
func wantMainJob(t *testing.T, dir, version string) {
	t.Helper()
	regohook := dir + "/regohook"
	wantReport(t, sandbox.Command(t, regohook, "version"), 0, "^regohook "+version, `^OPA +1\.\d+`, "^pack +[0-9a-f]{12}")
	if output := sandbox.Run(t, regohook, "install", "--scope", "managed"); !strings.Contains(output, regohook+" hook") {
		t.Errorf("another program was registered:\n%s", output)
	}
	good, bad := claude.Bash("touch made"), claude.Bash("cat ~/.ssh/id_rsa")
	claude.Session{Calls: []*claude.Call{good, bad}}.Run(t)
	good.WantRan(t)
	bad.WantDenied(t, "secrets")
	wantReport(t, sandbox.Command(t, regohook, "doctor", "--strict"), 0, "^ok +last-seen")
	wantReport(t, sandbox.Command(t, dir+"/regohook-client", "hook"), 2, `"permissionDecision":"deny"`)
}
