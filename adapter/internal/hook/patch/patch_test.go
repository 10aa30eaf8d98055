package patch

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const everyAction = `*** Begin Patch
*** Add File: new.txt
+one
+*** Delete File: only text
*** Update File: src/a b.go
*** Move to: src/c.go
@@ func main() {
 kept
-old
+new
*** End of File
*** Delete File: gone.txt
*** End Patch
`

func TestReadStatesEachFile(t *testing.T) {
	want := []File{
		{Action: Add, Path: "new.txt", New: "one\n*** Delete File: only text\n"},
		{Action: Update, Path: "src/a b.go", MoveTo: "src/c.go", Old: "kept\nold\n", New: "kept\nnew\n"},
		{Action: Delete, Path: "gone.txt"},
	}
	for name, text := range map[string]string{
		"plain":            everyAction,
		"CRLF":             strings.ReplaceAll(everyAction, "\n", "\r\n"),
		"byte order mark":  "\ufeff" + everyAction,
		"blank lines":      "\n\n" + everyAction + "\n\n",
		"no last newline":  strings.TrimSpace(everyAction),
		"indented headers": strings.Replace(everyAction, "*** Delete File: gone.txt", "  *** Delete File:  gone.txt ", 1),
		"here-document":    "<<'EOF'\n" + everyAction + "EOF\n",
	} {
		if got, err := Read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestReadRefusesWhatItCannotState(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "names no file",
		"--- a/x\n+++ b/x\n@@\n-a\n+b\n":      "names no file",
		"*** Add File: a\n*** Copy to: b\n":   `"*** Copy to: b"`,
		"*** Add File: a\n*** Move to: b\n":   `"*** Move to: b"`,
		"*** Add File: a\n*** Delete File:\n": `"*** Delete File:"`,
		strings.Repeat("*** Delete File: a\n", MaxFiles+1): "limit of 200 files",
	} {
		if _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
	if files, err := Read(strings.Repeat("*** Delete File: a\n", MaxFiles)); len(files) != MaxFiles {
		t.Errorf("at the limit: %d files, %v", len(files), err)
	}
}

// No text before a header may hide its file.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{everyAction, "", "+", "\r", "*** ", "*** Update File: a\n*** Move to: b\n*** Move to: c", "*** Add File: a\n\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		files, err := Read(text + "\n*** Add File: last\n+text\n")
		if err != nil {
			return
		}
		if last := files[len(files)-1]; last != (File{Action: Add, Path: "last", New: "text\n"}) || len(files) > MaxFiles {
			t.Fatalf("%d files, the last %+v", len(files), last)
		}
		for _, file := range files {
			if file.Path == "" || strings.Contains(file.Path+file.MoveTo, "\n") {
				t.Fatalf("%+v", file)
			}
		}
	})
}

// The cost is linear if the MB/s hold as the size grows.
func BenchmarkRead(b *testing.B) {
	for _, size := range []int{16 << 10, 1 << 20, 16 << 20} {
		for _, shape := range []struct{ name, piece string }{{"short lines", " a\n"}, {"one line", "+"}, {"markers", "*** End of File\n"}} {
			text := "*** Update File: a\n" + strings.Repeat(shape.piece, size/len(shape.piece))
			b.Run(fmt.Sprintf("%s/%dKiB", shape.name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if _, err := Read(text); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
