//go:build unix

package test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// resident is a running `regohook serve`.
type resident struct {
	t       *testing.T
	command *exec.Cmd
	url     string
	client  *http.Client
	header  http.Header
	// wait returns the exit status.
	wait func() int
}

// socketConfig writes config.yaml with a socket, and more of the regohook section, and returns both paths.
func (m *machine) socketConfig(section string) (config, socket string) {
	m.t.Helper()
	dir, err := os.MkdirTemp("", "") // a test's own folder can be too long for a socket
	if err != nil {
		m.t.Fatal(err)
	}
	m.t.Cleanup(func() { _ = os.RemoveAll(dir) })
	socket = filepath.Join(dir, "run", "s")
	return m.write("../config.yaml", fmt.Sprintf("regohook:\n  socket: %s\n  service_account: %d\n  timeout: 50s\n  %s\n",
		socket, os.Geteuid(), section)), socket
}

func (m *machine) serve(args ...string) *resident {
	m.t.Helper()
	return m.startService(m.command("regohook", append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...))
}

// startService returns once the service listens.
func (m *machine) startService(command *exec.Cmd) *resident {
	m.t.Helper()
	stderr, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		m.t.Fatal(err)
	}
	r := &resident{t: m.t, command: command, client: &http.Client{Transport: &http.Transport{}}, header: http.Header{}}
	var said strings.Builder
	for lines := bufio.NewScanner(stderr); r.url == "" && lines.Scan(); {
		said.WriteString(lines.Text() + "\n")
		if url, _ := strings.CutPrefix(lines.Text(), "regohook: listening on "); strings.HasPrefix(url, "http") {
			r.url = url
		}
	}
	r.wait = sync.OnceValue(func() int {
		_, _ = io.Copy(&said, stderr)
		_ = command.Wait()
		return command.ProcessState.ExitCode()
	})
	go r.wait()
	m.t.Cleanup(func() {
		if r.wait(); m.t.Failed() {
			m.t.Logf("the service said:\n%s", &said)
		}
	})
	if r.url == "" {
		m.t.Fatal("the service did not start")
	}
	return r
}

func (r *resident) signal(signal syscall.Signal) {
	r.t.Helper()
	if err := r.command.Process.Signal(signal); err != nil {
		r.t.Fatal(err)
	}
}

func (r *resident) stop() {
	r.t.Helper()
	r.client.CloseIdleConnections()
	if r.signal(syscall.SIGTERM); r.wait() != 0 {
		r.t.Errorf("SIGTERM gave status %d", r.wait())
	}
}

func (r *resident) request(method, path string, body io.Reader) (int, string) {
	r.t.Helper()
	request, _ := http.NewRequest(method, r.url+path, body)
	request.Header = r.header
	response, err := r.client.Do(request)
	if err != nil {
		r.t.Error(err)
		return 0, ""
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, strings.TrimSpace(string(text))
}

// post holds every answer to status 200.
func (r *resident) post(path, event string) string {
	r.t.Helper()
	status, answer := r.request(http.MethodPost, path, strings.NewReader(event))
	if status != http.StatusOK {
		r.t.Errorf("status %d would let the call through: %s", status, answer)
	}
	return answer
}

func (r *resident) health() int {
	status, _ := r.request(http.MethodGet, "/health", nil)
	return status
}

// count sums a counter, read with Prometheus' own parser.
func (r *resident) count(name string) (sum int) {
	r.t.Helper()
	_, page := r.request(http.MethodGet, "/metrics", nil)
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(page + "\n"))
	if err != nil {
		r.t.Fatalf("%v:\n%s", err, page)
	}
	for _, metric := range families["regohook_"+name].GetMetric() {
		sum += int(metric.GetCounter().GetValue())
	}
	return sum
}

func waitUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func denying(reason string) string {
	return fmt.Sprintf("%sdeny contains %q if true\n", ruleSetsPackage, reason)
}

func expectDeny(t *testing.T, answer, reason string) {
	t.Helper()
	if !strings.Contains(answer, `"permissionDecision":"deny"`) || !strings.Contains(answer, reason) {
		t.Errorf("want a deny for %q, got %.900q", reason, answer)
	}
}

func TestServeRefusesBadUsage(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("empty", "\n")
	m.write("words", "Bearer abc\n")
	for _, test := range []struct {
		args, cause string
		exit        int
	}{
		{"", "nothing to serve", 2},
		{"--addr 8787", "HOST:PORT", 2},
		{"--addr :0", "give --token-file", 2},
		{"--addr 0.0.0.0:0", "give --token-file", 2},
		{"--addr 127.0.0.1:0 --token-file=", "needs a value", 2},
		{"--token-file empty", "needs --addr", 2},
		{"--addr 127.0.0.1:0 --tls-cert-file empty", "go together", 2},
		{"--addr 127.0.0.1:0 --token-file empty", "holds no token", 1},
		{"--addr 127.0.0.1:0 --token-file words", "words:1: a token is one word", 1},
		{"--addr 127.0.0.1:0 --config absent", "no such file", 1},
		{"--config " + m.write("file.yaml", "regohook: {socket: empty}"), "empty", 1},
		{"--config " + m.write("group.yaml", `regohook: {service_account: "ada:staff"}`), "with no group", 1},
		{"--config " + m.write("long.yaml", "regohook: {socket: "+strings.Repeat("s", 120)+"}"), "a shorter regohook.socket", 1},
	} {
		got := m.run("", "regohook", append([]string{"serve"}, strings.Fields(test.args)...)...)
		if got.exit != test.exit || !strings.Contains(got.stderr, test.cause) {
			t.Errorf("serve %s: want status %d for %q, got %+v", test.args, test.exit, test.cause, got)
		}
	}
	if _, err := os.Stat(filepath.Join(m.project, "empty")); err != nil {
		t.Errorf("a file that was named as the socket is gone: %v", err)
	}
}

func TestServeOwnsItsSocket(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config, socket := m.socketConfig("policy: [p.rego]")
	m.write("../p.rego", denying("No."))

	killed := m.serve("--config", config)
	if got := m.run("", "regohook", "serve", "--config", config); got.exit != 1 || !strings.Contains(got.stderr, "another service") {
		t.Errorf("a second service: %+v", got)
	}
	killed.signal(syscall.SIGKILL)
	killed.wait()

	service := m.serve("--config", config)
	if info, err := os.Stat(socket); err != nil || info.Mode().Perm() != 0o666 {
		t.Errorf("not every user can connect: %v, %v", info, err)
	}
	service.stop()
	if _, err := os.Lstat(socket); err == nil {
		t.Error("the socket outlived a clean stop")
	}
}
