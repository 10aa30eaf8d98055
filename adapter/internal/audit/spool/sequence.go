package spool

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

const (
	// sequenceFile holds the last number given. It stands apart from the lines, so that removing
	// the last of those leaves a gap too.
	sequenceFile = "sequence"
	// sequenceDigits is fixed, so that each number overwrites the last in one write.
	sequenceDigits = 18
)

// Sequence is the number of the last line that was numbered, or 0.
func (d Dir) Sequence() int {
	file, err := os.Open(d.path(sequenceFile))
	if err != nil {
		return 0
	}
	defer file.Close()
	return readSequence(file)
}

func readSequence(file io.ReaderAt) int {
	var digits [sequenceDigits]byte
	length, _ := file.ReadAt(digits[:], 0)
	number, _ := strconv.Atoi(strings.TrimSpace(string(digits[:length]))) // a damaged file starts again
	return max(number, 0)
}

// nextNumber returns 0 when no number can be had, which is no reason to lose the line. Writers
// that meet without the lock may give one number twice, but none is ever skipped.
func (w *Writer) nextNumber() int {
	if w.counter == nil {
		var err error
		if w.counter, err = os.OpenFile(w.Dir.path(sequenceFile), os.O_RDWR|os.O_CREATE, fileMode); err != nil {
			return 0
		}
	}
	number := readSequence(w.counter) + 1
	if _, err := w.counter.WriteAt(fmt.Appendf(nil, "%0*d", sequenceDigits, number), 0); err != nil {
		return 0
	}
	return number
}
