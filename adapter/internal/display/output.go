package display

import "io"

// Output remembers the first write that failed, so that a command need not check each line.
type Output struct {
	To  io.Writer
	Err error
}

func (o *Output) Write(text []byte) (int, error) {
	if o.Err != nil {
		return 0, o.Err
	}
	var written int
	written, o.Err = o.To.Write(text)
	return written, o.Err
}

// Failed reports whether something that was written to the screen has been lost.
func (s Screen) Failed() bool {
	output, ok := s.Writer.(*Output)
	return ok && output.Err != nil
}
