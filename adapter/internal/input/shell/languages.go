package shell

import (
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

func isShell(language string) bool {
	return Language(language) == Bash || Language(language) == PowerShell || Language(language) == cmdExe
}

// unknownLanguage is that of a script for an interpreter that the table lacks.
const unknownLanguage = "unknown"

// languageOr returns language, or else the one that a script's first line or its name gives.
func languageOr(language, name, text string) string {
	if language != "" {
		return language
	}
	line, ok := strings.CutPrefix(text, "#!")
	if !ok {
		if language = languageByName(name); language == "" {
			return string(Bash)
		}
		return language
	}
	line, _, _ = strings.Cut(line, "\n")
	for word := range strings.FieldsSeq(clip(line, maxSourceBytes)) {
		if found := programs.Parse(path.Base(word), nil).Language; found != "" {
			return found
		}
	}
	if language = languageByName(name); language == "" {
		return unknownLanguage
	}
	return language
}

func languageByName(name string) string {
	switch strings.ToLower(path.Ext(name)) {
	case ".sh", ".bash", ".zsh":
		return string(Bash)
	case ".ps1":
		return string(PowerShell)
	case ".bat", ".cmd":
		return string(cmdExe)
	case ".py":
		return "python"
	case ".rb":
		return "ruby"
	case ".js", ".mjs", ".cjs", ".ts", ".mts":
		return "javascript"
	}
	return ""
}
