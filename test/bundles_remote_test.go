package test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
)

const remoteConfig = `
services: {opa: {url: SERVER, response_header_timeout_seconds: 600, credentials: {bearer: {token: secret}}}}
regohook:
  remote: {service: opa}
`

func remoteAnswer(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(code)
		fmt.Fprint(w, body)
	}
}

func TestRemoteFailsClosed(t *testing.T) {
	t.Parallel()
	const entryPoint = "/v1/data/claude/pretooluse/decision"
	f := newBundleFleet(t, remoteConfig)
	f.handle("/elsewhere", remoteAnswer(http.StatusOK, `{"result": {}}`))
	for cause, handler := range map[string]http.HandlerFunc{
		"is undefined":            remoteAnswer(http.StatusOK, `{"decision_id": "1"}`),
		"401 Unauthorized":        remoteAnswer(http.StatusUnauthorized, `{"result": {}}`),
		"divide by zero":          remoteAnswer(http.StatusInternalServerError, `{"message": "failed", "errors": [{"message": "divide by zero"}]}`),
		"not from OPA's Data API": remoteAnswer(http.StatusOK, "<html>"),
		"did you mean":            remoteAnswer(http.StatusOK, `{"result": {"denny": ["x"]}}`),
		"must be an object":       remoteAnswer(http.StatusOK, `{"result": null}`),
		"307":                     http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect).ServeHTTP,
		"EOF":                     func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		f.handle(entryPoint, handler)
		expectRefusal(t, f.hook(), cause)
	}

	f.configure(remoteConfig + "  timeout: 1s\n")
	f.handle(entryPoint, func(_ http.ResponseWriter, r *http.Request) {
		_ = json.NewDecoder(r.Body).Decode(new(json.RawMessage))
		<-r.Context().Done()
	})
	expectRefusal(t, f.hook(), "timed out")
	f.write("local.rego", ruleSetsPackage+`deny contains "by the local layer"`)
	f.configure(remoteConfig + "  timeout: 3s\n  on_error: pass\n  policy: [local.rego]\n")
	f.contains(f.hook().stdout, `"deny"`, "by the local layer", "timed out")
	f.configure(strings.Replace(remoteConfig, "SERVER", "unix://absent.sock", 1))
	expectRefusal(t, f.hook(), "absent.sock")
}

func TestRemoteAnswersByEvent(t *testing.T) {
	t.Parallel()
	f := newBundleFleet(t, remoteConfig)
	f.handle("/v1/data/claude/pretooluse/decision", func(w http.ResponseWriter, r *http.Request) {
		var body struct {
			Input struct{ Facts struct{ Programs []string } }
		}
		_ = json.NewDecoder(r.Body).Decode(&body)
		reason := fmt.Sprint(body.Input.Facts.Programs, " ", r.Header.Get("Authorization"), " ", r.URL.RawQuery)
		fmt.Fprintf(w, `{"result": {"a_helper": 1, "deny": [ %q ]}}`, reason)
	})
	f.enforces("[ls] Bearer secret strict-builtin-errors=true")

	f.handle("/v1/data/claude/preskillshellcommand/decision", remoteAnswer(http.StatusOK, "{}"))
	skill := strings.Replace(bashEvent(f.project, "ls"), "PreToolUse", "PreSkillShellCommand", 1)
	if got := f.run(skill, "regohook", "hook", "--config", f.config); got.exit != 0 || !strings.Contains(got.stdout, "Bearer secret") {
		t.Errorf("a skill's command did not reach the pretooluse entry point: %+v", got)
	}
	f.configure(strings.Replace(remoteConfig, "service: opa}", "service: opa, events: [PreSkillShellCommand]}", 1))
	f.contains(f.run(skill, "regohook", "hook", "--config", f.config).stdout, "Bearer secret")
	f.handle("/v1/data/claude/pretooluse/decision", remoteAnswer(http.StatusOK, "{}"))
	f.contains(f.run(skill, "regohook", "hook", "--config", f.config).stdout, `"deny"`, "pretooluse.decision is undefined")

	f.handle("/v1/data/claude/sessionstart/decision", remoteAnswer(http.StatusOK, "{}"))
	if message := f.message("SessionStart"); message != "" {
		t.Errorf("an event that the server need not answer gave %q", message)
	}
	f.configure(strings.Replace(remoteConfig, "service: opa}", "service: opa, events: [PreToolUse, SessionStart]}", 1))
	f.contains(f.message("SessionStart"), "is undefined")
}
