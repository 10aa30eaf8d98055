package test

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

const (
	bundleIndex    = "state/bundles/index.json"
	bundleSchedule = "state/sync.json"
)

func bundleHeldUntil(open <-chan struct{}, archive []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-open:
			bundleHandler(archive)(w, r)
		case <-r.Context().Done():
		}
	}
}

func TestBundleIsDownloadedByTheFirstHooksOnce(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	f.publish("/org", f.release(1))
	var hooks []func() result
	for range 3 {
		command := f.command("regohook", "hook", "--config", f.config)
		command.Stdin = strings.NewReader(bashEvent(f.project, "ls"))
		hooks = append(hooks, f.start(command))
	}
	for _, wait := range hooks {
		f.contains(wait().stdout, "release 1")
	}
	f.enforces("release 1")
	if count := len(f.received()); count != 1 {
		t.Errorf("%d requests, want 1", count)
	}
}

func TestBundleMissingDeniesAndBacksOff(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	f.handle("/org", bundleStatus(http.StatusServiceUnavailable))
	expectRefusal(t, f.hook(), "503 Service Unavailable. Run `regohook sync --config "+f.config)

	// Each failure doubles the pause, to beyond the time that this test takes.
	for range 6 {
		f.syncFails("503")
	}
	before := len(f.received())
	f.publish("/org", f.release(1))
	expectRefusal(t, f.hook(), "not installed, because its download failed")
	f.contains(f.message("SessionStart"), "not installed")
	if len(f.received()) != before {
		t.Error("a hook asked the server during the pause")
	}
	f.shiftTimes(bundleSchedule, -10*time.Minute)
	f.enforces("release 1")
}

func TestBundleFirstDownloadIsBoundedAndGoesOnInTheBackground(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, strings.Replace(bundleConfig, "seconds: 2", "seconds: 60", 1))
	archive, open := f.release(1), make(chan struct{})
	f.handle("/org", bundleHeldUntil(open, archive))
	expectRefusal(t, f.hook(), "no answer within 3s")
	close(open)
	f.await("the detached sync has installed the bundle", func() bool { return strings.Contains(string(f.read(bundleIndex)), "activated") })
	f.enforces("release 1")
}

func TestBundleIsRefreshedByADetachedSync(t *testing.T) {
	t.Parallel()
	for name, shift := range map[string]time.Duration{"after the delay": -time.Hour, "when the clock is set back": 1000 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newBundleFleet(t, strings.Replace(bundleConfig, "seconds: 2", "seconds: 600", 1))
			f.publish("/org", f.release(1))
			f.sync()
			next, open := f.release(2), make(chan struct{})
			f.handle("/org", bundleHeldUntil(open, next))
			f.enforces("release 1")
			f.shiftTimes(bundleSchedule, shift)
			f.shiftTimes(bundleIndex, shift)

			// These return, with their pipes closed, while the server has not answered.
			f.enforces("release 1")
			f.await("the sync asks", func() bool { return len(f.received()) == 2 })
			f.enforces("release 1")
			close(open)
			f.await("the new bundle is in force", func() bool { return strings.Contains(f.hook().stdout, "release 2") })
			if requests := f.received(); len(requests) != 2 || requests[1].Header.Get("If-None-Match") == "" {
				t.Errorf("want one more request, with an ETag; got %d", len(requests)-1)
			}
		})
	}
}

func TestHookStartsASyncForStatusAlone(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, "services: {acme: {url: SERVER}}\nstatus: {service: acme}\n")
	f.handle("/status", bundleStatus(http.StatusOK))
	f.hook()
	f.await("the status arrives", func() bool { return len(f.received()) > 0 })
	f.contains(f.received()[0].URL.Path, "/status")
}

func TestBundleExpiresAtADecision(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, bundleConfig)
	rules := map[string]string{"rules.rego": ruleSetsPackage + `deny contains "no rm" if "rm" in input.facts.programs`}
	for _, test := range []struct {
		expires               string
		session, prompt, tool bool
	}{{"3d", false, false, false}, {"20h", true, true, false}, {"1h", true, true, true}} {
		f.publish("/org", f.build(rules, "--serial", "1", "--expires", test.expires))
		f.sync()
		warns := func(text string) bool { return strings.Contains(text, "expires in") }
		if warns(f.message("SessionStart")) != test.session || warns(f.message("UserPromptSubmit")) != test.prompt || warns(f.hook().stdout) != test.tool {
			t.Errorf("with %s left, want warnings %+v", test.expires, test)
		}
	}

	f.await("a short-lived bundle is installed", func() bool {
		f.publish("/org", f.build(rules, "--serial", "2", "--expires", "3s"))
		return f.run("", "regohook", "sync", "--config", f.config).exit == 0
	})
	f.await("it has expired", func() bool { return f.hook().exit != 0 })
	expectRefusal(t, f.hook(), "out of force: it expired at")
	f.contains(f.message("SessionStart"), "it expired at")
	f.syncFails("it expired at")

	f.configure(bundleConfig + "regohook:\n  on_error: pass\n")
	f.contains(f.run(bashEvent(f.project, "rm x"), "regohook", "hook", "--config", f.config).stdout, `"deny"`, "no rm")
}

func TestBundleAgeAndTheClock(t *testing.T) {
	t.Parallel()
	const day, limited = 24 * time.Hour, "regohook:\n  bundle_max_age: 72h\n"
	for _, test := range []struct {
		name, config, expires string
		age                   time.Duration
		offline               bool
		warning, refusal      string
	}{
		{name: "after a weekend", age: 3 * day},
		{name: "offline for hours", age: day / 2, offline: true},
		{name: "offline for days", age: 3 * day, offline: true, warning: "stale: its server last confirmed it 3 days ago"},
		{name: "nobody syncs", age: 30 * day, warning: "stale"},
		{name: "near the maximum age", config: limited, age: 60 * time.Hour, warning: "expires in 11 hours"},
		{name: "past the maximum age", config: limited, age: 4 * day, offline: true, refusal: "over the maximum age"},
		{name: "a slow clock and no limit", age: -400 * day},
		{name: "a clock in the wrong zone", config: limited, age: -12 * time.Hour},
		{name: "a slow clock and a maximum age", config: limited, age: -400 * day, refusal: "correct the clock"},
		{name: "a slow clock and an expiry", expires: "30d", age: -400 * day, refusal: "correct the clock"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			f := newBundleFleet(t, bundleConfig+test.config)
			var flags []string
			if test.expires != "" {
				flags = []string{"--expires", test.expires}
			}
			archive := f.release(1, flags...)
			f.publish("/org", archive)
			f.sync()
			if f.handle("/org", bundleStatus(http.StatusBadGateway)); test.offline {
				for range 6 { // so that the back-off outlasts the test
					f.syncFails("502")
				}
			}
			f.shiftTimes(bundleIndex, -test.age)

			if message := f.message("SessionStart"); (message == "") != (test.warning+test.refusal == "") {
				t.Errorf("SessionStart says %q", message)
			} else {
				f.contains(message, test.warning, test.refusal)
			}
			if test.refusal == "" {
				f.enforces("release 1")
			} else {
				expectRefusal(t, f.hook(), test.refusal)
			}

			// A 304 is contact enough.
			f.publish("/org", archive)
			f.contains(f.sync(), "org: unchanged")
			f.enforces("release 1")
			if message := f.message("SessionStart"); message != "" {
				t.Errorf("after a sync, SessionStart says %q", message)
			}
		})
	}
}
