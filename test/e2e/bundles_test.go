//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"syscall"
	"testing"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

const bundlesNginx = `
daemon off; master_process off; user root; pid /run/nginx.pid; events {}
http {
	client_body_temp_path /run/n1; proxy_temp_path /run/n2; fastcgi_temp_path /run/n3; uwsgi_temp_path /run/n4; scgi_temp_path /run/n5;
	log_format brief '$uri $status';
	access_log /run/access.log brief;
	ssl_certificate /run/tls/server.pem; ssl_certificate_key /run/tls/server.key;
	root /run/www;
	server {
		listen 127.0.0.1:8443 ssl;
		location /token {
			if ($http_authorization != "Basic aWQ6c2VjcmV0") { return 401; }
			return 200 '{"access_token": "letmein", "token_type": "bearer", "expires_in": 60}';
		}
		location / { if ($http_authorization != "Bearer letmein") { return 401; } }
	}
	server { listen 127.0.0.1:8444 ssl; ssl_client_certificate /run/tls/ca.pem; ssl_verify_client on; }
}
`

const (
	bundlesCA     = "tls: {ca_cert: /run/tls/ca.pem}, "
	bundlesServer = "url: 'https://127.0.0.1:8443', "
	bundlesBearer = "credentials: {bearer: {token: letmein}}"
	// bundlesByHand keeps hooks from downloading between a test's steps.
	bundlesByHand = "resource: org.tar.gz, trigger: manual"
)

func bundlesStartNginx(t *testing.T) (stop func()) {
	t.Helper()
	nginx := "/usr/sbin/nginx" // outside an ordinary user's PATH
	return bundlesServe(t, "tcp", "127.0.0.1:8444", nginx, "-e", "stderr", "-c", sandbox.Write(t, "nginx.conf", bundlesNginx))
}

func TestBundlesFromNginx(t *testing.T) {
	bundlesPrepare(t)
	bundlesRelease(t, 1)
	bundlesStartNginx(t)

	bundlesConfigure(t, bundlesServer+bundlesBearer, bundlesByHand)
	bundlesSync(t, 1, "certificate signed by unknown authority")
	bundlesConfigure(t, bundlesServer+bundlesCA, bundlesByHand)
	bundlesSync(t, 1, "401 Unauthorized")
	bundlesConfigure(t, bundlesServer+bundlesCA+bundlesBearer, bundlesByHand)
	// On a terminal, the download has a progress bar.
	bundlesExpect(t, sandbox.Command(t, "script", "-qec", "regohook sync", "/dev/null"), 0, "org   0% |")
	bundlesSync(t, 0, "org: unchanged")
	wantText(t, "nginx's log", sandbox.Run(t, "cat", "/run/access.log"), "/org.tar.gz 200\n/org.tar.gz 304\n")
	bundlesExpect(t, bundlesHook(t), 0, "release 1")

	bundlesRelease(t, 2)
	bundlesConfigure(t, bundlesServer+bundlesCA+
		"credentials: {oauth2: {token_url: 'https://127.0.0.1:8443/token', client_id: id, client_secret: secret}}", bundlesByHand)
	bundlesSync(t, 0, "serial 2")

	bundlesRelease(t, 3)
	const mutual = "url: 'https://127.0.0.1:8444', " + bundlesCA
	bundlesConfigure(t, mutual, bundlesByHand)
	bundlesSync(t, 1, "400 Bad Request")
	bundlesConfigure(t, mutual+"credentials: {client_tls: {cert: /run/tls/client.pem, private_key: /run/tls/client.key}}", bundlesByHand)
	bundlesSync(t, 0, "serial 3")
	bundlesExpect(t, bundlesHook(t), 0, "release 3")
}

func TestBundlesGovernTheRealClientOnlineAndOffline(t *testing.T) {
	bundlesPrepare(t)
	bundlesRelease(t, 1)
	stopNginx := bundlesStartNginx(t)
	bundlesConfigure(t, bundlesServer+bundlesCA+bundlesBearer, bundlesByHand)
	claude.Register(t, []string{sandbox.Regohook, "hook"}, "PreToolUse")

	first, ordinary, offline := claude.Bash("touch blocked"), claude.Bash("touch fine"), claude.Bash("touch blocked again")
	offline.Before = func() {
		bundlesRelease(t, 2)
		bundlesSync(t, 0, "org: installed")
		stopNginx()
		bundlesSync(t, 1, "org: kept")
	}
	claude.Session{Calls: []*claude.Call{first, ordinary, offline}}.Run(t)
	first.WantDenied(t, "release 1")
	ordinary.WantRan(t)
	offline.WantDenied(t, "release 2")
}

