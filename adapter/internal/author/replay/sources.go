package replay

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// maxRecordBytes leaves room for a transcript's line, which holds a file's content several times.
const maxRecordBytes = 4 * hook.MaxPayloadBytes

// record is one JSON value of a file, or the place of one that cannot be read.
type record struct {
	file   string
	number int
	text   []byte
}

func (r record) place() string { return fmt.Sprintf("%s:%d", r.file, r.number) }

// listFiles replaces each folder with the JSON files under it, and adds up their sizes.
func listFiles(paths []string) (files []string, size int64, err error) {
	for _, root := range paths {
		if root == Stdin {
			files = append(files, root)
			continue
		}
		info, err := os.Stat(root)
		if err != nil {
			return nil, 0, err
		}
		if !info.IsDir() {
			files, size = append(files, root), size+info.Size()
			continue
		}
		found, total, err := listFolder(root)
		if err != nil {
			return nil, 0, err
		}
		files, size = append(files, found...), size+total
	}
	return files, size, nil
}

// listFolder takes .json files only where there is no .jsonl: beside logs and transcripts they are something else.
func listFolder(root string) ([]string, int64, error) {
	files, sizes := map[string][]string{}, map[string]int64{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		path, extension := filepath.Join(root, name), strings.ToLower(filepath.Ext(name))
		if info, statErr := os.Stat(path); statErr == nil && info.Mode().IsRegular() {
			files[extension] = append(files[extension], path)
			sizes[extension] += info.Size()
		}
		return err
	})
	if err != nil {
		return nil, 0, fmt.Errorf("read %s: %w", root, err)
	}
	if len(files[".jsonl"]) > 0 {
		return files[".jsonl"], sizes[".jsonl"], nil
	}
	return files[".json"], sizes[".json"], nil
}

// readRecords reads JSON Lines, where a damaged line spoils no other. A file that opens with
// a bracket or a lone brace is read as an array, or as indented values.
func readRecords(file string, content io.Reader, emit func(record) bool) error {
	reader := bufio.NewReaderSize(transform.NewReader(content, unicode.BOMOverride(transform.Nop)), 64<<10)
	head, _ := reader.Peek(reader.Size()) // a failure comes again at the next read
	first, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n"))
	if isArray := bytes.HasPrefix(first, []byte("[")); isArray || string(bytes.TrimSpace(first)) == "{" {
		return readValues(file, reader, isArray, emit)
	}

	for number := 1; ; number++ {
		text, tooLong, err := readLine(reader)
		if text = bytes.TrimSpace(text); (tooLong || len(text) > 0) && !emit(record{file, number, text}) {
			return nil
		}
		if err != nil {
			return ignoreEOF(err)
		}
	}
}

func readLine(reader *bufio.Reader) (line []byte, tooLong bool, err error) {
	for {
		part, err := reader.ReadSlice('\n')
		if tooLong = tooLong || len(line)+len(part) > maxRecordBytes; tooLong {
			line = nil
		} else {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, tooLong, err
		}
	}
}

func readValues(file string, reader io.Reader, isArray bool, emit func(record) bool) error {
	limited := &io.LimitedReader{R: reader, N: maxRecordBytes}
	decoder := json.NewDecoder(limited)
	if isArray {
		if _, err := decoder.Token(); err != nil {
			return err
		}
	}
	for number := 1; decoder.More(); number++ {
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return fmt.Errorf("value %d is not JSON of at most %d MiB: %w", number, maxRecordBytes>>20, err)
		}
		if limited.N = maxRecordBytes; !emit(record{file, number, value}) {
			return nil
		}
	}
	if isArray {
		if _, err := decoder.Token(); err != nil {
			return errors.New("the array is cut short")
		}
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("text follows the end of the JSON: put one value on each line")
	}
	return nil
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
