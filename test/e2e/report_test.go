//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// markup would run a script and load an image, if the page took it for HTML.
const markup = `</td></script><img src=http://127.0.0.1:9/x onerror=document.title=0>`

// decide sends the managed hook a shell command, which is never run, and returns the answer.
func (f *fleet) decide(command string) string {
	f.t.Helper()
	event, _ := json.Marshal(object{"hook_event_name": "PreToolUse", "cwd": sandbox.Project, "tool_name": "Bash", "tool_input": object{"command": command}})
	sandbox.Write(f.t, "event.json", string(event))
	return f.asUser("regohook hook <event.json")
}

// nextMachine uploads what is waiting, and wipes the installation.
func (f *fleet) nextMachine() {
	f.t.Helper()
	f.asUser("regohook sync")
	f.asRoot("regohook uninstall --scope managed; rm -r /etc/regohook /var/lib/regohook " + sandbox.Home + "/.local/state")
}

// TestFleetGuideEndsInAReport follows the guide on three machines, one after the other, and then its runbook.
func TestFleetGuideEndsInAReport(t *testing.T) {
	f := newFleet(t)
	enforce := func() { f.asRoot("regohook install --scope managed --mode enforce") }
	f.follow(1)
	f.follow(2)
	f.asUser("regohook sync") // now the hook starts no upload of its own for some minutes
	f.decide("./deploy-prod")
	f.nextMachine()

	f.follow(5)
	f.follow(2)
	enforce()
	f.asUser("regohook sync")
	for _, command := range []string{"./deploy-prod '" + markup + "'", "echo lost", "./rotate-keys", "./deploy-prod"} {
		f.decide(command)
	}
	f.asUser("sed -i '/echo lost/d' ~/.local/state/regohook/log/*.jsonl")
	f.nextMachine()

	f.follow(2) // this one sends only the heartbeat of its enrolment
	if output := f.follow(6); !strings.Contains(output, "4 decisions on 3 machines; 3 denied") || !strings.Contains(output, "1 event missing") {
		t.Fatalf("the guide ends in:\n%s", output)
	}
	wantReportPage(t, openBrowser(t, "file://"+sandbox.Project+"/fleet.html"))

	enforce()
	f.follow(7)
	if f.asRoot("regohook sync"); f.decide("./rotate-keys") != "" {
		t.Error("the bad policy is still in force")
	}
	f.asUser("regohook bundle build policy --signing-key org.key --revision forged --serial 9000000000000 --output public/org.tar.gz")
	f.asRoot("regohook sync")
	f.follow(8)
	f.follow(9)
	f.asUser("regohook bundle build policy --signing-key org.key --serial 9000000000001 --output public/org.tar.gz")
	wantReport(t, sandbox.Command(t, fleetBin+"/regohook", "sync"), 1, "kept")
	if f.server.Close(); !strings.Contains(f.decide("./deploy-prod"), fleetReason) {
		t.Error("with a new key and no server, the policy is not in force")
	}
}

func wantReportPage(t *testing.T, page *browser) {
	t.Helper()
	texts := func(selector string) string {
		return fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent.trim()).join("|")`, selector)
	}
	sorted := func(table string, column int) string {
		return fmt.Sprintf(`(document.querySelectorAll("#%s th button")[%d].click(), %s)`, table, column, texts("#"+table+" td:first-child"))
	}
	for _, step := range [][2]string{
		{texts(".tile strong"), "4|3|0|1|0|2"},
		{texts("#machines td.state") + `.split("|").sort()`, "1 event missing,ok,old revision"},
		{texts("#shadow td.id"), "acme.deploy"},
		{texts("#stops td.call"), "./deploy-prod|./rotate-keys|./deploy-prod '" + markup + "'"},
		{`document.images.length + document.title.slice(0, 8)`, "0regohook"},
		{`document.querySelector(".stack .denied").offsetHeight > 10`, "true"},
		{sorted("rules", 1), "acme.deploy|(no id)"},
		{sorted("rules", 1), "(no id)|acme.deploy"},
	} {
		if got := page.eval(step[0]); got != step[1] {
			t.Errorf("%s\n got %s\nwant %s", step[0], got, step[1])
		}
	}
	for name, width := range map[string]int{"light": 1280, "dark": 390} {
		page.call("Emulation.setDeviceMetricsOverride", object{"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false}, nil)
		page.call("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": name}}}, nil)
		if page.eval(`document.documentElement.scrollWidth <= innerWidth`) != "true" {
			t.Errorf("at %d pixels the page scrolls sideways", width)
		}
		folder := sandbox.Checkout("bin/screenshots")
		if err := errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(folder+"/report-"+name+".png", page.screenshot(), 0o644)); err != nil {
			t.Error(err)
		}
	}
	if requests := page.heard["Network.requestWillBeSent"]; len(requests) != 1 || len(page.heard["Runtime.exceptionThrown"])+len(page.heard["Log.entryAdded"]) > 0 {
		t.Errorf("requests: %s\nfaults: %s %s", requests, page.heard["Runtime.exceptionThrown"], page.heard["Log.entryAdded"])
	}
}
