package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/keyfile"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// releasesKey is where a prepared file has a release for each of its bundles, in their order.
const releasesKey = "releases"

// release is what a decision needs to know of a verified bundle, beside its policy.
type release struct {
	Stamp

	Revision, Key string
}

// preparedPath names the prepared file by all that its checks rested on: the archives, the keys
// and limits that they were held to, and the built-ins allowed. When any of them changes, there
// is no such file, and the archives are verified afresh.
func (s store) preparedPath(set []member, options policy.Options) (string, error) {
	name := sha256.New()
	fmt.Fprintf(name, "%d %q %q", policy.PreparedFormat, options.AllowBuiltins, options.DecisionLogs)
	for _, each := range set {
		archive, err := os.Stat(s.archivePath(each.record.Digest))
		if err != nil {
			return "", err
		}
		spec := each.spec
		fmt.Fprintf(name, "\n%q %q %d %d", spec.Name, each.record.Digest, archive.Size(), archive.ModTime().Unix())
		fmt.Fprintf(name, " %q %t %d %q %t", spec.Roots, spec.Roots == nil, spec.MaxBytes, spec.Trust.Scope, spec.Trust.Optional)
		for _, id := range slices.Sorted(maps.Keys(spec.Trust.Keys)) {
			key := spec.Trust.Keys[id]
			fmt.Fprintf(name, " %q", []string{id, key.Algorithm, key.Key, key.Scope})
		}
	}
	return s.path(fmt.Sprintf("%x%s", name.Sum(nil), preparedSuffix)), nil
}

// prepare sees that a whole prepared file stands for the set, and returns its path.
// That is "" for a set that lacks a bundle or does not load.
func (s store) prepare(set []member, options policy.Options) (string, error) {
	if len(set) == 0 || slices.Contains(verifiedOf(set), nil) {
		return "", nil
	}
	path, err := s.preparedPath(set, options)
	if err != nil {
		return "", err
	}
	if content, err := os.ReadFile(path); err == nil && keyfile.Check(content) == nil {
		return path, nil
	}
	content, err := encodePrepared(set, options)
	if err != nil {
		return "", nil //nolint:nilerr // the round's own checks, and each decision, say why it does not load
	}
	return path, atomicfile.Publish(path, content)
}

func encodePrepared(set []member, options policy.Options) ([]byte, error) {
	compiled, err := compile(options, verifiedOf(set))
	if err != nil {
		return nil, err
	}
	var releases []release
	for _, each := range verifiedOf(set) {
		releases = append(releases, release{Stamp: each.Stamp, Revision: each.Manifest.Revision, Key: each.Key})
	}
	return compiled.Prepare(map[string]any{releasesKey: releases})
}

// OpenPrepared opens the bundles as sync has prepared them, for a process that makes one decision.
// Where it has not, the policy is nil: the caller turns to Open, and a sync falls due.
func OpenPrepared(ctx context.Context, settings config.Config, printTo io.Writer) (Installed, *policy.Policy) {
	var file *preparedFile
	installed, err := readWith(ctx, settings, func(i *Installed, from index) { file = i.loadPrepared(from) })
	if err == nil && installed.problem() == nil && len(installed.bundles) == 0 {
		return installed, nil
	}
	if err == nil && installed.problem() == nil && file != nil {
		if opened, err := policy.Open(LayerName, policy.Prepared(file.get), installed.PolicyOptions(printTo)); err == nil {
			return installed, opened
		}
	}
	hurry(settings)
	return installed, nil
}

// loadPrepared is loadBundles without the archives. It returns nil if there is no prepared file for them.
func (i *Installed) loadPrepared(from index) *preparedFile {
	for _, spec := range i.effective.Bundles {
		i.bundles = append(i.bundles, member{spec: spec, record: from.Bundles[spec.Name]})
	}
	options := i.PolicyOptions(nil)
	reader, releases, err := i.store.openPrepared(i.bundles, options)
	if err != nil || len(releases) != len(i.bundles) {
		return nil
	}
	for at, each := range releases {
		loaded := &i.bundles[at]
		loaded.verified, loaded.err = &Verified{Stamp: each.Stamp, Key: each.Key}, each.checkSerial(loaded.record.Serial)
		loaded.verified.Manifest.Revision = each.Revision
	}
	installed := *i
	return &preparedFile{reader: reader, remake: sync.OnceValues(func() (keyfile.Reader, error) { return installed.remake(options) })}
}

// openPrepared leaves the file open, so that a sync which removes it does not disturb the decision.
func (s store) openPrepared(set []member, options policy.Options) (reader keyfile.Reader, releases []release, _ error) {
	path, err := s.preparedPath(set, options)
	if err != nil {
		return reader, nil, err
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return reader, nil, errors.Join(err, errDamaged)
	}
	file, err := os.Open(path)
	if err != nil {
		return reader, nil, err
	}
	var text []byte
	if reader, err = keyfile.Open(file, info.Size()); err == nil {
		text, err = reader.Get(releasesKey)
	}
	if err == nil {
		err = json.Unmarshal(text, &releases)
	}
	return reader, releases, err
}

// preparedFile reads on from the verified archives when it meets damage, so that the call is still judged.
type preparedFile struct {
	reader keyfile.Reader
	remake func() (keyfile.Reader, error)
}

func (f *preparedFile) get(key string) ([]byte, error) {
	value, err := f.reader.Get(key)
	if err == nil {
		return value, nil
	}
	whole, err := f.remake()
	if err != nil {
		return nil, err
	}
	return whole.Get(key)
}

// remake prepares the bundles again, in memory, and has a sync mend the file.
func (i Installed) remake(options policy.Options) (keyfile.Reader, error) {
	hurry(i.settings)
	i.bundles = slices.Clone(i.bundles)
	for at := range i.bundles {
		each := &i.bundles[at]
		each.verified, each.err = i.store.load(each.spec, each.record)
	}
	if err := i.problem(); err != nil {
		return keyfile.Reader{}, err
	}
	content, err := encodePrepared(i.bundles, options)
	if err != nil {
		return keyfile.Reader{}, err
	}
	return keyfile.Open(bytes.NewReader(content), int64(len(content)))
}
