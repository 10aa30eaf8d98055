//go:build !linux && !darwin && !windows

package paths

import "io/fs"

// Created returns 0, since this system does not say when a file came into being.
func Created(string, fs.FileInfo) int { return 0 }
