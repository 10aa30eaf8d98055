package soak

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// IsSyncing reports whether a detached sync is at work with a config at or below path.
func IsSyncing(path string) bool {
	processes, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	return slices.ContainsFunc(processes, func(process string) bool {
		words, _ := os.ReadFile(process) // it may have ended
		return bytes.Contains(words, []byte("--scheduled")) && bytes.Contains(words, []byte(path))
	})
}

// AwaitSyncs waits for those to end. They outlive their hooks, and would write into the folder while a test removes it.
func AwaitSyncs(dir string) {
	for end := time.Now().Add(time.Minute); IsSyncing(dir) && time.Now().Before(end); {
		time.Sleep(10 * time.Millisecond)
	}
}
