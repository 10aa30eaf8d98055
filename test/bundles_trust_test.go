package test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestBundleFromStockOPAIsEnforced(t *testing.T) {
	t.Parallel()
	for _, algorithm := range []string{"RS256", "ES256"} {
		t.Run(algorithm, func(t *testing.T) {
			t.Parallel()
			f := newBundleFleet(t, "")
			keys := f.must("regohook", "keygen", "--algorithm", algorithm, "release")
			f.configure(keys + "services: [{name: acme, url: SERVER}]\nbundles: {org: {service: acme, signing: {keyid: release}}}\n")
			files := map[string]string{
				"rules.rego":     ruleSetsPackage + "deny contains data.acme.reason\n",
				"acme/data.json": `{"reason": "from stock opa"}`,
			}
			f.publish("/bundles/org", f.pack(files, "opa", "build", "-b", "source", "--signing-key", "release.key", "--signing-alg", algorithm))
			f.contains(f.sync(), "signed by release")
			f.enforces("from stock opa")
			f.must("regohook", "bundle", "verify", "bundle.tar.gz", "--key", "release.pub")
		})
	}
}

// `opa build` turns data into JSON. `opa sign` and tar leave it as it is written.
func TestBundleMadeByHandWithYAMLVerifies(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	files := map[string]string{
		"rules.rego":     ruleSetsPackage + "deny contains data.acme.reason\n",
		"acme/data.yaml": "reason: by hand\nmore: [1e3, 0x10, 1.50, 2027-03-01, on, ~, <b>]\n",
	}
	const script = "cd source && opa sign -b . --signing-key ../org.key --signing-alg ES256 && tar czf ../bundle.tar.gz .signatures.json *"
	archive := f.pack(files, "sh", "-c", script)
	f.publish("/org", archive)
	f.sync()
	f.enforces("by hand")
	f.publish("/org", f.repack(archive, map[string]string{"acme/data.yaml": "reason: altered\n"}))
	f.syncFails("altered after it was signed")
}

func TestBundleKeyRotation(t *testing.T) {
	t.Parallel()
	trusting := func(keys string) string {
		return "services: {acme: {url: SERVER}}\nkeys: {" + keys + "}\nbundles: {org: {resource: org, trigger: manual, signing: {scope: prod}}}\n"
	}
	const old, next = "org: {algorithm: ES256, key: org.pub}", "next: {algorithm: ES384, key: next.pub}"
	f := newBundleFleet(t, trusting(old))
	f.must("regohook", "keygen", "--algorithm", "ES384", "next")
	f.publish("/org", f.release(1, "--scope", "prod"))
	f.sync()

	f.publish("/org", f.release(2, "--scope", "prod", "--signing-key", "next.key", "--key-id", "default"))
	f.syncFails("does not match any trusted key")
	f.configure(trusting(old + ", " + next))
	f.enforces("release 1")
	f.contains(f.sync(), "signed by next")
	f.configure(trusting(next))
	f.enforces("release 2")
	f.publish("/org", f.release(3, "--scope", "prod"))
	f.syncFails("does not match any trusted key")

	// Withdrawing a key withdraws what it signed.
	f.configure(trusting(old))
	expectRefusal(t, f.hook(), "does not match any trusted key")
}

func TestBundleSignaturesAreRequiredUnlessWaived(t *testing.T) {
	t.Parallel()
	withoutSigning := strings.Replace(bundleConfig, "signing: {keyid: org}", "trigger: manual", 1)
	const waived = "regohook:\n  allow_unsigned: true\n"
	f := newBundleFleet(t, withoutSigning)
	f.publish("/org", f.repack(f.release(1), map[string]string{"/.signatures.json": ""}))
	f.syncFails("it is unsigned")
	f.configure(bundleConfig + waived)
	f.syncFails("it is unsigned")

	f.configure(withoutSigning + waived)
	f.contains(f.sync(), "unsigned")
	f.enforces("release 1")
	f.publish("/org", f.repack(f.release(2), map[string]string{"/data.json": `{"a": 1}`}))
	f.syncFails("altered after")
	f.configure(withoutSigning)
	expectRefusal(t, f.hook(), "it is unsigned")
}

