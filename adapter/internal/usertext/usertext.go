// Package usertext reads text as people's tools save it: PowerShell writes UTF-16, or a byte order mark.
package usertext

import (
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the text as UTF-8 without a byte order mark.
func Decode(saved []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), saved) // the decoder replaces what it cannot read
	return text
}

// ReadFile is os.ReadFile, decoded.
func ReadFile(path string) ([]byte, error) {
	saved, err := os.ReadFile(path)
	return Decode(saved), err
}
