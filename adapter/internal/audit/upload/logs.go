package upload

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/spool"
)

const (
	// expectedRatio is a guess at how well events compress. A batch that comes out too large is halved.
	expectedRatio = 16
	maxBatchBytes = 8 << 20
)

// delivery is one pass over the events that are waiting.
type delivery struct {
	dir  spool.Dir
	sink endpoint
	// limit bounds a request's compressed size. A larger event goes alone, where OPA would drop it.
	limit int

	progress spool.Progress
	sent     int
	packer   *gzip.Writer
}

// run moves the saved place only after the sink has accepted a batch, so a crash repeats at most one.
func (d *delivery) run(ctx context.Context) error {
	unlock, err := d.dir.LockDelivery(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	d.progress = d.dir.Progress()
	if err = d.sendAll(ctx); err != nil && ctx.Err() == nil {
		d.progress.Error = err.Error()
		_ = d.dir.Save(d.progress) // the first failure is the one to report
	}
	return err
}

func (d *delivery) sendAll(ctx context.Context) error {
	var batch []spool.Line
	size := 0
	for line, err := range d.dir.Lines(d.progress.Places) {
		if err != nil {
			return err
		}
		batch, size = append(batch, line), size+len(line.Text)
		if size/expectedRatio >= d.limit || size >= maxBatchBytes {
			if err := d.send(ctx, batch); err != nil {
				return err
			}
			batch, size = nil, 0
		}
	}
	if len(batch) == 0 {
		return nil
	}
	return d.send(ctx, batch)
}

// send halves a batch that is too large or is refused for its content, so that one event
// cannot hold up the rest.
func (d *delivery) send(ctx context.Context, batch []spool.Line) error {
	body, count := d.pack(batch)
	var err error
	split := len(batch) > 1 && len(body) > d.limit
	if !split && count > 0 {
		err = d.sink.post(ctx, body)
		split = len(batch) > 1 && refusedForContent(err)
	}
	switch {
	case split:
		if err := d.send(ctx, batch[:len(batch)/2]); err != nil {
			return err
		}
		return d.send(ctx, batch[len(batch)/2:])
	case refusedForContent(err):
		err = d.insist(ctx, batch[0], body)
	}
	if err != nil {
		return err
	}
	for _, line := range batch {
		d.progress.Places.Pass(line)
	}
	d.sent += count
	d.progress.Delivered, d.progress.Error = time.Now(), ""
	return d.dir.Save(d.progress)
}

// insist deals with an event that the sink refuses on its own. If the sink takes it without its
// input, that is sent in its place; if not, the fault is the sink's and the event waits.
func (d *delivery) insist(ctx context.Context, line spool.Line, body []byte) error {
	refusal := d.sink.post(ctx, body)
	if !refusedForContent(refusal) {
		return refusal
	}
	bare, err := audit.Withheld(line.Text, "the sink refused the whole event")
	if err != nil {
		return refusal
	}
	body, _ = d.pack([]spool.Line{{Text: bare}})
	return d.sink.post(ctx, body)
}

func refusedForContent(err error) bool {
	refusal, ok := errors.AsType[statusError](err)
	return ok && (refusal == http.StatusBadRequest || refusal == http.StatusRequestEntityTooLarge || refusal == http.StatusUnprocessableEntity)
}

// pack makes a gzipped JSON array. It leaves out a line that a crash or a full disk cut short.
func (d *delivery) pack(batch []spool.Line) (body []byte, count int) {
	var events [][]byte
	for _, line := range batch {
		if bytes.HasPrefix(line.Text, []byte("{")) && json.Valid(line.Text) {
			events = append(events, line.Text)
		}
	}
	var packed bytes.Buffer
	if d.packer == nil {
		d.packer = gzip.NewWriter(nil)
	}
	d.packer.Reset(&packed)
	for _, part := range [][]byte{[]byte("["), bytes.Join(events, []byte(",")), []byte("]")} {
		_, _ = d.packer.Write(part) // a buffer takes every write
	}
	_ = d.packer.Close()
	return packed.Bytes(), len(events)
}
