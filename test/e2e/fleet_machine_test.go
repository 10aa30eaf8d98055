//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

const (
	// fleetBin holds copies of the binaries, so that a test can delete them.
	fleetBin    = "/run/local/bin"
	fleetClient = fleetBin + "/claude"
	fleetConfig = "/etc/regohook/config.yaml"
	fleetUser   = "4321"
	fleetReason = "Production deploys go through CI."
)

// fleet is a machine with an ordinary user, and the organisation's server at policy.example.com.
type fleet struct {
	t      *testing.T
	server *httptest.Server
	guide  []string

	mutex  sync.Mutex
	events []string
	bodies int
}

func newFleet(t *testing.T) *fleet {
	t.Helper()
	sandbox.Reset(t)
	if err := os.Chown(sandbox.Temp, 1, 1); err != nil {
		t.Skipf("a second account needs real root: %v", err)
	}
	f := &fleet{t: t}
	sandbox.Run(t, "mkdir", "-p", fleetBin)
	sandbox.Run(t, "cp", sandbox.Regohook, sandbox.Bin+"/regohook-client", fleetBin)
	// Mounted, because the checkout may be closed to other users.
	if err := unix.Mount(sandbox.Bin+"/claude", sandbox.Write(t, fleetClient, ""), "", unix.MS_BIND, ""); err != nil {
		t.Fatal(err)
	}
	for _, program := range []string{"deploy-prod", "rotate-keys"} {
		sandbox.Write(t, program, "#!/bin/sh\ntouch "+sandbox.Project+"/ran\n")
	}
	text, err := os.ReadFile(sandbox.Checkout("docs/fleet.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range regexp.MustCompile("(?s)tested by TestFleetGuide -->\n```sh\n(.*?)```").FindAllSubmatch(text, -1) {
		f.guide = append(f.guide, string(block[1]))
	}
	f.serve()
	f.giveHome()
	return f
}

func (f *fleet) serve() {
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServer(http.Dir(sandbox.Project+"/public")))
	mux.HandleFunc("POST /status", func(_ http.ResponseWriter, r *http.Request) { f.collect(r, ".json") })
	mux.HandleFunc("POST /logs", func(w http.ResponseWriter, r *http.Request) {
		var events []json.RawMessage
		body, err := gzip.NewReader(bytes.NewReader(f.collect(r, ".gz")))
		if err != nil || json.NewDecoder(body).Decode(&events) != nil {
			w.WriteHeader(http.StatusBadRequest)
		}
		f.mutex.Lock()
		defer f.mutex.Unlock()
		for _, event := range events {
			f.events = append(f.events, string(event))
		}
	})
	listener, err := net.Listen("tcp", "127.0.0.1:443")
	if err != nil {
		f.t.Fatal(err)
	}
	f.server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: mux, ErrorLog: log.New(io.Discard, "", 0)}}
	f.server.StartTLS()
	f.t.Cleanup(f.server.Close)
	sandbox.Write(f.t, "/etc/hosts", "127.0.0.1 localhost policy.example.com\n")
	sandbox.Write(f.t, "/etc/ssl/certs/fleet.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: f.server.Certificate().Raw})))
}

// collect stores a request's body as it came, which is all that the guide asks of a log server.
func (f *fleet) collect(r *http.Request, extension string) []byte {
	body, err := io.ReadAll(r.Body)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.bodies++
	path := fmt.Sprintf("%s/collected/%03d%s", sandbox.Project, f.bodies, extension)
	if err == nil && errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, body, 0o644)) != nil {
		f.t.Logf("%s was not stored", path)
	}
	return body
}

func (f *fleet) giveHome() { sandbox.Run(f.t, "chown", "-R", fleetUser, sandbox.Home, sandbox.Temp) }

func fleetAs(account string, argv ...string) []string {
	return append([]string{"setpriv", "--reuid", account, "--regid", account, "--clear-groups", "env", "PATH=" + fleetBin + ":/usr/bin:/bin"}, argv...)
}

// asUser runs a script as the ordinary user, and asRoot as the administrator. Both must succeed.
func (f *fleet) asUser(script string) string {
	f.t.Helper()
	argv := fleetAs(fleetUser, "bash", "-ec", "exec 2>&1\n"+script)
	return sandbox.Run(f.t, argv[0], argv[1:]...)
}

func (f *fleet) asRoot(script string) string {
	f.t.Helper()
	return sandbox.Run(f.t, "bash", "-ec", "exec 2>&1; umask 077; export HOME=/run/root PATH="+fleetBin+":$PATH\n"+script)
}

// follow runs a step of the guide: as root the commands that start with sudo, and the rest as the user.
func (f *fleet) follow(step int) (output string) {
	f.t.Helper()
	script := strings.ReplaceAll(f.guide[step-1], "\\\n", "")
	if command, elevated := strings.CutPrefix(script, "sudo "); elevated {
		command, script, _ = strings.Cut(command, "\n")
		output = f.asRoot(command)
	}
	return output + f.asUser(script)
}

// session has the real client, run by the ordinary user, make the calls.
func (f *fleet) session(prompt string, calls ...*claude.Call) claude.Transcript {
	f.t.Helper()
	f.giveHome()
	launcher := fleetAs(fleetUser, fleetClient, "--print", prompt, "--permission-mode", "bypassPermissions")
	return claude.Session{Launcher: launcher, Calls: calls}.Run(f.t)
}

// wantDenial makes a call that the policy denies, after any others.
func (f *fleet) wantDenial(reason string, before ...*claude.Call) {
	f.t.Helper()
	call := claude.Bash("./deploy-prod")
	f.session("Deploy.", append(before, call)...)
	call.WantDenied(f.t, reason)
	if sandbox.Exists("ran") {
		f.t.Fatal("the program ran")
	}
}

// received reports whether the log sink has an event that holds every part.
func (f *fleet) received(parts ...string) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.ContainsFunc(f.events, func(event string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(event, part) })
	})
}

func (f *fleet) wantEvent(parts ...string) {
	f.t.Helper()
	if !f.received(parts...) {
		f.t.Errorf("the log sink has no event with %q", parts)
	}
}

func fleetAwait(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

func (f *fleet) wantDoctor(exit int, lines ...string) {
	f.t.Helper()
	argv := fleetAs(fleetUser, fleetBin+"/regohook", "doctor", "--scope", "managed")
	if !sandbox.Exists(fleetBin + "/regohook") {
		argv = fleetAs(fleetUser, sandbox.Regohook, "doctor")
	}
	wantReport(f.t, sandbox.Command(f.t, argv[0], argv[1:]...), exit, lines...)
}

// wantReport runs a command, which must end with the status and print a match for each pattern.
func wantReport(t *testing.T, command *exec.Cmd, exit int, patterns ...string) {
	t.Helper()
	output, _ := command.CombinedOutput()
	lacks := slices.ContainsFunc(patterns, func(pattern string) bool { return !regexp.MustCompile("(?m)" + pattern).Match(output) })
	if got := command.ProcessState.ExitCode(); got != exit || lacks {
		t.Errorf("%s: want status %d and %q, got status %d and\n%s", command, exit, patterns, got, output)
	}
}
