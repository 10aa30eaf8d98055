package test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/test/soak"
)

func TestBundleFaultsLeaveTheLastGoodPolicyInForce(t *testing.T) {
	t.Parallel()
	// The trigger is manual so that no hook starts a download of its own between the cases.
	f := newBundleFleet(t, bundleConfig+"    trigger: manual\n    size_limit_bytes: 100000\n")
	f.must("regohook", "keygen", "--algorithm", "ES256", "stranger")
	f.publish("/org", f.release(5))
	f.contains(f.sync(), "org: installed", "serial 5", "signed by org")

	next := f.release(6)
	rules := func(text string) []byte { return f.build(map[string]string{"rules.rego": text}, "--serial", "6") }
	var noise [120000]byte
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise[:])
	partOf := func(then func(*http.Request)) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", fmt.Sprint(len(next)))
			_, _ = w.Write(next[:len(next)/2])
			w.(http.Flusher).Flush()
			then(r)
		}
	}
	for _, test := range []struct {
		name, cause string
		archive     []byte
		handler     http.HandlerFunc
	}{
		{name: "unsigned", cause: "it is unsigned", archive: f.repack(next, map[string]string{"/.signatures.json": ""})},
		{name: "wrong key", cause: "does not match any trusted key", archive: f.release(6, "--signing-key", "stranger.key", "--key-id", "org")},
		{name: "wrong scope", cause: "another scope", archive: f.release(6, "--scope", "staging")},
		{name: "altered file", cause: "altered after", archive: f.repack(next, map[string]string{"/rules.rego": ruleSetsPackage + "deny := set()"})},
		{name: "altered serial", cause: "altered after", archive: f.repack(f.release(4), map[string]string{"/.manifest": f.unpack(next)["/.manifest"]})},
		{name: "extra file", cause: "altered after", archive: f.repack(next, map[string]string{"/more.rego": ruleSetsPackage + `allow contains "x"`})},
		{name: "missing file", cause: "altered after", archive: f.repack(next, map[string]string{"/data.json": ""})},
		{name: "delta", cause: "delta", archive: f.repack(next, map[string]string{
			"/.signatures.json": "", "/rules.rego": "", "/data.json": "", "/patch.json": `{"data": [{"op": "upsert", "path": "/a", "value": 1}]}`,
		})},
		{name: "older serial", cause: "serial 4 is older than 5", archive: f.release(4)},
		{name: "no serial", cause: "it has no serial", archive: f.buildWithOPA(bundleRules("x"), "")},
		{name: "serial as text", cause: "must be an integer", archive: f.buildWithOPA(bundleRules("x"), `"serial": "6"`)},
		{name: "misspelt expiry", cause: `did you mean "expires"`, archive: f.buildWithOPA(bundleRules("x"), `"serial": 6, "expire": "2020-01-01T00:00:00Z"`)},
		{name: "expired", cause: "expired at 2020-01-01", archive: f.buildWithOPA(bundleRules("x"), `"serial": 6, "expires": "2020-01-01T00:00:00Z"`)},
		{name: "truncated archive", cause: "truncated", archive: next[:len(next)-30]},
		{name: "empty", cause: "not a bundle archive", archive: []byte{}},
		{name: "a login page", cause: "not a bundle archive", archive: []byte("<html>Sign in to use this network</html>")},
		{name: "oversized", cause: "size limit", archive: f.repack(next, map[string]string{"/noise": string(noise[:])})},
		{name: "oversized unpacked", cause: "size limit", archive: f.repack(next, map[string]string{"/a": strings.Repeat("a", 60000), "/b": strings.Repeat("b", 60000)})},
		{name: "does not compile", cause: "undefined function", archive: rules(ruleSetsPackage + "deny contains missing(1)")},
		{name: "no entry point", cause: "no entry point", archive: rules("package acme\nx := 1")},
		{name: "boolean verdict", cause: "rules.rego:2: data.claude.pretooluse.decision: allow is a boolean", archive: rules(ruleSetsPackage + "default allow := false")},
		{name: "forbidden built-in", cause: "allow_builtins", archive: rules(ruleSetsPackage + `deny contains opa.runtime().env.HOME`)},
		{name: "401", cause: "401 Unauthorized", handler: bundleStatus(http.StatusUnauthorized)},
		{name: "500", cause: "500 Internal Server Error", handler: bundleStatus(http.StatusInternalServerError)},
		{name: "truncated body", cause: "truncated", handler: partOf(func(*http.Request) {})},
		{name: "stalled body", cause: "stalled", handler: partOf(func(r *http.Request) { <-r.Context().Done() })},
		{name: "endless body", cause: "size limit", handler: func(w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = w.Write(noise[:])
			}
		}},
	} {
		t.Run(test.name, func(inner *testing.T) {
			f.t = inner
			defer func() { f.t = t }()
			if f.handle("/org", test.handler); test.handler == nil {
				f.publish("/org", test.archive)
			}
			f.syncFails(test.cause)
			f.enforces("release 5")
		})
	}
	f.publish("/org", next)
	f.sync()
	f.enforces("release 6")
}