func TestBundlesFromARegistry(t *testing.T) {
	bundlesPrepare(t)
	// The password is "example".
	sandbox.Write(t, "/run/htpasswd", "dev:$2b$04$abcdefghijklmnopqrstuuw84ri8rZhg76MlXdEfW3l8WxMZx6diS\n")
	bundlesServe(t, "tcp", "127.0.0.1:5000", "docker-registry", "serve", sandbox.Write(t, "registry.yaml", `
version: 0.1
storage: {filesystem: {rootdirectory: /run/registry}}
http: {addr: "127.0.0.1:5000"}
auth: {htpasswd: {realm: test, path: /run/htpasswd}}
`))
	const image = "resource: 'registry.example.com/acme/policy:stable', trigger: manual"
	const service = "type: oci, url: '%s', credentials: {bearer: {scheme: Basic, token: '%s'}}"
	bundlesPush(t, 1, false)
	bundlesConfigure(t, fmt.Sprintf(service, "http://127.0.0.1:5000", "dev:wrong"), image)
	bundlesSync(t, 1, "401 Unauthorized")
	bundlesConfigure(t, fmt.Sprintf(service, "http://127.0.0.1:5000", "dev:example"), image)
	bundlesSync(t, 0, "org: installed")
	bundlesSync(t, 0, "org: unchanged")
	bundlesExpect(t, bundlesHook(t), 0, "release 1")

	bundlesPush(t, 2, true)
	bundlesConfigure(t, fmt.Sprintf(service, bundlesTokenGate(t), "dev:example"), image)
	bundlesSync(t, 0, "serial 2")
	bundlesPush(t, 1, false)
	bundlesSync(t, 1, "older than 2")
	bundlesExpect(t, bundlesHook(t), 0, "release 2")
}

// bundlesPush pushes a release as `oras push` would, with or without an image index above it.
func bundlesPush(t *testing.T, serial int, indexed bool) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	bundlesRelease(t, serial)
	archive, err := os.ReadFile(bundlesFile)
	check(err)
	repository, err := remote.NewRepository("127.0.0.1:5000/acme/policy")
	check(err)
	repository.PlainHTTP = true
	repository.Client = &auth.Client{Credential: auth.StaticCredential("127.0.0.1:5000", auth.Credential{Username: "dev", Password: "example"})}
	layer, err := oras.PushBytes(t.Context(), repository, ocispec.MediaTypeImageLayerGzip, archive)
	check(err)
	top, err := oras.PackManifest(t.Context(), repository, oras.PackManifestVersion1_0, ocispec.MediaTypeImageConfig,
		oras.PackManifestOptions{Layers: []ocispec.Descriptor{layer}})
	check(err)
	if indexed {
		top, err = oras.PushBytes(t.Context(), repository, ocispec.MediaTypeImageIndex, fmt.Appendf(nil,
			`{"schemaVersion": 2, "manifests": [{"mediaType": %q, "digest": %q, "size": %d}]}`, top.MediaType, top.Digest, top.Size))
		check(err)
	}
	check(repository.Tag(t.Context(), top, "stable"))
}

// bundlesTokenGate puts the token exchange of hosted registries in front of the registry.
func bundlesTokenGate(t *testing.T) string {
	registry := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: "127.0.0.1:5000"})
	gate := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch _, password, _ := r.BasicAuth(); {
		case r.URL.Path == "/token" && password == "example":
			fmt.Fprint(w, `{"token": "granted"}`)
		case r.Header.Get("Authorization") == "Bearer granted":
			r.SetBasicAuth("dev", "example")
			registry.ServeHTTP(w, r)
		default:
			w.Header().Set("WWW-Authenticate", `Bearer realm="http://`+r.Host+`/token",service="registry"`)
			w.WriteHeader(http.StatusUnauthorized)
		}
	}))
	t.Cleanup(gate.Close)
	return gate.URL
}

