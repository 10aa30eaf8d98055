//go:build e2e

package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// browser is one page in headless Chromium, driven by the DevTools protocol over a pair of pipes.
type browser struct {
	t       *testing.T
	to      *os.File
	from    *bufio.Reader
	session string
	// heard holds the parameters of the events so far, by their name.
	heard map[string][]json.RawMessage
}

type object = map[string]any

func openBrowser(t *testing.T, url string) *browser {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		program = "google-chrome"
	}
	// The tests run as root of their namespaces, where Chromium cannot make a sandbox of its own.
	command := sandbox.Command(t, program, "--headless", "--no-sandbox", "--remote-debugging-pipe", "--user-data-dir="+sandbox.Temp+"/browser",
		"--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync")
	commands, to, toErr := os.Pipe()
	from, replies, fromErr := os.Pipe()
	command.ExtraFiles = []*os.File{commands, replies}
	if err := errors.Join(toErr, fromErr, command.Start(), commands.Close(), replies.Close()); err != nil {
		t.Fatalf("install the package chromium: %v", err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // killed when the test ends

	b := &browser{t: t, to: to, from: bufio.NewReader(from), heard: map[string][]json.RawMessage{}}
	var opened struct{ TargetID, SessionID string }
	b.call("Target.createTarget", object{"url": "about:blank"}, &opened)
	b.call("Target.attachToTarget", object{"targetId": opened.TargetID, "flatten": true}, &opened)
	b.session = opened.SessionID
	for _, domain := range []string{"Page", "Network", "Runtime", "Log"} {
		b.call(domain+".enable", nil, nil)
	}
	b.call("Page.navigate", object{"url": url}, nil)
	fleetAwait(t, "the page", func() bool { return b.eval(`location.protocol + document.readyState`) == "file:complete" })
	return b
}

func (b *browser) call(method string, params object, result any) {
	b.t.Helper()
	request, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Method  string `json:"method"`
		Params  object `json:"params,omitempty"`
		Session string `json:"sessionId,omitempty"`
	}{1, method, params, b.session})
	if err == nil {
		_, err = b.to.Write(append(request, 0))
	}
	for err == nil {
		var text []byte
		var message struct {
			Method                string
			Params, Result, Error json.RawMessage
		}
		if text, err = b.from.ReadBytes(0); err == nil {
			err = json.Unmarshal(text[:len(text)-1], &message)
		}
		switch {
		case err != nil:
		case message.Method != "":
			b.heard[message.Method] = append(b.heard[message.Method], message.Params)
		case message.Error != nil:
			err = errors.New(string(message.Error))
		default:
			if err = json.Unmarshal(message.Result, cmp.Or[any](result, new(object))); err == nil {
				return
			}
		}
	}
	b.t.Fatalf("%s: %v", method, err)
}

// eval returns the value of an expression as text, or the exception that it throws.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	var reply struct {
		Result struct{ Value, Description string }
	}
	b.call("Runtime.evaluate", object{"expression": "String(" + expression + ")"}, &reply)
	return cmp.Or(reply.Result.Value, reply.Result.Description)
}

// screenshot returns the whole page as a PNG image.
func (b *browser) screenshot() []byte {
	b.t.Helper()
	var reply struct{ Data []byte }
	b.call("Page.captureScreenshot", object{"captureBeyondViewport": true}, &reply)
	return reply.Data
}
