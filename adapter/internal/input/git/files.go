package git

import (
	"errors"
	"io"
	"io/fs"
	"strings"
)

// maxFileBytes bounds an index and a list of packed refs.
const maxFileBytes = 256 << 20

// whole returns all of a file that may be large.
func (r *Reader) whole(name string, limit int64) (string, error) {
	file, err := r.disk.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.Size() > limit {
		return "", errors.Join(err, errCorrupt)
	}
	var text strings.Builder
	text.Grow(int(info.Size()))
	_, err = io.CopyN(&text, file, info.Size())
	return text.String(), err
}

// ReadDir returns up to limit entries of a directory in no order, or all if limit is 0.
func (r *Reader) ReadDir(name string, limit int) ([]fs.DirEntry, error) {
	if r.Late() {
		return nil, errTooLong
	}
	file, err := r.disk.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	dir, ok := file.(fs.ReadDirFile)
	if !ok {
		return nil, errors.ErrUnsupported
	}
	entries, err := dir.ReadDir(limit)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return entries, err
}

// seekable is a file that can be read at any offset.
type seekable interface {
	io.ReaderAt
	io.Closer
}

func (r *Reader) openSeekable(name string) (seekable, error) {
	file, err := r.disk.Open(name)
	if err != nil {
		return nil, err
	}
	if file, ok := file.(seekable); ok {
		return file, nil
	}
	return nil, errors.Join(errors.ErrUnsupported, file.Close())
}

// cursor takes fields off the front of binary data. Past the end it gives zeros, and sets failed.
type cursor struct {
	rest   string
	failed bool
}

func (c *cursor) take(length int) string {
	if length < 0 || length > len(c.rest) {
		c.rest, c.failed = "", true
		return ""
	}
	field := c.rest[:length]
	c.rest = c.rest[length:]
	return field
}

// until takes what comes before a delimiter, and the delimiter.
func (c *cursor) until(delimiter byte) string {
	field := c.take(strings.IndexByte(c.rest, delimiter))
	c.take(1)
	return field
}

// number takes a big-endian number.
func (c *cursor) number(bytes int) int {
	field, value := c.take(bytes), 0
	for i := range len(field) {
		value = value<<8 | int(field[i])
	}
	return value
}

// offset takes git's variable-length form of a distance.
func (c *cursor) offset() int {
	next := c.number(1)
	value := next & 0x7f
	for next&0x80 != 0 {
		next = c.number(1)
		value = (value+1)<<7 | next&0x7f
	}
	return value
}

// skipSize takes a variable-length size, and returns its first byte.
func (c *cursor) skipSize() int {
	first := c.number(1)
	for next := first; next&0x80 != 0; {
		next = c.number(1)
	}
	return first
}

// cursorAt reads up to length bytes of a file.
func cursorAt(file io.ReaderAt, offset, length int) *cursor {
	data := make([]byte, length)
	read, _ := file.ReadAt(data, int64(offset)) // a short read fails when the cursor gets there
	return &cursor{rest: string(data[:read])}
}