func TestBundleThatUnpacksPastTheDefaultLimitIsRefused(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	var member bytes.Buffer
	writer := gzip.NewWriter(&member)
	_, _ = writer.Write(make([]byte, 1<<20))
	f.check(writer.Close())
	f.publish("/org", bytes.Repeat(member.Bytes(), 4<<10)) // 4 GiB of zeros
	f.syncFails("size limit of 16777216 bytes")
}

func TestBundleAlteredOnDiskIsRefusedAndThenRepaired(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	good, older := f.release(2), f.release(1)
	forged := f.repack(good, map[string]string{"/rules.rego": ruleSetsPackage + `allow contains "x"`})
	const index = "state/bundles/index.json"
	archiveOf := func(content []byte) string { return "state/bundles/" + bundleDigest(content) + ".tar.gz" }
	// swap also corrects the index, as anyone who can write the archive could.
	swap := func(content []byte) {
		f.write(archiveOf(content), string(content))
		f.write(index, strings.ReplaceAll(string(f.read(index)), bundleDigest(good), bundleDigest(content)))
	}
	f.publish("/org", good)
	f.sync()
	for _, test := range []struct {
		cause string
		alter func()
	}{
		{"altered or damaged", func() { f.write(archiveOf(good), string(forged)) }},
		{"altered or damaged", func() { f.write(archiveOf(good), string(good[:100])) }},
		{"altered after it was signed", func() { swap(forged) }},
		{"it is unsigned", func() { swap(f.repack(forged, map[string]string{"/.signatures.json": ""})) }},
		{"older than 2", func() { swap(older) }},
		{"is refused", func() { f.check(os.Remove(filepath.Join(f.project, archiveOf(good)))) }},
		{"altered or damaged", func() { f.write(index, "{") }},
	} {
		test.alter()
		expectRefusal(t, f.hook(), test.cause)
		f.await("the sync that the hook started has ended", func() bool { return !soak.IsSyncing(f.config) })
		f.enforces("release 2")
	}

	f.write(index, `{"version": 2}`)
	expectRefusal(t, f.hook(), "upgrade regohook")
	f.syncFails("upgrade regohook")
}

func TestBundleSurvivesKilledSyncsWhileHooksRun(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig+"    trigger: manual\n")
	// Equal serials may replace each other, so that each round has something to install.
	archives := [][]byte{f.build(bundleRules("release a"), "--serial", "1"), f.build(bundleRules("release b"), "--serial", "1")}
	f.publish("/org", archives[0])
	f.sync()

	random, killed := rand.New(rand.NewPCG(4, 4)), 0
	for round := range 60 {
		offer := archives[0]
		if strings.Contains(string(f.read("state/bundles/index.json")), bundleDigest(offer)) {
			offer = archives[1]
		}
		served, done := context.WithTimeout(t.Context(), time.Minute)
		f.handle("/org", func(w http.ResponseWriter, r *http.Request) {
			bundleHandler(offer)(w, r)
			done()
		})
		hook := f.command("regohook", "hook", "--config", f.config)
		hook.Stdin = strings.NewReader(bashEvent(f.project, "ls"))
		sync := f.command("regohook", "sync", "--config", f.config)
		syncEnds, hookEnds := f.start(sync), f.start(hook)
		if round%4 != 0 {
			<-served.Done() // most kills fall on the checks and the writes
		}
		time.Sleep(time.Duration(random.IntN(6000)) * time.Microsecond)
		_ = sync.Process.Kill()
		if syncEnds().exit != 0 {
			killed++
		}
		if got := hookEnds(); got.exit != 0 || !strings.Contains(got.stdout, "release ") {
			t.Fatalf("round %d: %+v", round, got)
		}
	}
	if killed == 0 {
		t.Error("every sync ended before it could be killed")
	}
	f.enforces("release ")

	f.publish("/org", f.release(2))
	f.sync()
	f.enforces("release 2")
	if left, _ := filepath.Glob(filepath.Join(f.state, "bundles", "*")); len(left) != len([]string{"archive", "prepared file", "index", "lock"}) {
		t.Errorf("killed runs left files behind: %s", left)
	}
}

func TestBundleSyncsTakeTurns(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	f.publish("/org", f.release(1))
	var runs []func() result
	for range 6 {
		runs = append(runs, f.start(f.command("regohook", "sync", "--config", f.config)))
	}
	var output string
	for _, wait := range runs {
		got := wait()
		output += got.stdout + got.stderr
	}
	if strings.Count(output, "org: installed") != 1 || strings.Count(output, "org: unchanged") != 5 {
		t.Errorf("want one run to install and five to find it so:\n%s", output)
	}
}
