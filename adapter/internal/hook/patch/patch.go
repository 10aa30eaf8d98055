// Package patch reads the patches that Codex and Copilot CLI give to their apply_patch tool.
//
// It finds what a patch would do, and does not check that it applies. Where the tools differ, as
// over a header with blanks around it, it takes the reading that changes more files.
package patch

import (
	"errors"
	"fmt"
	"strings"
)

// MaxFiles bounds one patch, since each of its files is judged. The event's limit bounds its text.
const MaxFiles = 200

// Action is what a patch does to a file.
type Action string

// The actions, as their headers spell them.
const (
	Add    Action = "Add File"
	Update Action = "Update File"
	Delete Action = "Delete File"
)

// File is one file's share of a patch.
type File struct {
	Action Action
	Path   string
	// MoveTo is the new path of an updated file, if it has one.
	MoveTo string
	// Old and New are the lines of all the hunks, before and after.
	Old, New string
}

// Read lists the files of a patch, in its order.
func Read(text string) ([]File, error) {
	var files []File
	var before, after strings.Builder
	for line := range strings.Lines(text) {
		header, isHeader := strings.CutPrefix(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), "*** ")
		kind, path, _ := strings.Cut(header, ":")
		path = strings.TrimSpace(path)
		last := len(files) - 1
		switch action := Action(kind); {
		case isHeader && path != "" && (action == Add || action == Update || action == Delete):
			if files = append(files, File{Action: action, Path: path}); len(files) > MaxFiles {
				return nil, fmt.Errorf("the patch is over the limit of %d files: split it into smaller ones", MaxFiles)
			}
			before.Reset()
			after.Reset()
		case isHeader && path != "" && kind == "Move to" && last >= 0 && files[last].Action == Update && files[last].MoveTo == "":
			files[last].MoveTo = path
		case strings.HasPrefix(line, "*** ") && !changesNothing(kind):
			return nil, fmt.Errorf("the patch has a line that cannot be read: %.80q", strings.TrimSpace(line))
		case last >= 0:
			addLine(&before, &after, line)
			files[last].Old, files[last].New = before.String(), after.String()
		}
	}
	if len(files) == 0 {
		return nil, errors.New("the patch names no file: expected a line such as `*** Update File: PATH`")
	}
	return files, nil
}

func changesNothing(kind string) bool {
	return kind == "Begin Patch" || kind == "End Patch" || kind == "End of File" || kind == "Environment ID"
}

func addLine(before, after *strings.Builder, line string) {
	text := strings.TrimRight(line[1:], "\r\n") + "\n"
	if line[0] == ' ' || line[0] == '-' {
		before.WriteString(text)
	}
	if line[0] == ' ' || line[0] == '+' {
		after.WriteString(text)
	}
}
