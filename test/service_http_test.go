//go:build unix

package test

import (
	"compress/gzip"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
)

func TestHTTPAnswersEveryFaultWithADeny(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	service := m.serve("--config", m.write("config.yaml", "regohook: {timeout: 50s}"))
	ordinary := bashEvent(m.project, "ls")
	if answer := service.post("/hook", ordinary); answer != "{}" {
		t.Errorf("an ordinary call: %s", answer)
	}
	for _, test := range []struct{ path, event, cause string }{
		{"/hook", bashEvent(m.project, "cat ~/.ssh/id_rsa"), "secrets."},
		{"/hook", "", "empty"},
		{"/hook", ordinary[:40], "not one JSON object"},
		{"/hook", toolEvent(m.project, "Write", "text"), "tool_input"},
		{"/hook", bashEvent(m.project, strings.Repeat("a", 17<<20)), "over the limit"},
		{"/hook", bashEvent(m.project, strings.Repeat("(", 300_000)), "could not judge"},
		{"/hooks", ordinary, "POST /hook"},
		{"//hook", ordinary, "POST /hook"},
	} {
		expectDeny(t, service.post(test.path, test.event), test.cause)
	}
	service.header.Set("Origin", "https://example.com")
	expectDeny(t, service.post("/hook", ordinary), "no web page")
	if answer := service.post("/hook", `{"hook_event_name": "Stop"}`); strings.Contains(answer, "block") {
		t.Errorf("a refusal traps a Stop: %s", answer)
	}
}

