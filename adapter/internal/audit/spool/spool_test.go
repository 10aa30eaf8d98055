package spool

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"
)

type tester interface {
	Helper()
	Fatal(...any)
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// take reads the lines beyond the places, and passes them.
func take(t tester, dir Dir, places Places) []string {
	t.Helper()
	var texts []string
	for line, err := range dir.Lines(places) {
		must(t, err)
		texts = append(texts, string(line.Text))
		places.Pass(line)
	}
	return texts
}

func newDir(t *testing.T) Dir { return Dir(filepath.Join(t.TempDir(), "state", "log")) }

func TestEveryLineIsDeliveredOnceOrCountedAsDropped(t *testing.T) {
	const maxBytes, longest = 3200, 120
	rapid.Check(t, func(r *rapid.T) {
		dir, written, delivered := newDir(t), 0, []string{}
		deliver := func() {
			progress := dir.Progress()
			delivered = append(delivered, take(r, dir, progress.Places)...)
			must(r, dir.Save(progress))
		}
		for _, burst := range rapid.SliceOfN(rapid.IntRange(1, 70), 1, 3).Draw(r, "bursts") {
			writer := Writer{Dir: dir, MaxBytes: maxBytes, CountDropped: true}
			for range burst {
				written++
				must(r, writer.Append(always(fmt.Appendf(nil, "%05d%s\n", written, strings.Repeat("x", rapid.IntRange(0, longest).Draw(r, "length"))))))
			}
			if size := dir.Beyond(nil); size > maxBytes+longest+6 {
				r.Fatalf("the spool has grown to %d bytes", size)
			}
			deliver()
		}
		dropped, err := dir.Dropped()
		must(r, err)
		if len(delivered)+dropped != written || !slices.IsSorted(delivered) || len(slices.Compact(delivered)) != len(delivered) {
			r.Fatalf("wrote %d, dropped %d, delivered %q", written, dropped, delivered)
		}
	})
}

func TestWritersAtOnceTearNothingAndShareOneID(t *testing.T) {
	const writers, each = 16, 50
	dir, ids := newDir(t), make([]string, writers)
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			ids[i], _ = dir.ID()
			writer := &Writer{Dir: dir, MaxBytes: 16 << 20}
			for range each {
				if i%2 == 0 { // a hook, where the others are resident
					writer = &Writer{Dir: dir, MaxBytes: 16 << 20}
				}
				if err := writer.Append(always([]byte(strings.Repeat(string(rune('a'+i)), 9000) + "\n"))); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	lines := slices.DeleteFunc(take(t, dir, Places{}), func(line string) bool { return line == "" })
	if len(lines) != writers*each || slices.ContainsFunc(lines, func(line string) bool { return strings.Count(line, line[:1]) != 9000 }) {
		t.Errorf("got %d lines of %d, or a torn one", len(lines), writers*each)
	}
	if ids = slices.Compact(ids); len(ids) != 1 || ids[0] == "" {
		t.Errorf("ids: %q", ids)
	}
}

func TestALineCutShortSpoilsNoOther(t *testing.T) {
	writer, places := Writer{Dir: newDir(t), MaxBytes: 1 << 20}, Places{}
	must(t, errors.Join(writer.Touch(), writer.Append(always([]byte("whole\n")))))
	crashed := Writer{Dir: writer.Dir, MaxBytes: 1 << 20}
	must(t, crashed.Append(always([]byte("cut sho"))))
	before := take(t, writer.Dir, places)
	must(t, writer.Append(always([]byte("next\n"))))
	if got := slices.Concat(before, take(t, writer.Dir, places)); len(before) != 1 || !slices.Equal(got, []string{"whole", "cut sho", "next"}) {
		t.Errorf("read %q, then in all %q", before, got)
	}
}

func TestAHeldLockDoesNotStopTheLog(t *testing.T) {
	writer := Writer{Dir: newDir(t), MaxBytes: 1 << 20}
	unlock, err := writer.Dir.lock(t.Context(), writeLock, time.Second)
	must(t, err)
	defer unlock()
	must(t, writer.Append(always([]byte("line\n"))))
	if got := take(t, writer.Dir, Places{}); len(got) != 1 {
		t.Errorf("read %q", got)
	}
}

func TestNothingIsSkippedAfterALogIsClearedByHand(t *testing.T) {
	for name, wipe := range map[string]func(string) error{"removed": os.Remove, "emptied": func(path string) error { return os.Truncate(path, 0) }} {
		writer, places := Writer{Dir: newDir(t), MaxBytes: 1 << 20}, Places{}
		for range 3 { // by now it holds the file open
			must(t, writer.Append(always([]byte("an old line\n"))))
		}
		take(t, writer.Dir, places)
		files, _ := writer.Dir.Files()
		must(t, wipe(files[0]))
		must(t, writer.Append(always([]byte("second\n"))))
		if got := take(t, writer.Dir, places); !slices.Equal(got, []string{"second"}) {
			t.Errorf("%s: read %q", name, got)
		}
	}
}

func TestOrderDoesNotDependOnTheClock(t *testing.T) {
	writer := Writer{Dir: newDir(t), MaxBytes: 160}
	for i, year := range []int{2200, 1971, 2030} {
		must(t, writer.Append(always(fmt.Appendf(nil, "line number %d\n", i))))
		files, _ := writer.Dir.Files()
		must(t, os.Chtimes(files[i], time.Time{}, time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)))
	}
	var backward []string
	for line, err := range writer.Dir.Backward() {
		must(t, err)
		backward = slices.Insert(backward, 0, string(line.Text))
	}
	if got := take(t, writer.Dir, Places{}); len(got) != 3 || !slices.IsSorted(got) || !slices.Equal(got, backward) {
		t.Errorf("forward %q, backward reversed %q", got, backward)
	}
}

func FuzzProgress(f *testing.F) {
	for _, seed := range []string{"", "null", `{"version":1}`, `{"version":1,"places":{"NAME":-4}}`, `{"version":1,"places":{"NAME":99}}`, `{"version":2,"places":{"NAME":5}}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		writer := Writer{Dir: newDir(t), MaxBytes: 1 << 20}
		must(t, writer.Append(always([]byte("line\n"))))
		must(t, writer.Dir.replace(progressFile, []byte(strings.ReplaceAll(saved, "NAME", writer.current))))
		places := writer.Dir.Progress().Places
		claimed := places[writer.current]
		if got := take(t, writer.Dir, places); (claimed < 1 || claimed > 5) && !slices.Equal(got, []string{"line"}) {
			t.Errorf("read %q", got)
		}
	})
}

func always(line []byte) func(int) []byte { return func(int) []byte { return line } }

func TestNumbersGoOnAcrossWritersAndRemovedLines(t *testing.T) {
	dir := newDir(t)
	numbered := func(number int) []byte { return fmt.Appendln(nil, number) }
	hook, resident := func() *Writer { return &Writer{Dir: dir, MaxBytes: 1 << 20} }, &Writer{Dir: dir, MaxBytes: 1 << 20}
	for _, writer := range []*Writer{hook(), resident, resident, resident, hook(), resident} {
		must(t, errors.Join(writer.Append(numbered), hook().Touch()))
	}
	if got := strings.Join(take(t, dir, Places{}), " "); got != "1 2 3 4 5 6" {
		t.Errorf("got %s", got)
	}
	files, err := dir.Files()
	must(t, errors.Join(err, os.Truncate(files[0], 0), hook().Append(numbered)))
	if got := take(t, dir, Places{}); !slices.Equal(got, []string{"7"}) || dir.Sequence() != 7 {
		t.Errorf("got %q", got)
	}
}

func TestBackwardIsForwardReversed(t *testing.T) {
	dir := newDir(t)
	writer := Writer{Dir: dir, MaxBytes: segmentsPerCap * 6 * readBuffer}
	for i, length := range []int{0, 5, readBuffer - 1, readBuffer, 0, 3 * readBuffer, 7, readBuffer / 2, readBuffer/2 - 2, 9, readBuffer - 2, 1, readBuffer + 1, 3} {
		must(t, writer.Append(always([]byte(strings.Repeat(string(rune('a'+i)), length)+"\n"))))
	}
	must(t, writer.Append(always([]byte("cut sho"))))
	var got []string
	for line, err := range dir.Backward() {
		must(t, err)
		got = append(got, string(line.Text))
	}
	if slices.Reverse(got); !slices.Equal(got, take(t, dir, Places{})) {
		t.Errorf("got %d lines: %.3q", len(got), got)
	}
}
