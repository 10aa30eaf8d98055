package lint

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

const codePrograms = "programs"

// policyPrograms checks a policy's entries for the table of programs.
func policyPrograms(opened folder.Folder) []Finding {
	_, err := opened.Programs()
	return entryFindings(err, func(keys []string) (string, int) {
		return placeInData(opened, slices.Concat([]string{"claude", "programs"}, keys))
	})
}

// configPrograms checks a config's.
func configPrograms(loaded config.Config, path string) []Finding {
	_, err := programs.Extend(json.RawMessage(loaded.Programs))
	return entryFindings(err, func(keys []string) (string, int) {
		line, _ := lineOf(path, slices.Concat([]string{"regohook", "programs"}, keys))
		return path, line
	})
}

func entryFindings(err error, locate func(keys []string) (file string, line int)) (findings []Finding) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			findings = append(findings, entryFindings(each, locate)...)
		}
		return findings
	}
	var keys []string
	if fault, ok := errors.AsType[*programs.EntryError](err); ok {
		keys, err = fault.Keys, fault.Err
	}
	findings = fromError(err, "", codePrograms, "correct the entry")
	for i := range findings {
		file, line := locate(keys)
		findings[i].File, findings[i].Line = file, max(line, 1)
		if len(keys) > 0 {
			findings[i].Message = strings.Join(keys, ": ") + ": " + findings[i].Message
		}
	}
	return findings
}