func TestBundlesShareAStoreWithinPinnedRoots(t *testing.T) {
	t.Parallel()
	const config = bundleConfig + "    trigger: manual\n  team: {resource: team, trigger: manual, signing: {keyid: org}}\n"
	f := newBundleFleet(t, config+"regohook:\n  bundle_roots: {org: [claude], team: [teams/web]}\n")
	org := func(reason string) []byte {
		return f.build(map[string]string{
			".manifest":  `{"roots": ["claude"]}`,
			"rules.rego": ruleSetsPackage + fmt.Sprintf("deny contains %q\ndeny contains data.teams.web.reason\n", reason),
		}, "--serial", "1")
	}
	team := func(roots, value string) []byte {
		return f.build(map[string]string{".manifest": `{"roots": [` + roots + `]}`, "web.rego": "package teams.web\nreason := " + value}, "--serial", "1")
	}
	f.publish("/org", org("org 1"))
	f.syncFails("404")
	expectRefusal(t, f.hook(), "not installed")
	f.publish("/team", team(`"teams/web"`, `"team 1"`))
	f.sync()
	f.enforces("org 1", "team 1")

	for _, roots := range []string{`"teams"`, `"teams/web", "system/log"`, `""`} {
		f.publish("/team", team(roots, `"team 2"`))
		f.syncFails("bundle_roots allows it only")
	}
	f.publish("/org", org("org 2"))
	f.publish("/team", team(`"teams/web"`, "missing(1)"))
	f.syncFails(`bundle "team": 1 error occurred`)
	f.enforces("org 2", "team 1")

	f.configure(config)
	f.publish("/team", team(`"teams/web", "claude/stop"`, `"team 3"`))
	f.syncFails("overlapped roots")
	f.syncFails("pin it in regohook.bundle_roots")
	f.enforces("org 2", "team 1")
}

func TestBundleDiscovery(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, `
services: {acme: {url: SERVER}}
keys: {org: {algorithm: ES256, key: org.pub}}
labels: {region: eu}
discovery: {resource: discovery, decision: fleet/config, trigger: manual, signing: {keyid: org}}
`)
	f.must("regohook", "keygen", "--algorithm", "ES256", "team")
	teamKey := fmt.Sprintf(`{"algorithm": "ES256", "key": %q}`, f.read("team.pub"))
	discovery := func(serial int, resource, more string, flags ...string) {
		f.publish("/discovery", f.build(map[string]string{"fleet.rego": fmt.Sprintf(`package fleet
config := {
	"keys": {"team": %s, "org": %[1]s},
	"bundles": {"main": {"resource": $"{opa.runtime().config.labels.region}/%s", "trigger": "manual", "signing": {"keyid": "team"}}},
	%s
}`, teamKey, resource, more)}, append(flags, "--serial", fmt.Sprint(serial))...))
	}
	discovery(2, "a", `"caching": {"inter_query_builtin_cache": {}}`)
	f.publish("/eu/a", f.release(1, "--signing-key", "team.key"))
	f.enforces("release 1")
	f.contains(f.sync(), "discovery: unchanged", "main: unchanged", "caching in the OPA configuration is ignored")

	// A key that discovery gave cannot sign discovery, even under the file's own id.
	discovery(3, "a", "", "--signing-key", "team.key", "--key-id", "org")
	f.syncFails("does not match any trusted key")
	discovery(1, "a", "")
	f.syncFails("older than 2")
	discovery(3, "a", `"regohook": {"mode": "shadow"}`)
	f.syncFails("only the config file can set")
	f.enforces("release 1")

	// A configuration whose bundles are not to be had waits, and the old one's bundles still update.
	discovery(3, "a", `"services": {"acme": {"url": "unix:///nowhere"}}`)
	f.contains(f.sync(), "discovery: installed")
	f.publish("/discovery", f.build(map[string]string{"fleet/config/data.json": `{"bundles": {"new": {"resource": "b"}}}`}, "--serial", "4"))
	f.publish("/eu/a", f.release(2, "--signing-key", "team.key"))
	f.syncFails("the bundles that it names cannot be installed")
	f.enforces("release 2")
	f.publish("/b", f.release(7))
	f.sync()
	if got := f.hook().stdout; !strings.Contains(got, "release 7") || strings.Contains(got, "release 2") {
		t.Errorf("want only the newly discovered bundle, got %s", got)
	}
}

