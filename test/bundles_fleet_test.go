package test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// bundleFleet is one machine with a key pair, a config, and the server that it gets bundles from.
type bundleFleet struct {
	*machine

	url, config, state string

	mutex    sync.Mutex
	handlers map[string]http.HandlerFunc
	requests []*http.Request
}

// bundleConfig trusts org.pub for the bundle at /org. SERVER stands for the server's address.
const bundleConfig = `
services: {acme: {url: SERVER, response_header_timeout_seconds: 2}}
keys: {org: {algorithm: ES256, key: org.pub}}
bundles:
  org:
    resource: org
    signing: {keyid: org}
`

func newBundleFleet(t *testing.T, config string) *bundleFleet {
	t.Helper()
	f := &bundleFleet{machine: newMachine(t), handlers: map[string]http.HandlerFunc{}}
	server := httptest.NewServer(f)
	f.url, f.state = server.URL, filepath.Join(f.project, "state")
	f.configure(config)
	f.must("regohook", "keygen", "--algorithm", "ES256")
	t.Cleanup(func() {
		// A detached sync may still be at work.
		_ = os.Remove(f.config)
		server.CloseClientConnections()
		server.Close()
	})
	return f
}

// configure allows a decision a minute, since the machine may be busy.
func (f *bundleFleet) configure(config string) {
	if !strings.Contains(config, "\nregohook:\n") {
		config += "\nregohook:\n"
	}
	if !strings.Contains(config, "\n  timeout:") {
		config += "  timeout: 1m\n"
	}
	f.config = f.write("config.yaml", "persistence_directory: state\n"+strings.ReplaceAll(config, "SERVER", f.url))
}

func (f *bundleFleet) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mutex.Lock()
	f.requests = append(f.requests, r)
	handler := f.handlers[r.URL.Path]
	f.mutex.Unlock()
	if handler == nil {
		handler = http.NotFound
	}
	handler(w, r)
}

func (f *bundleFleet) handle(path string, handler http.HandlerFunc) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.handlers[path] = handler
}

func (f *bundleFleet) received() []*http.Request {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.requests
}

func (f *bundleFleet) publish(path string, archive []byte) { f.handle(path, bundleHandler(archive)) }

func bundleHandler(archive []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `"`+bundleDigest(archive)+`"`)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(archive))
	}
}

func bundleDigest(archive []byte) string { return fmt.Sprintf("%x", sha256.Sum256(archive)) }

func bundleStatus(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func (f *bundleFleet) must(program string, args ...string) string {
	f.t.Helper()
	got := f.run("", program, args...)
	if got.exit != 0 {
		f.t.Fatalf("%s %s: exit %d\n%s%s", program, args, got.exit, got.stdout, got.stderr)
	}
	return got.stdout + got.stderr
}

// bundleRules denies every call with a reason that tells releases apart.
func bundleRules(reason string) map[string]string {
	return map[string]string{"rules.rego": ruleSetsPackage + fmt.Sprintf("deny contains %q\n", reason)}
}

// release is a signed bundle whose reason is "release N".
func (f *bundleFleet) release(serial int, flags ...string) []byte {
	f.t.Helper()
	return f.build(bundleRules(fmt.Sprint("release ", serial)), append(flags, "--serial", fmt.Sprint(serial))...)
}

// build signs with org.key, unless the flags name another.
func (f *bundleFleet) build(files map[string]string, flags ...string) []byte {
	f.t.Helper()
	return f.pack(files, "regohook", append([]string{"bundle", "build", "source", "--no-check", "--signing-key", "org.key"}, flags...)...)
}

// buildWithOPA signs with stock opa, which packs what `bundle build` would refuse.
func (f *bundleFleet) buildWithOPA(files map[string]string, stamp string) []byte {
	f.t.Helper()
	files[".manifest"] = `{"metadata": {"regohook": {` + stamp + `}}}`
	return f.pack(files, "opa", "build", "--bundle", "source", "--signing-key", "org.key", "--signing-alg", "ES256")
}

func (f *bundleFleet) pack(files map[string]string, program string, args ...string) []byte {
	f.t.Helper()
	f.check(os.RemoveAll(filepath.Join(f.project, "source")))
	for name, text := range files {
		f.write(path.Join("source", name), text)
	}
	f.must(program, args...)
	return f.read("bundle.tar.gz")
}

func (f *bundleFleet) read(name string) []byte {
	f.t.Helper()
	content, err := os.ReadFile(filepath.Join(f.project, name))
	f.check(err)
	return content
}

// repack returns the archive with files replaced, added or, for empty text, removed.
func (f *bundleFleet) repack(archive []byte, changes map[string]string) []byte {
	f.t.Helper()
	files := f.unpack(archive)
	for name, text := range changes {
		if files[name] = text; text == "" {
			delete(files, name)
		}
	}
	var packed bytes.Buffer
	compressed := gzip.NewWriter(&packed)
	writer := tar.NewWriter(compressed)
	for name, text := range files {
		f.check(writer.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(text))}))
		_, err := io.WriteString(writer, text)
		f.check(err)
	}
	f.check(errors.Join(writer.Close(), compressed.Close()))
	return packed.Bytes()
}

