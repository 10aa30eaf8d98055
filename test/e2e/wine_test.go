//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

const (
	winePrefix  = "/run/wine"
	wineDrive   = winePrefix + "/drive_c"
	wineProject = wineDrive + "/work/shop"
)

// Go's runtime needs ProcessPrng, which wine 8 lacks.
const processPrng = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
`

func TestWindowsBuildUnderWine(t *testing.T) {
	sandbox.Reset(t)
	prepareWine(t)
	regohook := func(args ...string) *exec.Cmd {
		return wine(t, append([]string{"wine", `C:\tools\regohook.exe`}, args...)...)
	}
	wantHook := func(command *exec.Cmd, tool, member, value string, patterns ...string) {
		t.Helper()
		event, _ := json.Marshal(map[string]any{
			"hook_event_name": "PreToolUse", "session_id": "s1", "cwd": `C:\work\shop`, "tool_name": tool, "tool_input": map[string]string{member: value},
		})
		command.Stdin = strings.NewReader(string(event))
		wantReport(t, command, 0, patterns...)
	}
	const denied = `"permissionDecision":"deny"`

	wantReport(t, regohook("install"), 0, `regohook\.exe`)
	wantHook(regohook("hook"), "PowerShell", "command", "Get-ChildItem -Recurse src", `\A(\{\}\s*)?\z`)
	wantHook(regohook("hook"), "PowerShell", "command", "Remove-Item -Path $env:USERPROFILE -Recurse", denied, "filesystem.wipe")
	wantHook(regohook("hook"), "Bash", "command", "rm -rf /c/work", denied)
	wantHook(regohook("hook"), "Read", "file_path", `C:\WORK\shop\.env`, "secrets")
	wantHook(wine(t, "wine", `C:\tools\regohook-client.exe`, "hook"), "PowerShell", "command", `cmd /c rd /s /q C:\`, denied)
	wantReport(t, regohook("log"), 0, "Remove-Item")
	wantReport(t, regohook("replay"), 0)
	wantReport(t, regohook("doctor"), 0, "^ok +last-seen")

	wantReport(t, regohook("init", `policies\acme`), 0)
	wantReport(t, regohook("test", `policies\acme`), 0)
	wantReport(t, regohook("check", `policies\acme`), 0)
	wantReport(t, regohook("keygen", "--output", "keys", "org"), 0)
	wantReport(t, regohook("bundle", "build", `policies\acme`, "--signing-key", `keys\org.key`, "--output", "org.tar.gz"), 0)
	wantReport(t, regohook("bundle", "verify", "org.tar.gz", "--key", `keys\org.pub`), 0)
	wantReport(t, sandbox.Command(t, "regohook", "bundle", "verify", wineProject+"/org.tar.gz", "--key", wineProject+"/keys/org.pub"), 0)

	sandbox.Write(t, wineProject+"/config.yaml", "regohook: {timeout: 50s}\r\n"+
		"keys: {org: {key: 'C:\\work\\shop\\keys\\org.pub'}}\r\n"+
		"bundles: {org: {resource: 'file:///C:/work/shop/org.tar.gz', signing: {keyid: org}}}\r\n")
	wantReport(t, regohook("sync", "--config", "config.yaml"), 0)
	wantHook(regohook("hook", "--config", "config.yaml"), "PowerShell", "command", "Remove-Item ~ -Recurse", denied, "filesystem.wipe")
	wantReport(t, regohook("uninstall"), 0)
}

func prepareWine(t *testing.T) {
	t.Helper()
	sandbox.Write(t, wineProject+"/.env", "KEY=1\n")
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", wineDrive+"/tools/", "./cmd/...")
	build.Dir, build.Env = sandbox.Checkout(""), append(os.Environ(), "GOOS=windows")
	wantReport(t, build, 0)

	// Wine's own processes outlive each command, and would hold its output open.
	start := wine(t, "sh", "-c", "wineserver --persistent && wine wineboot --init")
	if err := start.Run(); err != nil {
		t.Fatalf("start wine: %v", err)
	}
	t.Cleanup(func() {
		stop := exec.Command("wineserver", "--kill")
		stop.Env = start.Env
		_ = stop.Run() // it ends with the sandbox in any case
	})
	sandbox.Run(t, "x86_64-w64-mingw32-gcc", "-shared", "-o", wineDrive+"/windows/system32/bcryptprimitives.dll",
		sandbox.Write(t, "prng.c", processPrng), "-ladvapi32")
}

func wine(t *testing.T, argv ...string) *exec.Cmd {
	command := sandbox.Command(t, argv[0], argv[1:]...)
	command.Dir = wineProject
	command.Env = append(command.Env, "WINEPREFIX="+winePrefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=", "USER=dev", `CLAUDE_PROJECT_DIR=C:\work\shop`)
	return command
}
