package keyfile

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
)

func sample(t testing.TB) (file []byte, want map[string]string) {
	t.Helper()
	const values = "abcdefghijklmnopqrstuvwxyz"
	var entries []Entry
	want = map[string]string{}
	for i := range len(values) {
		entry := Entry{Key: fmt.Sprint("key", i), Start: i / 2, End: i + 1}
		entries, want[entry.Key] = append(entries, entry), values[entry.Start:entry.End]
	}
	file, err := Encode([]byte(values), entries)
	if err != nil {
		t.Fatal(err)
	}
	return file, want
}

// agrees reports whether each key gives its value or an error, and whether any gave an error.
func agrees(file []byte, want map[string]string) (right, failed bool) {
	reader, err := Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return true, true
	}
	for key, value := range want {
		got, err := reader.Get(key)
		if failed = failed || err != nil; err == nil && (got == nil || string(got) != value) {
			return false, failed
		}
	}
	absent, _ := reader.Get("absent")
	return absent == nil, failed
}

func TestDamageNeverPassesForAValueOrItsAbsence(t *testing.T) {
	file, want := sample(t)
	if right, failed := agrees(file, want); !right || failed || Check(file) != nil {
		t.Fatal("the whole file does not read back")
	}
	for at := range file {
		flipped, zeroed := slices.Clone(file), slices.Clone(file)
		flipped[at] ^= 1
		clear(zeroed[at:])
		for name, damaged := range map[string][]byte{"flipped": flipped, "zeroed": zeroed, "cut": file[:at]} {
			if right, failed := agrees(damaged, want); !bytes.Equal(damaged, file) && (!right || !failed || Check(damaged) == nil) {
				t.Errorf("%s at %d: right %v, noticed %v", name, at, right, failed)
			}
		}
	}
}

func FuzzGet(f *testing.F) {
	file, _ := sample(f)
	f.Add(file, "key3")
	f.Add(make([]byte, 2*headerSize), "")
	f.Fuzz(func(t *testing.T, file []byte, key string) {
		reader, err := Open(bytes.NewReader(file), int64(len(file)))
		if err == nil {
			_, err = reader.Get(key)
		}
		if err != nil && Check(file) == nil {
			t.Errorf("a file that passes Check gives %v", err)
		}
	})
}
