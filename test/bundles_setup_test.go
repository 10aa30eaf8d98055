package test

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestEmptySinkSectionsMeanTheFirstService(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, "services: [{name: a, url: SERVER/a}, {name: b, url: SERVER/b}]\ndecision_logs: {}\nstatus: {}\n")
	f.handle("/a/logs", bundleStatus(http.StatusOK))
	f.handle("/a/status", bundleStatus(http.StatusOK))
	f.hook()
	f.sync()
	for _, path := range []string{"/a/logs", "/a/status"} {
		f.await(path+" is sent", func() bool {
			return slices.ContainsFunc(f.received(), func(r *http.Request) bool { return r.URL.Path == path })
		})
	}
	f.configure("decision_logs: {}\nstatus: {}\n")
	f.sync()
}

// A proxy drops or rewrites the headers that concern one hop, which would break a signature over them.
func TestS3SignatureCoversNoHopHeader(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, strings.Replace(bundleConfig, "response_header_timeout_seconds: 2", "credentials: {s3_signing: {environment_credentials: {}}}", 1))
	f.publish("/org", f.release(1))
	sync := f.command("regohook", "sync", "--config", f.config)
	sync.Env = append(sync.Env, "AWS_ACCESS_KEY_ID=example", "AWS_SECRET_ACCESS_KEY=example", "AWS_REGION=eu-west-1")
	f.contains(f.start(sync)().stdout, "org: installed")
	if signed := f.received()[0].Header.Get("Authorization"); !strings.Contains(signed, "SignedHeaders=host;") || strings.Contains(signed, "connection") {
		t.Errorf("got %s", signed)
	}
}

func TestRegistryMayServeAManifestAsPlainJSON(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, strings.NewReplacer("url: SERVER", "url: SERVER, type: oci", "resource: org", "resource: registry.invalid/org:1").Replace(bundleConfig))
	serve := func(path string, content []byte) (descriptor string) {
		digest := "sha256:" + bundleDigest(content)
		f.handle(strings.Replace(path, "DIGEST", digest, 1), func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			w.Header().Set("Content-Length", fmt.Sprint(len(content)))
			w.Header().Set("Docker-Content-Digest", digest)
			_, _ = w.Write(content)
		})
		return fmt.Sprintf(`"digest": %q, "size": %d`, digest, len(content))
	}
	layer := serve("/v2/org/blobs/DIGEST", f.release(1))
	image := serve("/v2/org/manifests/DIGEST", []byte(`{"layers": [{"mediaType": "application/vnd.oci.image.layer.v1.tar+gzip", `+layer+`}]}`))
	serve("/v2/org/manifests/1", []byte(`{"manifests": [{"mediaType": "application/vnd.oci.image.manifest.v1+json", `+image+`}]}`))
	f.sync()
	f.enforces("release 1")
}

func TestOAuth2PrivateKeyStaysOutOfTheConfig(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, "")
	f.must("regohook", "keygen", "--algorithm", "ES256", "client")
	f.publish("/org", f.release(1))
	tokens := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Count(r.FormValue("assertion"), ".") == 2 {
			fmt.Fprint(w, `{"access_token": "granted", "token_type": "bearer", "expires_in": 600}`)
		}
	}))
	defer tokens.Close()
	for _, key := range []string{"client.key", `"${CLIENT_KEY}"`} {
		f.configure(strings.NewReplacer(
			"response_header_timeout_seconds: 2",
			"allow_insecure_tls: true, credentials: {oauth2: {grant_type: jwt_bearer, signing_key: client, token_url: "+tokens.URL+"}}",
			"keys: {", "keys: {client: {algorithm: ES256, private_key: "+key+"}, ").Replace(bundleConfig))
		sync := f.command("regohook", "sync", "--config", f.config)
		sync.Env = append(sync.Env, "CLIENT_KEY="+string(f.read("client.key")))
		if got := f.start(sync)(); got.exit != 0 {
			t.Fatalf("%s: %+v", key, got)
		}
		f.contains(f.received()[len(f.received())-1].Header.Get("Authorization"), "granted")
		f.enforces("release 1")
	}
}

