//go:build unix

package git

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// BenchmarkFormats reads each of git's files at a usual size, and at ten times that.
func BenchmarkFormats(b *testing.B) {
	repeat := func(count int, format string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	for _, scale := range []int{1, 10} {
		files := 2000 * scale
		index := "DIRC\x00\x00\x00\x02\x00\x00" + string([]byte{byte(files >> 8), byte(files)}) +
			repeat(files, strings.Repeat("\x00", 61)+"\x09src/%05d\x00") + strings.Repeat("\x00", 20)
		config := repeat(50*scale, "[branch \"topic-%d\"]\n\tremote = origin\n\tmerge = refs/heads/topic\n")
		ignore := repeat(200*scale, "*.e%d\n")
		dir := b.TempDir()
		if err := os.WriteFile(dir+"/packed-refs", []byte(repeat(1000*scale, strings.Repeat("a", 40)+" refs/tags/v%d\n")), 0o600); err != nil {
			b.Fatal(err)
		}
		run := func(name string, read func() bool) {
			b.Run(fmt.Sprintf("%s/%dx", name, scale), func(b *testing.B) {
				for b.Loop() {
					if !read() {
						b.Fatal("the file was misread")
					}
				}
			})
		}
		run("index", func() bool { _, _, err := parseIndex(index, 20); return err == nil })
		run("config", func() bool { return len(parseConfig(config)) == 100*scale })
		run("packed-refs", func() bool {
			return NewReader(paths.LocalDisk{}, "linux", dir, nil).Open(dir, dir).HasRef("refs/tags/v1")
		})
		run("ignore", func() bool {
			return !slices.ContainsFunc(parseIgnore("", ignore), func(rule ignoreRule) bool { return rule.covers("src/a.go", false) })
		})
	}
}