func TestBundlesAreServedByStockOPAAsTheRemote(t *testing.T) {
	for _, test := range []struct{ name, algorithm, network, address, flags, service string }{
		{"TCP", "RS256", "tcp", "127.0.0.1:8181", "--addr 127.0.0.1:8181", "url: 'http://127.0.0.1:8181'"},
		{"TLS", "PS384", "tcp", "127.0.0.1:8181", "--addr https://127.0.0.1:8181 --tls-cert-file /run/tls/server.pem --tls-private-key-file /run/tls/server.key",
			bundlesCA + "url: 'https://127.0.0.1:8181'"},
		{"socket", "ES256", "unix", "/run/opa.sock", "--addr unix:///run/opa.sock", "url: 'unix:///run/opa.sock'"},
	} {
		t.Run(test.name, func(t *testing.T) {
			bundlesPrepare(t)
			sandbox.Run(t, "regohook", "keygen", "--algorithm", test.algorithm, "prod")
			bundlesRelease(t, 1, "--signing-key", "prod.key", "--algorithm", test.algorithm, "--scope", "prod")
			sandbox.Write(t, bundlesConfig, "services: {opa: {"+test.service+"}}\nregohook: {timeout: 1m, remote: {service: opa}}\n")
			opa, run := sandbox.Checkout(".tools/bin/opa"), strings.Fields("run --server --skip-version-check "+test.flags)
			verified := append(strings.Fields("--scope prod --verification-key-id prod --signing-alg "+test.algorithm), "--bundle", bundlesFile, "--verification-key")
			bundlesExpect(t, sandbox.Command(t, opa, append(append(run, verified...), "org.pub")...), 1, "failed to verify JWT signature")

			stop := bundlesServe(t, test.network, test.address, opa, append(append(run, verified...), "prod.pub")...)
			bundlesExpect(t, bundlesHook(t), 0, "release 1")
			stop()
			bundlesExpect(t, bundlesHook(t), 2, "connection refused")
			bundlesServe(t, test.network, test.address, opa, run...)
			bundlesExpect(t, bundlesHook(t), 2, "is undefined")
		})
	}
}

func TestBundlesOnAFullOrReadOnlyDisk(t *testing.T) {
	bundlesPrepare(t)
	bundlesRelease(t, 1)
	bundlesConfigure(t, "", "resource: 'file://"+bundlesFile+"', trigger: manual")
	sandbox.Run(t, "mkdir", bundlesState)
	mount := func(flags uintptr) {
		if err := syscall.Mount("tmpfs", bundlesState, "tmpfs", flags, "size=256k,mode=755"); err != nil {
			t.Fatal(err)
		}
	}
	mount(syscall.MS_RDONLY)
	bundlesExpect(t, bundlesHook(t), 2, "read-only file system")
	mount(syscall.MS_REMOUNT)
	bundlesSync(t, 0, "org: installed")
	bundlesRelease(t, 2)

	mount(syscall.MS_REMOUNT | syscall.MS_RDONLY)
	bundlesSync(t, 1, "read-only file system")
	bundlesExpect(t, bundlesHook(t), 0, "release 1")
	mount(syscall.MS_REMOUNT)

	// With one page free the archive fits, and the index does not.
	const filler = bundlesState + "/filler"
	for _, free := range []string{"0", "4096"} {
		bundlesExpect(t, sandbox.Command(t, "dd", "if=/dev/zero", "bs=4096", "of="+filler), 1, "No space left")
		sandbox.Run(t, "truncate", "--size=-"+free, filler)
		bundlesSync(t, 1, "no space left on device")
		bundlesExpect(t, bundlesHook(t), 0, "release 1")
	}
	sandbox.Run(t, "rm", filler)
	bundlesSync(t, 0, "org: installed")
	bundlesExpect(t, bundlesHook(t), 0, "release 2")
}

func TestBundlesAreWrittenByRootAndReadByUsers(t *testing.T) {
	bundlesPrepare(t)
	if err := bundlesAsUser(sandbox.Command(t, "true")).Run(); err != nil {
		t.Skipf("the sandbox has no second account: %v", err)
	}
	bundlesRelease(t, 1)
	bundlesStartNginx(t)
	sandbox.Run(t, "chmod", "600", sandbox.Write(t, "/etc/regohook/token", "letmein\n"))
	bundlesConfigure(t, bundlesServer+bundlesCA+"credentials: {bearer: {token_path: token}}", "resource: org.tar.gz")

	bundlesExpect(t, bundlesAsUser(bundlesHook(t)), 2, "sudo regohook sync")
	sandbox.Run(t, "bash", "-c", "umask 077; regohook sync")
	bundlesExpect(t, bundlesAsUser(bundlesHook(t)), 0, "release 1")
	bundlesExpect(t, bundlesAsUser(sandbox.Command(t, "regohook", "sync")), 0, "belong to the administrator")
	bundlesExpect(t, bundlesAsUser(sandbox.Command(t, "cat", bundlesState+"/bundles/lock")), 1, "Permission denied")
	if log := sandbox.Run(t, "cat", "/run/access.log"); log != "/org.tar.gz 200\n" {
		t.Errorf("want root's request alone, got:\n%s", log)
	}
}
