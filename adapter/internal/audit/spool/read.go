package spool

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"os"
	"slices"
)

const readBuffer = 64 << 10

// Line is one whole line, without its newline. Text is the caller's to keep.
type Line struct {
	Text []byte

	segment string
	end     int64
}

// Places holds, for each segment, how many of its bytes have been dealt with.
type Places map[string]int64

// Pass moves beyond a line.
func (p Places) Pass(line Line) { p[line.segment] = line.end }

// Lines yields, oldest first, the lines beyond the places that were there when it began.
// It forgets the places in segments that are gone.
func (d Dir) Lines(from Places) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		segments, err := d.segments()
		if err != nil {
			yield(Line{}, err)
			return
		}
		for name, offset := range from {
			// A segment shorter than its place was emptied by hand.
			if !slices.ContainsFunc(segments, func(s segment) bool { return s.name == name && s.size >= offset }) {
				delete(from, name)
			}
		}
		for _, segment := range segments {
			if !d.read(segment, from[segment.name], yield) {
				return
			}
		}
	}
}

// Backward yields the lines, newest first.
func (d Dir) Backward() iter.Seq2[Line, error] { return d.Tail(Places{}) }

// Tail is Backward that first sets the places to the end of the spool.
func (d Dir) Tail(end Places) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		segments, err := d.segments()
		if err != nil {
			yield(Line{}, err)
			return
		}
		for _, segment := range segments {
			end[segment.name] = segment.size
		}
		for _, segment := range slices.Backward(segments) {
			if !d.readBackward(segment, yield) {
				return
			}
		}
	}
}

// readBackward reads a segment in windows, from the last to the first. A window's first line may have
// begun before it, and is left to the next window, which is larger if that line filled this one.
func (d Dir) readBackward(whole segment, yield func(Line, error) bool) bool {
	for part, window := whole, int64(readBuffer); part.size > 0; {
		start := max(0, part.size-window)
		var lines []Line
		var err error
		d.read(part, start, func(line Line, readErr error) bool {
			lines, err = append(lines, line), readErr
			return err == nil
		})
		switch {
		case err != nil:
			yield(Line{}, err)
			return false
		case start == 0:
			part.size = 0
		case len(lines) < 2:
			lines, window = nil, 2*window
		default:
			part.size, lines = lines[0].end, lines[1:]
		}
		for _, line := range slices.Backward(lines) {
			if !yield(line, nil) {
				return false
			}
		}
	}
	return true
}

// read leaves a line without its newline alone, since it may still be being written.
// It returns false when the caller is to stop.
func (d Dir) read(segment segment, offset int64, yield func(Line, error) bool) bool {
	if offset >= segment.size {
		return true
	}
	file, err := os.Open(d.path(segment.name))
	if err != nil {
		return ignoreAbsent(err) == nil || yield(Line{}, err)
	}
	defer file.Close()
	reader := bufio.NewReaderSize(io.NewSectionReader(file, offset, segment.size-offset), readBuffer)
	for {
		text, err := reader.ReadBytes('\n')
		if err != nil {
			return errors.Is(err, io.EOF) || yield(Line{}, err)
		}
		offset += int64(len(text))
		if !yield(Line{Text: text[:len(text)-1], segment: segment.name, end: offset}, nil) {
			return false
		}
	}
}

func (d Dir) count(segment segment, offset int64) (lines int, err error) {
	d.read(segment, offset, func(_ Line, readErr error) bool {
		if err = readErr; err == nil {
			lines++
		}
		return err == nil
	})
	return lines, err
}

// Files lists the segments' paths, oldest first.
func (d Dir) Files() ([]string, error) {
	names, err := d.names()
	for i, name := range names {
		names[i] = d.path(name)
	}
	return names, err
}

// Beyond is how many bytes lie beyond the places.
func (d Dir) Beyond(places Places) int64 {
	segments, _ := d.segments() // reading them will say what is wrong
	var size int64
	for _, segment := range segments {
		size += segment.size - places[segment.name]
	}
	return size
}
