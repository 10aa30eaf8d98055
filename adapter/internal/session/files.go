package session

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The files that a session has read and made are a list of their own, since most calls add to it
// and few need it. An entry is a letter, a path and a NUL. Losing one only costs a question.
const (
	filesName = "files"
	// maxFilesBytes holds some 4,000 paths. Past it the older half goes.
	maxFilesBytes = 256 << 10

	readEntry, madeEntry, entryEnd = "r", "m", "\x00"
)

// NoteFiles adds paths that the session has read and made.
func (f Folder) NoteFiles(ctx context.Context, read, made []string) {
	// The first NUL cuts off an entry that a crash left unfinished.
	text := entryEnd
	for letter, paths := range map[string][]string{readEntry: read, madeEntry: made} {
		paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return strings.Contains(path, entryEnd) })
		if len(paths) > 0 {
			text += letter + strings.Join(paths, entryEnd+letter) + entryEnd
		}
	}
	if f.path == "" || text == entryEnd {
		return
	}
	file, err := os.OpenFile(filepath.Join(f.path, filesName), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return
	}
	if !strings.Contains(tailOf(file), text) {
		_, _ = file.WriteString(text)
	}
	info, err := file.Stat()
	if _ = file.Close(); err == nil && info.Size() > maxFilesBytes {
		f.shortenFiles(ctx)
	}
}

// tailOf holds the latest entries. A session works on the same few files for a while, and they are noted once.
func tailOf(file *os.File) string {
	const tailBytes = 2 << 10
	size, _ := file.Seek(0, io.SeekEnd) // without it, an entry is only repeated
	tail := make([]byte, min(size, tailBytes))
	length, _ := file.ReadAt(tail, size-int64(len(tail)))
	return string(tail[:length])
}

func (f Folder) entries() []string {
	text, _ := os.ReadFile(filepath.Join(f.path, filesName))
	entries := strings.Split(string(text), entryEnd)
	return entries[:len(entries)-1]
}

func (f Folder) shortenFiles(ctx context.Context) {
	unlock, err := f.lock(ctx)
	if err != nil {
		return
	}
	defer unlock()
	var kept []string
	seen, size := map[string]bool{"": true}, 0
	for _, entry := range slices.Backward(f.entries()) {
		if !seen[entry] && size < maxFilesBytes/2 {
			seen[entry], kept, size = true, append(kept, entry+entryEnd), size+len(entry)
		}
	}
	slices.Reverse(kept)
	_ = f.replace(filesName, []byte(strings.Join(kept, "")))
}

// Files returns what the session has read at or below the paths, and what it has made at, below or above them.
func (f Folder) Files(paths []string) (read, made []string) {
	if f.path == "" || len(paths) == 0 {
		return nil, nil
	}
	asked, above := map[string]bool{}, map[string]bool{}
	for _, path := range paths {
		asked[path] = true
		for ; path != "" && !above[path]; path = parent(path) {
			above[path] = true
		}
	}
	for _, entry := range f.entries() {
		if len(entry) < 2 {
			continue
		}
		path, below := entry[1:], false
		for dir := path; dir != "" && !below; dir = parent(dir) {
			below = asked[dir]
		}
		switch {
		case entry[:1] == readEntry && below:
			read = append(read, path)
		case entry[:1] == madeEntry && (below || above[path]):
			made = append(made, path)
		}
	}
	slices.Sort(read)
	slices.Sort(made)
	return slices.Compact(read), slices.Compact(made)
}

func parent(path string) string { return path[:max(0, strings.LastIndexByte(path, '/'))] }
