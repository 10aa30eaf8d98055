package policy

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/regohook/regohook/adapter/internal/engine/datafile"
)

// DefaultMaxBytes bounds a policy's unpacked size.
const DefaultMaxBytes = 64 << 20

// ReadArchive reads a bundle archive of at most maxBytes unpacked. With a nil verification
// any signature is ignored, which suits a local file that is trusted as such.
func ReadArchive(name string, archive []byte, verification *bundle.VerificationConfig, maxBytes int64) (Source, error) {
	if err := checkUnpackedSize(archive, maxBytes); err != nil {
		return Source{}, err
	}
	read, err := bundle.NewCustomReader(yamlAsJSON{bundle.NewTarballLoaderWithBaseURL(bytes.NewReader(archive), "")}).
		WithBundleVerificationConfig(verification).
		WithSkipBundleVerification(verification == nil).
		Read()
	if err != nil {
		return Source{}, explainVersion(err)
	}
	if read.Type() == bundle.DeltaBundleType {
		return Source{}, errors.New("a delta bundle cannot be signed or stand alone: publish a snapshot")
	}
	if len(read.WasmModules) > 0 {
		// `opa build` takes the rules that it has compiled out of the Rego, so they would go unenforced.
		return Source{}, errors.New("it holds Wasm, which regohook does not run: build it without `--target wasm`")
	}

	source := Source{Name: name, Data: read.Data, Manifest: read.Manifest, Signed: len(read.Signatures.Signatures) > 0}
	for _, file := range read.Modules {
		version, err := read.RegoVersionForFile(file.RelativePath, ast.DefaultRegoVersion)
		if err != nil {
			return Source{}, err
		}
		if !ForTests(file.Path) {
			source.Modules = append(source.Modules, Module{Path: file.Path, Text: string(file.Raw), Version: version, parsed: file.Parsed})
		}
	}
	return source, nil
}

// yamlAsJSON hands OPA each data.yaml as JSON, which it reads in linear time. A signature covers a
// data file's values and not its text, so it still verifies.
type yamlAsJSON struct{ bundle.DirectoryLoader }

func (l yamlAsJSON) NextFile() (*bundle.Descriptor, error) {
	file, err := l.DirectoryLoader.NextFile()
	if err != nil || !bundle.IsYAMLDataFile(file.Path()) {
		return file, err
	}
	return bundle.NewDescriptor(file.URL(), file.Path(), &convertedFile{yaml: file}), nil
}

// convertedFile converts at the first read, which OPA makes only after it has checked who signed the archive.
type convertedFile struct {
	yaml *bundle.Descriptor
	text io.Reader
}

func (f *convertedFile) Read(into []byte) (int, error) {
	if f.text == nil {
		var saved bytes.Buffer
		if _, err := f.yaml.Read(&saved, math.MaxInt64); !errors.Is(err, io.EOF) {
			return 0, err
		}
		f.text = &saved // OPA names any fault
		if converted, err := datafile.ToJSON(f.yaml.Path(), saved.Bytes()); err == nil {
			f.text = bytes.NewReader(converted)
		}
	}
	return f.text.Read(into)
}

// checkUnpackedSize comes first because OPA unpacks an archive into memory before it verifies it.
func checkUnpackedSize(archive []byte, maxBytes int64) error {
	unpacked, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return fmt.Errorf("not a bundle archive (.tar.gz): %w", err)
	}
	// Both the stream and the members' sizes count: a sparse member is larger than its bytes.
	stream := &io.LimitedReader{R: unpacked, N: maxBytes + 1}
	members, left := tar.NewReader(stream), maxBytes
	for err == nil && left >= 0 {
		var header *tar.Header
		if header, err = members.Next(); err == nil {
			left -= header.Size
		}
	}
	if errors.Is(err, io.EOF) {
		_, err = io.Copy(io.Discard, stream) // reaches gzip's checksum
	}
	switch {
	case left < 0 || stream.N == 0:
		return fmt.Errorf("%w: for a downloaded bundle, raise its size_limit_bytes", tooLarge(maxBytes))
	case err != nil:
		return fmt.Errorf("the archive is truncated or damaged: %w", err)
	default:
		return nil
	}
}

func tooLarge(maxBytes int64) error {
	return fmt.Errorf("the policy is over the size limit of %d bytes, unpacked", maxBytes)
}