func TestHTTPBoundsTime(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	service := m.serve("--config", m.write("config.yaml", "regohook: {timeout: 1s}"), "--policy", m.write("p.rego", endlessPolicy))
	expectDeny(t, service.post("/hook", bashEvent(m.project, "ls")), "timed out")

	conn, err := net.Dial("tcp", strings.TrimPrefix(service.url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprint(conn, "POST /hook HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{")
	answer, _ := io.ReadAll(conn)
	expectDeny(t, string(answer), "could not be read whole")
}

func TestHTTPWithTokensAndTLS(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	lender := httptest.NewTLSServer(nil) // of a certificate, and a client that trusts it
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	service := m.serve("--config", m.write("config.yaml", "regohook: {on_error: pass, timeout: 50s}"),
		"--policy", m.write("p.rego", denying("Judged.")), "--token-file", m.write("tokens", "\ufeffold\r\n\r\n# since May\r\n new \r\n"),
		"--tls-cert-file", m.write("cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))),
		"--tls-private-key-file", m.write("key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))))
	service.client = lender.Client()

	event := bashEvent(m.project, strings.Repeat("a", 1<<20))
	for _, header := range []string{"", "Bearer", "Bearer ", "Bearer ol", "Bearer OLD", "Basic old", "old"} {
		service.header.Set("Authorization", header)
		expectDeny(t, service.post("/hook", event), "bearer token")
	}
	if status, _ := service.request(http.MethodGet, "/metrics", nil); status != http.StatusUnauthorized || service.health() != http.StatusOK {
		t.Errorf("without a token: /metrics gives %d, and /health %d", status, service.health())
	}
	for _, header := range []string{"Bearer old", "bearer new"} {
		service.header.Set("Authorization", header)
		expectDeny(t, service.post("/hook", bashEvent(m.project, "ls")), "Judged.")
	}
	if refused, decided := service.count("http_refused_total"), service.count("decisions_total"); refused != 7 || decided != 2 {
		t.Errorf("counted %d refused and %d decided", refused, decided)
	}
}

func TestHTTPStatesFactsWithoutTheServersDisk(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write(".git/HEAD", "ref: refs/heads/main\n")
	m.write(".claude/policy/p.rego", denying("Repository."))
	if err := os.Symlink(m.write("target", ""), filepath.Join(m.project, "link")); err != nil {
		t.Fatal(err)
	}
	service := m.serve("--config", m.write("config.yaml", "regohook: {project_policy: true, timeout: 50s}"), "--policy", m.write("p.rego",
		ruleSetsPackage+`deny contains concat("|", [f.files[0].real_path, f.git.branch, f.home, f.user, f.host, f.project_dir]) if f := input.facts`))

	event := strings.Replace(bashEvent(m.project, "cat link"), `"transcript_path":""`, `"transcript_path":"/Users/ada/.claude/projects/a/b.jsonl"`, 1)
	expectDeny(t, service.post("/hook", event), fmt.Sprintf(`:"%s/link||/Users/ada|||%[1]s`, m.project))
	service.header = http.Header{"Regohook-Home": {"/home/ada"}, "Regohook-User": {"ada"}}
	answer := service.post("/hook", event)
	if expectDeny(t, answer, "/link||/home/ada|ada||"); strings.Contains(answer, "Repository.") {
		t.Errorf("a policy was read from the path that the caller named: %s", answer)
	}
}

func TestHTTPFailsClosedWhileTheConfigIsBroken(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	const good = "persistence_directory: state\nregohook: {policy: [p.rego], on_error: pass, timeout: 50s}"
	m.write("p.rego", denying("Judged."))
	service := m.serve("--config", m.write("config.yaml", good))

	m.write("config.yaml", good+"\nbogus: true")
	waitUntil(t, "the service is failing", func() bool { return service.health() == http.StatusServiceUnavailable })
	expectDeny(t, service.post("/hook", bashEvent(m.project, "ls")), "bogus")
	m.write("config.yaml", good)
	waitUntil(t, "the service has recovered", func() bool {
		return strings.Contains(service.post("/hook", bashEvent(m.project, "ls")), "Judged.") && service.health() == http.StatusOK
	})
	logged, err := m.command("regohook", "log", "--config", "config.yaml", "--verdict", "error").Output()
	if err != nil || !strings.Contains(string(logged), "deny") {
		t.Errorf("the configured log lacks the refusal: %q, %v", logged, err)
	}
}

func TestHealthFailsWithABundleOutOfForce(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("source/p.rego", denying("Judged."))
	if got := m.run("", "opa", "build", "-b", "source"); got.exit != 0 {
		t.Fatal(got)
	}
	service := m.serve("--config", m.write("config.yaml", `bundles: {org: {resource: "file://bundle.tar.gz", trigger: manual}}
regohook: {allow_unsigned: true, bundle_max_age: 2s, timeout: 50s}`))
	waitUntil(t, "the bundle is too old", func() bool {
		return strings.Contains(service.post("/hook", bashEvent(m.project, "ls")), "out of force")
	})
	if status := service.health(); status != http.StatusServiceUnavailable {
		t.Errorf("/health gives %d", status)
	}
}

func TestServeSwapsBundlesUnderLoad(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	var published atomic.Value
	publish := func(revision string) {
		m.write("source/p.rego", denying("Revision "+revision+"."))
		if got := m.run("", "opa", "build", "-b", "source", "--revision", revision, "-o", revision+".tar.gz"); got.exit != 0 {
			t.Fatal(got)
		}
		published.Store(revision)
	}
	publish("1")
	origin := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, _ *http.Request) {
		archive, _ := os.ReadFile(filepath.Join(m.project, published.Load().(string)+".tar.gz"))
		_, _ = out.Write(archive)
	}))
	defer origin.Close()
	config, _ := m.socketConfig(fmt.Sprintf(`allow_unsigned: true
services: {origin: {url: %q}}
bundles: {org: {service: origin, polling: {min_delay_seconds: 1, max_delay_seconds: 1}}}`, origin.URL))
	service := m.serve("--config", config)

	event := bashEvent(m.project, "ls")
	asks := []func() string{
		func() string { return service.post("/hook", event) },
		func() string { return m.hookResult(event, "regohook-client", "--config", config).stdout },
	}
	var done atomic.Bool
	var callers sync.WaitGroup
	defer callers.Wait()
	defer done.Store(true)
	for _, ask := range asks {
		callers.Go(func() {
			for newest := ""; !done.Load() && !t.Failed(); {
				answer := ask()
				_, rest, _ := strings.Cut(answer, `"permissionDecisionReason":"Revision `)
				revision, _, _ := strings.Cut(rest, ".")
				if revision == "" || revision < newest {
					t.Errorf("after revision %q came %s", newest, answer)
				}
				newest = revision
			}
		})
	}
	for _, revision := range []string{"2", "3"} {
		publish(revision)
		for _, ask := range asks {
			waitUntil(t, "the new bundle is in force", func() bool { return strings.Contains(ask(), "Revision "+revision) })
		}
	}
	if _, page := service.request(http.MethodGet, "/metrics", nil); !strings.Contains(page, `regohook_bundle_info{name="org",revision="3"} 1`) {
		t.Errorf("the metrics lack the revision:\n%s", page)
	}
}

func TestServeFinishesAndUploadsBeforeItStops(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	var uploaded atomic.Int64
	inFlight, release := make(chan bool), make(chan bool)
	outside := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		if request.URL.Path == "/slow" {
			close(inFlight)
			<-release
			return
		}
		var events []json.RawMessage
		text, err := gzip.NewReader(request.Body)
		if err != nil || json.NewDecoder(text).Decode(&events) != nil {
			t.Error("the upload is no gzipped JSON array")
		}
		uploaded.Add(int64(len(events)))
	}))
	defer outside.Close()
	m.write("p.rego", fmt.Sprintf(`%sdeny contains "Answered." if http.send({"method": "GET", "url": "%s/slow", "timeout": "50s"})`, ruleSetsPackage, outside.URL))
	service := m.serve("--config", m.write("config.yaml", fmt.Sprintf(`services: {sink: {url: %q}}
decision_logs: {service: sink, reporting: {min_delay_seconds: 600, max_delay_seconds: 600}}
regohook: {policy: [p.rego], allow_builtins: [http.send], allow_net: [127.0.0.1], timeout: 50s}`, outside.URL)))

	answer := make(chan string, 1)
	go func() { answer <- service.post("/hook", bashEvent(m.project, "ls")) }()
	select {
	case <-inFlight:
	case early := <-answer:
		t.Fatal(early)
	}
	service.signal(syscall.SIGTERM)
	waitUntil(t, "the service stops listening", func() bool {
		conn, err := net.Dial("tcp", strings.TrimPrefix(service.url, "http://"))
		if err == nil {
			_ = conn.Close()
		}
		return errors.Is(err, syscall.ECONNREFUSED)
	})
	close(release)
	expectDeny(t, <-answer, "Answered.")
	if status := service.wait(); status != 0 || uploaded.Load() != 1 {
		t.Errorf("it ended with status %d, and %d decisions uploaded", status, uploaded.Load())
	}
}
