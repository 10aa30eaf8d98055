// Package records reads JSON values from files as logs and log servers keep them: one on each
// line, in arrays or indented, and gzipped or not.
package records

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/regohook/regohook/adapter/internal/hook"
)

const (
	// maxBytes leaves room for a transcript's line, which holds a file's content several times.
	maxBytes   = 4 * hook.MaxPayloadBytes
	bufferSize = 64 << 10
	gzipMagic  = "\x1f\x8b"
)

var errStopped = errors.New("the caller wants no more")

// Record is one value of a file. Text is the caller's to keep; it may not be JSON, and is empty
// for a line that is too long.
type Record struct {
	File string
	// Number is the line, or the count of values in a file that is not JSON Lines.
	Number int
	Text   []byte
}

// Place names the record in a message.
func (r Record) Place() string { return fmt.Sprintf("%s:%d", r.File, r.Number) }

// read takes a file for JSON Lines, where a damaged line spoils no other, unless it opens with
// a bracket or a lone brace.
func read(file string, content io.Reader, emit func(Record) bool) (err error) {
	packed := bufio.NewReaderSize(content, bufferSize)
	content = packed
	if head, _ := packed.Peek(len(gzipMagic)); string(head) == gzipMagic {
		if content, err = gzip.NewReader(packed); err != nil {
			return err
		}
	}
	reader := bufio.NewReaderSize(transform.NewReader(content, unicode.BOMOverride(transform.Nop)), bufferSize)
	head, _ := reader.Peek(reader.Size()) // a failure comes again at the next read
	first, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n"))
	if isArray(first) || string(bytes.TrimSpace(first)) == "{" {
		return readValues(file, reader, emit)
	}
	return readLines(file, reader, emit)
}

func isArray(text []byte) bool { return bytes.HasPrefix(text, []byte("[")) }

func readLines(file string, reader *bufio.Reader, emit func(Record) bool) error {
	for number := 1; ; number++ {
		text, tooLong, err := readLine(reader)
		var values []json.RawMessage
		if text = bytes.TrimSpace(text); tooLong || len(text) > 0 && (!isArray(text) || json.Unmarshal(text, &values) != nil) {
			values = []json.RawMessage{text}
		}
		for _, value := range values {
			if !emit(Record{file, number, value}) {
				return errStopped
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func readLine(reader *bufio.Reader) (line []byte, tooLong bool, err error) {
	for {
		part, err := reader.ReadSlice('\n')
		if tooLong = tooLong || len(line)+len(part) > maxBytes; tooLong {
			line = nil
		} else {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, tooLong, err
		}
	}
}

// readValues holds one value in memory at a time, so an array may have any length.
func readValues(file string, reader io.Reader, emit func(Record) bool) error {
	limited := &io.LimitedReader{R: reader, N: maxBytes}
	decoder := json.NewDecoder(limited)
	number, inArray := 0, false
	for {
		more := decoder.More()
		var next [1]byte
		_, _ = decoder.Buffered().Read(next[:]) // More has passed the blanks
		if !more || !inArray && isArray(next[:]) {
			switch _, err := decoder.Token(); {
			case err == nil:
				inArray = !inArray
				continue
			case inArray:
				return errors.New("the array is cut short")
			case errors.Is(err, io.EOF):
				return nil
			default:
				return fmt.Errorf("after value %d: %w", number, err)
			}
		}
		number++
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return fmt.Errorf("value %d is not JSON of at most %d MiB: %w", number, maxBytes>>20, err)
		}
		if limited.N = maxBytes; !emit(Record{file, number, value}) {
			return errStopped
		}
	}
}
