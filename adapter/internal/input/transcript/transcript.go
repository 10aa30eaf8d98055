// Package transcript reads what the path of a Claude Code transcript tells of its session.
// The path is CONFIG/projects/PROJECT/SESSION.jsonl, and CONFIG is by default HOME/.claude.
package transcript

import (
	"slices"
	"strings"
	"unicode/utf16"
)

const maxFolderName = 255

// Home is the folder that holds .claude, or "" when the config is elsewhere.
func Home(path string) string {
	path = strings.ReplaceAll(path, `\`, "/")
	return path[:max(0, strings.LastIndex(path, "/.claude/projects/"))]
}

// ProjectDir is the folder that the session began in, since cwd follows each cd, or "" if the path names
// none at or above cwd. PROJECT is that folder with a dash for each UTF-16 unit that is no ASCII letter or digit.
func ProjectDir(path, cwd string) (found string) {
	folders := strings.FieldsFunc(path, isSeparator)
	var spelled strings.Builder
	for at, char := range cwd + "/" {
		if spelled.Len() > maxFolderName {
			break
		}
		if isSeparator(char) && slices.Contains(folders, spelled.String()) {
			found = cwd[:at]
		}
		if 'a' <= char && char <= 'z' || 'A' <= char && char <= 'Z' || '0' <= char && char <= '9' {
			spelled.WriteRune(char)
		} else {
			spelled.WriteString("--"[:utf16.RuneLen(char)])
		}
	}
	return found
}

func isSeparator(char rune) bool { return char == '/' || char == '\\' }
