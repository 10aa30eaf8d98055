//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

const (
	bundlesConfig = "/etc/regohook/config.yaml"
	bundlesState  = "/var/lib/regohook"
	bundlesFile   = "/run/www/org.tar.gz"
	bundlesTLS    = "/run/tls"
)

// bundlesPrepare starts a machine with a signing key, and a certificate for 127.0.0.1 from a private CA.
func bundlesPrepare(t *testing.T) {
	t.Helper()
	sandbox.Reset(t)
	sandbox.Run(t, "regohook", "keygen")
	sandbox.Write(t, "/etc/regohook/org.pub", sandbox.Run(t, "cat", "org.pub"))
	sandbox.Run(t, "bash", "-ec", `mkdir `+bundlesTLS+`; cd `+bundlesTLS+`
		issue() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=$1 -keyout $1.key -out $1.pem "${@:2}"; }
		issue ca
		issue server -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1
		issue client -CA ca.pem -CAkey ca.key`)
}

// bundlesRelease builds a bundle that denies `touch blocked` with the reason "release N".
func bundlesRelease(t *testing.T, serial int, flags ...string) {
	t.Helper()
	sandbox.Write(t, "policy/rules.rego", fmt.Sprintf(`package claude.pretooluse.decision

deny contains "release %d" if {
	some command in input.facts.commands
	"blocked" in command.args
}
`, serial))
	sandbox.Run(t, "regohook", append([]string{"bundle", "build", "policy", "--signing-key", "org.key", "--serial", fmt.Sprint(serial), "-o", bundlesFile}, flags...)...)
	// nginx makes its ETag of the size and the second of the last change.
	if err := os.Chtimes(bundlesFile, time.Time{}, time.Unix(int64(1e9+serial), 0)); err != nil {
		t.Fatal(err)
	}
}

func bundlesConfigure(t *testing.T, service, bundle string) {
	t.Helper()
	sandbox.Write(t, bundlesConfig, fmt.Sprintf(`
services: {acme: {%s}}
keys: {org: {key: org.pub}}
bundles: {org: {signing: {keyid: org}, %s}}
persistence_directory: %s
regohook: {timeout: 1m}
`, service, bundle, bundlesState))
}

// bundlesServe runs a server until the test ends or stop is called.
func bundlesServe(t *testing.T, network, address, program string, args ...string) (stop func()) {
	t.Helper()
	var output strings.Builder
	command := sandbox.Command(t, program, args...)
	command.Stdout, command.Stderr = &output, &output
	if err := command.Start(); err != nil {
		t.Fatalf("%v (Debian has nginx-light and docker-registry)", err)
	}
	stop = func() { _, _ = command.Process.Kill(), command.Wait() }
	t.Cleanup(stop)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if connection, err := net.Dial(network, address); err == nil {
			connection.Close()
			return stop
		}
	}
	stop()
	t.Fatalf("%s did not start:\n%s", program, &output)
	return nil
}

func bundlesExpect(t *testing.T, command *exec.Cmd, status int, text string) {
	t.Helper()
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status || !strings.Contains(string(output), text) {
		t.Fatalf("%s: want status %d and %q, got %v\n%s", command, status, text, err, output)
	}
}

func bundlesSync(t *testing.T, status int, text string) {
	t.Helper()
	bundlesExpect(t, sandbox.Command(t, "regohook", "sync"), status, text)
}

func bundlesHook(t *testing.T) *exec.Cmd {
	t.Helper()
	event, err := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "cwd": sandbox.Project, "tool_name": "Bash", "tool_input": map[string]string{"command": "touch blocked"},
	})
	if err != nil {
		t.Fatal(err)
	}
	command := sandbox.Command(t, "regohook", "hook")
	command.Stdin = strings.NewReader(string(event))
	return command
}

func bundlesAsUser(command *exec.Cmd) *exec.Cmd {
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 1234, Gid: 1234}}
	return command
}
