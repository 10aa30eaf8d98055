//go:build unix

package test

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
)

func TestClientOutlivesAFaultyService(t *testing.T) {
	t.Parallel()
	readSome := func(conn net.Conn) { _, _ = conn.Read(make([]byte, 1<<16)) }
	saying := func(reply string) func(net.Conn) {
		return func(conn net.Conn) { readSome(conn); _, _ = io.WriteString(conn, reply) }
	}
	for name, behave := range map[string]func(net.Conn){
		"hangs up":           func(net.Conn) {},
		"dies mid-call":      readSome,
		"never answers":      func(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) },
		"speaks HTTP":        saying("HTTP/1.1 200 OK\r\n\r\n{}"),
		"says nothing":       saying("\x00\x00\x00\x00"),
		"is cut off halfway": saying("\x00\x00\x00\x19\x00\x00\x00\x08response"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			config, socket := m.socketConfig("policy: [p.rego]")
			m.write("../p.rego", denying("Judged alone."))
			_ = os.Mkdir(filepath.Dir(socket), 0o755)
			listener, err := net.Listen("unix", socket)
			if err != nil {
				t.Fatal(err)
			}
			defer listener.Close()
			var asked atomic.Int32
			go func() {
				for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
					asked.Add(1)
					behave(conn)
					_ = conn.Close()
				}
			}()
			expectDeny(t, m.hookResult(bashEvent(m.project, "ls"), "regohook-client", "--config", config).stdout, "Judged alone.")
			if asked.Load() != 1 {
				t.Errorf("the service was asked %d times", asked.Load())
			}
		})
	}
}

func TestStalledServiceLogsNoCallThatGaveUp(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config, _ := m.socketConfig("policy: [p.rego]")
	m.write("../p.rego", denying("No."))
	service := m.serve("--config", config)
	service.signal(syscall.SIGSTOP)
	expectDeny(t, m.hookResult(bashEvent(m.project, "ls"), "regohook-client", "--config", config).stdout, "No.")
	service.signal(syscall.SIGCONT)
	waitUntil(t, "the call is dropped", func() bool { return service.count("socket_declined_total") == 1 })
	if decided := service.count("decisions_total"); decided != 0 {
		t.Errorf("the service decided %d calls that nobody waited for", decided)
	}
}

func TestClientWithoutAWorkingRegohook(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config, _ := m.socketConfig("policy: [p.rego]")
	m.write("../p.rego", denying("From the service."))
	client, event := filepath.Join(m.project, "regohook-client"), bashEvent(m.project, "ls")
	if got := m.run("", "cp", filepath.Join(binDir, "regohook-client"), client); got.exit != 0 {
		t.Fatal(got)
	}
	expectRefusal(t, m.hookResult(event, client, "--config", config), "needs regohook in the same folder")
	if got := m.run(event, client); got.exit != 2 {
		t.Errorf("without a command: %+v", got)
	}

	script := m.write("script", "#!/bin/sh\nkill -9 $$\n")
	if got := m.run("", "install", script, "regohook"); got.exit != 0 {
		t.Fatal(got)
	}
	expectRefusal(t, m.hookResult(event, client, "--config", config), "ended without an answer")

	m.serve("--config", config)
	expectDeny(t, m.hookResult(event, client, "--config", config).stdout, "From the service.")
}

func TestClientKeepsTheDeadline(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config := m.write("config.yaml", "regohook: {timeout: 1s, policy: [p.rego]}")
	m.write("p.rego", endlessPolicy)
	expectRefusal(t, m.hookResult(bashEvent(m.project, "ls"), "regohook-client", "--config", config), "could not judge")
}

func TestClientUsesOnlyATrustedAndCurrentService(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	_, socket := m.socketConfig("")
	dir, account := filepath.Dir(filepath.Dir(socket)), os.Geteuid()
	program, config := filepath.Join(dir, "regohook"), filepath.Join(dir, "config.yaml")
	if got := m.run("", "cp", filepath.Join(binDir, "regohook"), program); got.exit != 0 {
		t.Fatal(got)
	}
	configure := func(trusted int) {
		text := fmt.Sprintf("regohook: {socket: s, service_account: %d, timeout: 50s, log: {enabled: false}}", trusted)
		if err := os.WriteFile(config, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	command := m.command(program, "serve", "--addr", "127.0.0.1:0", "--config", config)
	if account == 0 { // which is always trusted
		account = 4242
		if err := os.Chown(dir, account, account); err != nil {
			t.Skipf("there is no second account: %v", err)
		}
		command.Dir, command.SysProcAttr = dir, &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 4242, Gid: 4242}}
	}
	configure(account + 1)
	service := m.startService(command)
	for want, trusted := range []int{account + 1, account} {
		configure(trusted)
		expectDeny(t, m.hookResult(bashEvent(m.project, "cat ~/.ssh/id_rsa"), "regohook-client", "--config", config).stdout, "secrets.")
		if decided := service.count("decisions_total"); decided != want {
			t.Errorf("under uid %d, with %d trusted, the service decided %d calls", account, trusted, decided)
		}
	}

	// An upgrade brings another pack, which the running service lacks.
	if err := os.Remove(program); err != nil {
		t.Fatal(err)
	}
	m.hookResult(bashEvent(m.project, "ls"), "regohook-client", "--config", config)
	if service.count("decisions_total") != 1 {
		t.Error("the service went on deciding after its binary was replaced")
	}
}
