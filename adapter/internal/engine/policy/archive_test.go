package policy

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"strings"
	"testing"
)

// The archive is a few hundred bytes, made by `tar --sparse` from one empty file of 300 MB.
func TestSparseMemberCountsAtItsFullSize(t *testing.T) {
	if _, err := ReadPath("testdata/sparse.tar.gz"); err == nil || !strings.Contains(err.Error(), "size limit") {
		t.Errorf("got %v", err)
	}
}

func archiveOf(t *testing.T, name, text string) []byte {
	t.Helper()
	var archive bytes.Buffer
	packed := gzip.NewWriter(&archive)
	members := tar.NewWriter(packed)
	err := members.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))})
	_, writeErr := members.Write([]byte(text))
	if err := errors.Join(err, writeErr, members.Close(), packed.Close()); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

// At the square of its size, this mapping would take over a billion comparisons.
func TestAnArchivesYAMLIsReadAsData(t *testing.T) {
	var text strings.Builder
	for i := range 50_000 {
		fmt.Fprintf(&text, "host%06d: x\n", i)
	}
	source, err := ReadArchive("big", archiveOf(t, "hosts/data.yaml", text.String()), nil, DefaultMaxBytes)
	if value, _ := member(source.Data, []string{"hosts", "host049999"}); err != nil || value != "x" {
		t.Errorf("got %v, %v", value, err)
	}
	if _, err := ReadArchive("bad", archiveOf(t, "hosts/data.yaml", "a: ["), nil, DefaultMaxBytes); err == nil || !strings.Contains(err.Error(), "hosts/data.yaml") {
		t.Errorf("got %v", err)
	}
}
