package policy

import (
	"strings"
	"testing"
)

// The archive is a few hundred bytes, made by `tar --sparse` from one empty file of 300 MB.
func TestSparseMemberCountsAtItsFullSize(t *testing.T) {
	if _, err := ReadPath("testdata/sparse.tar.gz"); err == nil || !strings.Contains(err.Error(), "size limit") {
		t.Errorf("got %v", err)
	}
}