func TestBundleOfSettingsAloneNeedsThePack(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig+"    trigger: manual\n")
	f.publish("/org", f.pack(map[string]string{"claude/settings/data.yaml": "protected_branches: [trunk]"},
		"regohook", "bundle", "build", "source", "--signing-key", "org.key"))
	f.syncFails("set regohook.builtin")
	f.configure(bundleConfig + "    trigger: manual\nregohook:\n  builtin: true\n")
	f.sync()
	if got := f.hook(); got.exit != 0 || got.stdout != "" {
		t.Errorf("got %+v", got)
	}
	f.configure(bundleConfig + "    trigger: manual\n")
	expectRefusal(t, f.hook(), "no entry point")
}

func TestRegoV0IsRefusedWithItsFix(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, strings.Replace(bundleConfig, "signing: {keyid: org}", "trigger: manual", 1)+"regohook:\n  allow_unsigned: true\n")
	const v0, fix = ruleSetsPackage + `deny[m] { m := "old" }`, `"rego_version": 0`
	archive := f.repack(f.release(1), map[string]string{"/.signatures.json": "", "/.manifest": "", "/rules.rego": v0})
	f.publish("/org", archive)
	f.syncFails(fix)
	f.write("old/rules.rego", v0)
	f.contains(f.run("", "regohook", "check", "old").stdout, fix)
	f.contains(f.run(bashEvent(f.project, "ls"), "regohook", "hook", "--policy", "old").stderr, fix)
	f.publish("/org", f.repack(archive, map[string]string{"/.manifest": "{" + fix + "}"}))
	f.sync()
	f.enforces("old")
}

func TestFilesAsPowerShellSavesThem(t *testing.T) {
	t.Parallel()
	for name, save := range map[string]func(string) (string, error){
		"UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"BOM":    unicode.UTF8BOM.NewEncoder().String,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newBundleFleet(t, "")
			server := httptest.NewTLSServer(f)
			defer server.Close()
			f.configure(strings.Replace(bundleConfig, "url: SERVER",
				"url: "+server.URL+", tls: {ca_cert: ca.pem}, credentials: {bearer: {token_path: token}}", 1))
			for file, text := range map[string]string{
				"source/.manifest": "{}", "source/a/data.json": `{"word": "größer"}`, "source/b/data.yaml": "word: als\n",
				"source/rules.rego":      ruleSetsPackage + "deny contains concat(\" \", [data.a.word, data.b.word])\n",
				"source/rules_test.rego": "package t\ntest_it if data.claude.pretooluse.decision.deny == {\"größer als\"}\n",
				"token":                  "secret\n", "org.key": string(f.read("org.key")), "org.pub": string(f.read("org.pub")),
				"ca.pem":      string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})),
				"config.yaml": string(f.read("config.yaml")),
			} {
				saved, err := save(strings.ReplaceAll(text, "\n", "\r\n"))
				f.check(err)
				f.write(file, saved)
			}
			f.must("regohook", "bundle", "build", "source", "--signing-key", "org.key")
			f.publish("/org", f.read("bundle.tar.gz"))
			f.sync()
			f.enforces("größer als")
			if got := f.received()[0].Header.Get("Authorization"); got != "Bearer secret" {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestStateDirectoryMayStartAtHome(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("config.yaml", "persistence_directory: ~/st")
	m.run(bashEvent(m.project, "ls"), "regohook", "hook", "--config", "config.yaml")
	if _, err := os.Stat(filepath.Join(m.home, "st")); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(filepath.Join(m.project, "~")); err == nil {
		t.Error("it made a folder called ~")
	}
	m.write("config.yaml", "regohook: {policy: [~/rules]}")
	expectRefusal(t, m.run(bashEvent(m.project, "ls"), "regohook", "hook", "--config", "config.yaml"), "write the path out")
}

func TestAnOldCopyOfThePackIsNoticedAndItsEditsAreKept(t *testing.T) {
	t.Parallel()
	m := releasedMachine(t)
	m.expect("regohook check policy", "differs from this program's", "[old-pack]")
	m.expect("sed -i.bak 's/level: deny/level: warn/' policy/claude/rules/self/self.rego && regohook init --update policy > changes; cat changes",
		"you edited claude/rules/self/self.rego", "changed rule self.", "deny, was warn")
	m.expect("test $(grep -c 'you edited' changes) = 1 && grep 'level: warn' policy/claude/rules/self/self.rego.edited")
	var report struct{ Findings []struct{ Code string } }
	err := json.Unmarshal([]byte(m.run("", "regohook", "check", "--json", "policy").stdout), &report)
	if err != nil || slices.ContainsFunc(report.Findings, func(found struct{ Code string }) bool { return found.Code == "old-pack" }) {
		t.Errorf("after the update: %+v, %v", report, err)
	}
}
