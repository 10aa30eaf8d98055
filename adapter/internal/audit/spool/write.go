package spool

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	writeLock   = "write.lock"
	droppedFile = "dropped"

	// writePatience bounds the wait for the lock. A process that was stopped while holding it must
	// not silence the log, and on a local disk an append is whole without it.
	writePatience = 200 * time.Millisecond

	// segmentsPerCap makes each removal a small part of the spool.
	segmentsPerCap = 16
)

// Writer appends to a spool. It is safe for concurrent use, and beside writers in other processes.
type Writer struct {
	Dir      Dir
	MaxBytes int64
	// Fsync waits for the disk after each write.
	Fsync bool
	// CountDropped counts the undelivered lines that the cap forces out.
	CountDropped bool

	mutex sync.Mutex
	// current is the segment last written. From its second line on, a writer is taken for a
	// resident one and holds that segment open, until it is full or the writer is collected.
	current  string
	held     *os.File
	heldSize int64
	// counter is the open sequenceFile, which is held along with the segment.
	counter *os.File
}

// Touch only sets the time of the last write.
func (w *Writer) Touch() error { return w.Append(nil) }

// Append adds the line that text gives for the next sequence number. The line ends with its newline.
func (w *Writer) Append(text func(number int) []byte) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if text != nil && w.aloneWithRoom() {
		return w.write(w.held, w.heldSize, text(w.nextNumber()))
	}
	w.release()
	unlock, _ := w.Dir.lock(context.Background(), writeLock, writePatience) // see writePatience
	defer unlock()

	resident := w.current != ""
	file, size, err := w.open()
	if err != nil {
		return err
	}
	if text == nil {
		return errors.Join(os.Chtimes(file.Name(), time.Time{}, time.Now()), file.Close())
	}
	line := text(w.nextNumber())
	if !endsLine(file, size) {
		// A crash or a full disk cut the line before, which must not spoil this one.
		line = append([]byte{'\n'}, line...)
	}
	if err = w.write(file, size, line); resident {
		w.held = file
		return err
	}
	w.release()
	return errors.Join(err, file.Close())
}

func (w *Writer) release() {
	_, _ = w.held.Close(), w.counter.Close() // either may be nil, and each write has reported for itself
	w.held, w.counter = nil, nil
}

// aloneWithRoom is true while the held segment is still there, and just as this writer left it.
func (w *Writer) aloneWithRoom() bool {
	if w.held == nil || w.heldSize >= w.MaxBytes/segmentsPerCap {
		return false
	}
	info, err := os.Stat(w.held.Name())
	return err == nil && info.Size() == w.heldSize
}

// write expects the whole line to land, so that after a short write the size does not match.
func (w *Writer) write(file *os.File, size int64, line []byte) error {
	w.heldSize = size + int64(len(line))
	_, err := file.Write(line)
	if err == nil && w.Fsync {
		err = file.Sync()
	}
	return err
}

func endsLine(file *os.File, size int64) bool {
	last := []byte{'\n'}
	if size > 0 {
		_, _ = file.ReadAt(last, size-1) // the write that follows reports a broken file
	}
	return last[0] == '\n'
}

// open returns the segment to append to, and its size.
func (w *Writer) open() (*os.File, int64, error) {
	if file, size, ok := w.reopen(); ok {
		return file, size, nil
	}
	names, err := w.Dir.names()
	if err != nil {
		return nil, 0, err
	}
	number := 0
	if len(names) > 0 {
		w.current = names[len(names)-1]
		if file, size, ok := w.reopen(); ok {
			return file, size, nil
		}
		number, _ = segmentNumber(w.current)
	}

	w.makeRoom()
	w.current = segmentName(number + 1)
	if err := os.MkdirAll(string(w.Dir), dirMode); err != nil {
		return nil, 0, err
	}
	file, err := os.OpenFile(w.Dir.path(w.current), os.O_RDWR|os.O_APPEND|os.O_CREATE|os.O_EXCL, fileMode)
	return file, 0, err
}

// reopen opens the current segment, if it is still there and has room.
func (w *Writer) reopen() (*os.File, int64, bool) {
	if w.current == "" {
		return nil, 0, false
	}
	file, err := os.OpenFile(w.Dir.path(w.current), os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		return nil, 0, false
	}
	info, err := file.Stat()
	if err != nil || info.Size() >= w.MaxBytes/segmentsPerCap {
		_ = file.Close()
		return nil, 0, false
	}
	return file, info.Size(), true
}

// makeRoom removes the oldest segments until one more fits under the cap. What cannot be
// removed now is no reason to lose the new line, and is tried again at the next segment.
func (w *Writer) makeRoom() {
	segments, _ := w.Dir.segments()
	total := w.MaxBytes / segmentsPerCap
	for _, segment := range segments {
		total += segment.size
	}
	for ; total > w.MaxBytes && len(segments) > 0; segments = segments[1:] {
		oldest, lost := segments[0], 0
		if w.CountDropped {
			lost, _ = w.Dir.count(oldest, w.Dir.Progress().Places[oldest.name])
		}
		if os.Remove(w.Dir.path(oldest.name)) == nil && lost > 0 {
			w.Dir.addDropped(lost)
		}
		total -= oldest.size
	}
}

// addDropped appends to a list of counts, which needs no lock.
func (d Dir) addDropped(count int) {
	if file, err := os.OpenFile(d.path(droppedFile), os.O_RDWR|os.O_APPEND|os.O_CREATE, fileMode); err == nil {
		_, _ = fmt.Fprintln(file, count)
		_ = file.Close()
	}
}

// Dropped is how many lines the cap has ever forced out before they were delivered.
func (d Dir) Dropped() (int, error) {
	text, err := os.ReadFile(d.path(droppedFile))
	total := 0
	for field := range strings.FieldsSeq(string(text)) {
		count, _ := strconv.Atoi(field)
		total += count
	}
	return total, ignoreAbsent(err)
}
