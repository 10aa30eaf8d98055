package opaconfig_test

import (
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
)

const (
	publicKey = `"-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----\n"`
	services  = "services: {acme: {url: 'https://policy.invalid'}}\n"
	keys      = "keys: {org: {key: " + publicKey + "}}\n"
	bundles   = "bundles: {org: {}}\n"
)

func parse(t *testing.T, text string) (opaconfig.Config, error) {
	t.Helper()
	settings, err := config.Parse(t.TempDir()+"/config.yaml", []byte(text))
	if err != nil {
		return opaconfig.Config{}, err
	}
	return opaconfig.Parse(settings)
}

func TestParseRefuses(t *testing.T) {
	org := func(entry string) string { return services + keys + "bundles: {org: {" + entry + "}}\n" }
	key := func(entry string) string { return services + bundles + "keys: {org: {" + entry + "}}\n" }
	service := func(entry string) string { return keys + bundles + "services: {acme: {" + entry + "}}\n" }
	for _, test := range []struct{ text, want string }{
		{org("signin: {keyid: org}"), `bundles.org: unknown key "signin"`},
		{org("signing: {key_id: org}"), `unknown key "key_id"`},
		{org("signing: {keyid: orgs}"), `did you mean "org"`},
		{org("signing: {exclude_files: [data.json]}"), "exclude_files"},
		{org("signing: {allow_unsigned_delta_bundles: true}"), "allow_unsigned_delta_bundles"},
		{org("signing: {scope: '${SCOPE}'}"), "bundles.org.signing.scope holds a ${VARIABLE}"},
		{org("resource: '${WHICH}'"), "bundles.org.resource holds"},
		{org("service: acmee"), `did you mean "acme"`},
		{org("trigger: never"), "periodic or manual"},
		{org("polling: {min_delay_seconds: 5}"), "give both"},
		{org("polling: {min_delay_seconds: 5s, max_delay_seconds: 9}"), "bundles.org: min_delay_seconds cannot be of type string"},
		{org("") + "regohook: {bundle_roots: {orgs: [claude]}}", `names "orgs"`},
		{org("") + "regohook: {bundle_max_age: -1h}", "negative"},
		{"persistence_directory: ${HOME}/state", "persistence_directory holds"},
		{services + bundles, "must be signed"},
		{services + "bundles: {org: {signing: {keyid: org}}}\nregohook: {allow_unsigned: true}", "must be signed"},
		{services + "discovery: {resource: d}", "must be signed"},
		{services + keys + "discovery: {signing: {keyid: org}}", "needs a resource"},
		{services + keys + "bundle: {name: org}", "move it under `bundles`"},
		{keys + bundles, "no service is defined"},
		{key("algorithm: HS256, key: secret"), "every machine would hold the signing secret"},
		{key("algorithm: none, key: x"), "unsupported algorithm"},
		{key("key: '${KEY}'"), "keys.org.key holds"},
		{key("key: " + strings.ReplaceAll(publicKey, "PUBLIC", "PRIVATE")), "this is a private key"},
		{key("key: " + strings.ReplaceAll(publicKey, `\n`, " ")), "keep its line breaks"},
		{key("private_key: x, key: " + publicKey), "has a private_key"},
		{key("key: missing.pub"), "nor a file"},
		{key("scopes: prod, key: " + publicKey), `unknown key "scopes"`},
		{service("url: '${URL}'"), "services.acme.url holds"},
		{service("url: x, tls: {ca_cert: '${CA}'}"), "ca_cert holds"},
		{service("url: x, credentials: {client_tls: {ca_cert: '${CA}'}}"), "ca_cert holds"},
		{service("url: x, credentials: {bearer: {tokn: x}}"), `unknown key "tokn"`},
		{service("headers: {a: b}"), "needs a url"},
		{services + "regohook: {remote: {service: acme, events: [pretooluse]}}", `did you mean "PreToolUse"`},
	} {
		if _, err := parse(t, test.text); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s\ngot %v, want %q", test.text, err, test.want)
		}
	}
}

func TestParseNamesWhatItIgnores(t *testing.T) {
	parsed, err := parse(t, keys+`
services: {acme: {url: x}, other: {url: y, credentials: {plugin: vault}}}
bundles: {org: {persist: false, polling: {superseded_etag_ttl_seconds: 5}}}
plugins: {envoy_ext_authz_grpc: {addr: "${ADDR}"}}
default_decision: /a/b
nd_builtin_cache: true
storage: {disk: {directory: /x}}
decision_logs: {reporting: {max_decisions_per_second: 5, upload_size_limit_bytes: 9000}}
status: {service: acme, prometheus: true}
`)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"default_decision", "nd_builtin_cache", "plugins", "storage", "decision_logs.reporting.max_decisions", "status.prometheus",
		"services.other", "bundles.org.persist", "bundles.org.polling.superseded",
	}
	if len(parsed.Notices) != len(want) {
		t.Fatalf("got %q", parsed.Notices)
	}
	for i, name := range want {
		if !strings.HasPrefix(parsed.Notices[i], name) {
			t.Errorf("got %q, want %s", parsed.Notices[i], name)
		}
	}
}

func TestVariables(t *testing.T) {
	t.Setenv("TEAM", `a", "b": "${TEAM}`)
	parsed, err := parse(t, `
services: {acme: {url: x, credentials: {bearer: {token: "${REGOHOOK_TEST_UNSET}"}}}}
labels: {team: "${TEAM}", other: "${REGOHOOK_TEST_UNSET}"}
`)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := string(parsed.Section("labels")), `{"other":"${REGOHOOK_TEST_UNSET}","team":"a\", \"b\": \"${TEAM}"}`; got != want {
		t.Errorf("labels are %s, want %s", got, want)
	}
	if _, err := parsed.Client(""); err == nil || !strings.Contains(err.Error(), "REGOHOOK_TEST_UNSET, which is not set") {
		t.Errorf("an unset credential gave %v", err)
	}
}