func TestBundleDiscoveryCannotDropWhatAnInstalledBundleNeeds(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, strings.Split(bundleConfig, "bundles:")[0]+"discovery: {resource: discovery, trigger: manual}\n")
	discovery := func(bundles string) {
		f.publish("/discovery", f.build(map[string]string{"data.json": `{"bundles": {` + bundles + `}}`}, "--serial", "1"))
	}
	main := func(reason string) {
		f.publish("/bundles/main", f.build(map[string]string{
			".manifest": `{"roots": ["claude"]}`, "a.rego": ruleSetsPackage + "deny contains " + reason,
		}, "--serial", "1"))
	}
	f.publish("/bundles/lib", f.build(map[string]string{".manifest": `{"roots": ["lib"]}`, "a.rego": "package lib\nloud(x) := upper(x)"}))
	main(`data.lib.loud("one")`)
	discovery(`"main": {}, "lib": {}`)
	f.sync()

	discovery(`"main": {}`)
	f.syncFails("undefined function data.lib.loud")
	f.enforces("ONE")
	main("missing(1)")
	f.syncFails("undefined function missing")
	f.enforces("ONE")
	main(`"two"`)
	f.sync()
	f.enforces("two")
}

func TestBundleLosesABuiltinThatTheConfigWithdraws(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig+"regohook:\n  allow_builtins: [opa.runtime]\n")
	f.publish("/org", f.build(map[string]string{"a.rego": ruleSetsPackage + "deny contains opa.runtime().env.HOME"}))
	f.sync()
	f.enforces(f.home)
	f.configure(bundleConfig)
	f.syncFails("the installed bundles do not load")
	expectRefusal(t, f.hook(), "opa.runtime")
}

func TestBundleCredentials(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, service, header, want string }{
		{"a token", `credentials: {bearer: {token: "${TOKEN}"}}`, "Authorization", `Bearer se"cret`},
		{"a token file", `credentials: {bearer: {token_path: token}}`, "Authorization", "Bearer from-file"},
		{"a header", `headers: {X-Key: "a ${TOKEN} $b"}`, "X-Key", `a se"cret $b`},
		{"S3", `credentials: {s3_signing: {environment_credentials: {}}}`, "Authorization", "AWS4-HMAC-SHA256 Credential=example/"},
		{"GCP", `credentials: {gcp_metadata: {audience: acme, endpoint: SERVER, identity_token_path: /gcp}}`, "Authorization", "Bearer from-gcp"},
		{"Azure", `credentials: {azure_managed_identity: {endpoint: SERVER/azure}}`, "Authorization", "Bearer from-azure"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			f := newBundleFleet(t, strings.Replace(bundleConfig, "response_header_timeout_seconds: 2", test.service, 1))
			f.write("token", "from-file\r\n")
			f.handle("/gcp", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "from-gcp") })
			f.handle("/azure", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"access_token": "from-azure"}`) })
			f.publish("/org", f.release(1))

			sync := f.command("regohook", "sync", "--config", f.config)
			sync.Dir = f.home // paths start at the config
			sync.Env = append(sync.Env, `TOKEN=se"cret`, "AWS_ACCESS_KEY_ID=example", "AWS_SECRET_ACCESS_KEY=example", "AWS_REGION=eu-west-1")
			f.contains(f.start(sync)().stdout, "org: installed")
			requests := f.received()
			f.contains(requests[len(requests)-1].Header.Get(test.header), test.want)

			// The hook needs none of them.
			f.enforces("release 1")
		})
	}
}
