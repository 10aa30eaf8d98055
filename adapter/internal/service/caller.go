package service

import (
	"net/http"
	"strings"
	"unicode/utf16"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// callerEnv is what an http hook tells of its machine. It has no Disk: no path is looked up on this one.
func callerEnv(header http.Header, payload hook.Payload) input.Env {
	env := input.Env{Home: header.Get("Regohook-Home"), User: header.Get("Regohook-User")}

	// A transcript is CONFIG/projects/PROJECT/SESSION.jsonl, and CONFIG is by default HOME/.claude.
	transcript := strings.ReplaceAll(payload.Text("transcript_path"), `\`, "/")
	if at := strings.LastIndex(transcript, "/projects/"); at >= 0 {
		if home, isDefault := strings.CutSuffix(transcript[:at], "/.claude"); isDefault {
			env.AccountHome = home
		}
		project, _, _ := strings.Cut(transcript[at+len("/projects/"):], "/")
		env.ProjectDir = ancestorNamed(project, payload.Text("cwd"))
	}
	return env
}

// ancestorNamed finds the folder, at or above cwd, whose path is the name once each UTF-16 unit
// that is no ASCII letter or digit has become a dash. It is "" when there is none.
func ancestorNamed(name, cwd string) string {
	var spelled strings.Builder
	for at, char := range cwd + "/" {
		if (char == '/' || char == '\\') && spelled.String() == name {
			return cwd[:at]
		}
		if 'a' <= char && char <= 'z' || 'A' <= char && char <= 'Z' || '0' <= char && char <= '9' {
			spelled.WriteRune(char)
		} else {
			spelled.WriteString("--"[:utf16.RuneLen(char)])
		}
	}
	return ""
}
