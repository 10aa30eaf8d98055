package replay

import (
	"path/filepath"
	"slices"
	"strings"
)

// projectOf finds the folder that a session began in, since its cwd follows each cd. Claude Code
// keeps a transcript under a folder named for the project, with dashes for all but letters and digits.
func projectOf(transcript, cwd string) string {
	transcript, _ = filepath.Abs(transcript) // without a match, cwd stands in
	folders := strings.Split(filepath.ToSlash(transcript), "/")
	for dir := cwd; dir != ""; dir = dir[:max(0, strings.LastIndexAny(dir, `/\`))] {
		if len(dir) <= maxFolderName && slices.Contains(folders, strings.Map(dashed, dir)) {
			return dir
		}
	}
	return cwd
}

const maxFolderName = 255

func dashed(char rune) rune {
	if lower := char | 0x20; 'a' <= lower && lower <= 'z' || '0' <= char && char <= '9' {
		return char
	}
	return '-'
}