func (f *bundleFleet) unpack(archive []byte) map[string]string {
	f.t.Helper()
	compressed, err := gzip.NewReader(bytes.NewReader(archive))
	f.check(err)
	files := map[string]string{}
	for reader := tar.NewReader(compressed); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		f.check(err)
		text, err := io.ReadAll(reader)
		f.check(err)
		files[header.Name] = string(text)
	}
}

func (f *bundleFleet) sync() string {
	f.t.Helper()
	return f.must("regohook", "sync", "--config", f.config)
}

func (f *bundleFleet) syncFails(cause string) {
	f.t.Helper()
	if got := f.run("", "regohook", "sync", "--config", f.config); got.exit != 1 || !strings.Contains(got.stderr, cause) {
		f.t.Errorf("want sync to fail with %q, got exit %d\n%s%s", cause, got.exit, got.stdout, got.stderr)
	}
}

func (f *bundleFleet) hook() result {
	f.t.Helper()
	return f.run(bashEvent(f.project, "ls"), "regohook", "hook", "--config", f.config)
}

// message is what the user is shown for an event that no rule answers.
func (f *bundleFleet) message(event string) string {
	f.t.Helper()
	payload := fmt.Sprintf(`{"hook_event_name": %q, "cwd": %q, "source": "startup", "prompt": "hi"}`, event, f.project)
	got := f.run(payload, "regohook", "hook", "--config", f.config)
	var response struct{ SystemMessage string }
	if got.exit != 0 || got.stdout != "" && json.Unmarshal([]byte(got.stdout), &response) != nil {
		f.t.Fatalf("%s: %+v", event, got)
	}
	return response.SystemMessage
}

// enforces expects a policy's own deny, which exits 0, with every reason.
func (f *bundleFleet) enforces(reasons ...string) {
	f.t.Helper()
	got := f.hook()
	for _, reason := range append(reasons, `"permissionDecision":"deny"`) {
		if got.exit != 0 || !strings.Contains(got.stdout, reason) {
			f.t.Errorf("want %q in force, got exit %d\n%s%s", reason, got.exit, got.stdout, got.stderr)
		}
	}
}

// shiftTimes moves every time in a state file, as if it had been written that much later.
func (f *bundleFleet) shiftTimes(name string, by time.Duration) {
	f.t.Helper()
	parts := strings.Split(string(f.read(name)), `"`)
	for i, part := range parts {
		if at, err := time.Parse(time.RFC3339Nano, part); err == nil {
			parts[i] = at.Add(by).Format(time.RFC3339Nano)
		}
	}
	f.write(name, strings.Join(parts, `"`))
}

func (f *bundleFleet) await(what string, holds func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (f *bundleFleet) contains(text string, parts ...string) {
	f.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			f.t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
