package loss

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// Only the start of an archive is read: these bound its unpacked bytes, its members, and those that are stated.
const (
	maxArchiveBytes = 8 << 20
	maxMembers      = 2000
	maxExtracted    = 50
)

// extraction is what a command takes out of an archive, and where to.
type extraction struct {
	archive, dir string
	// wanted are the members that it names, if any. stripped counts the leading folders that it leaves off.
	wanted   []string
	stripped int
	members  func(archive fs.File, name string) iter.Seq[member]
}

// member is a regular file in an archive.
type member struct {
	name string
	size int64
	read func() ([]byte, error)
}

// extractionOf reads a tar or an unzip that replaces files without asking. It gives up at a flag that may change which.
func extractionOf(c words) (found extraction, ok bool) {
	switch {
	case c.Remote || len(c.Unknown) > 0:
	case strings.HasSuffix(c.Program, "tar") && c.has("-x", "--extract") && c.option("-f", "--file") != "":
		stripped, _ := strconv.ParseUint(c.option("--strip-components"), 10, 8)
		return extraction{c.option("-f", "--file"), c.option("-C", "--directory"), c.Operands, int(stripped), tarMembers},
			onlyFlags(c.Command, "-x", "--extract", "-f", "--file", "-C", "--directory", "-z", "--gzip", "-v", "-p", "--strip-components", "--overwrite")
	case c.Program == "unzip" && c.has("-o") && len(c.Operands) > 0:
		return extraction{c.Operands[0], c.option("-d"), c.Operands[1:], 0, zipMembers}, onlyFlags(c.Command, "-o", "-q", "-d")
	}
	return extraction{}, false
}

// addExtracted states a write to each file in the project or the home that an archive would replace with other content.
func (l *look) addExtracted() {
	for i, command := range l.facts.Commands {
		taken, ok := extractionOf(words{command})
		if !ok {
			continue
		}
		dir := l.resolver.File(facts.Write, l.resolver.System.Abs(command.Cwd, taken.dir))
		if dir.Zone != "project" && dir.Zone != "home" || l.kindAt(dir.RealPath) != facts.FoundDirectory {
			continue
		}
		taken.archive, taken.dir = l.resolver.System.Abs(command.Cwd, taken.archive), dir.RealPath
		for _, name := range l.replacedBy(taken) {
			file := l.resolver.File(facts.Write, name)
			file.Command, file.Overwrites = i, true
			l.facts.Files = append(l.facts.Files, file)
		}
	}
}

// replacedBy returns the files that differ from the members which would take their place.
func (l *look) replacedBy(taken extraction) (names []string) {
	file, err := l.disk.Open(taken.archive)
	if err != nil {
		return nil
	}
	defer file.Close()
	for one := range taken.members(file, taken.archive) {
		if len(names) == maxExtracted || l.repositories.Late() {
			break
		}
		parts := strings.Split(one.name, "/")
		name := path.Join(taken.dir, path.Join("/", path.Join(parts[min(taken.stripped, len(parts)):]...)))
		isWanted := len(taken.wanted) == 0 || slices.ContainsFunc(taken.wanted, func(top string) bool {
			return l.within(path.Join("/", top), path.Join("/", one.name)) || git.MatchesPathspec(top, one.name)
		})
		if isWanted && l.differs(name, one) {
			names = append(names, name)
		}
	}
	return names
}

// tarMembers reads a plain or gzipped tar archive.
func tarMembers(archive fs.File, name string) iter.Seq[member] {
	return func(yield func(member) bool) {
		var content io.Reader = archive
		if strings.HasSuffix(name, "gz") {
			var err error
			if content, err = gzip.NewReader(io.LimitReader(archive, maxArchiveBytes)); err != nil {
				return
			}
		}
		members := tar.NewReader(io.LimitReader(content, maxArchiveBytes))
		read := func() ([]byte, error) { return io.ReadAll(members) }
		for range maxMembers {
			header, err := members.Next()
			if err != nil || header.Typeflag == tar.TypeReg && !yield(member{header.Name, header.Size, read}) {
				return
			}
		}
	}
}

func zipMembers(archive fs.File, _ string) iter.Seq[member] {
	return func(yield func(member) bool) {
		info, err := archive.Stat()
		content, seeks := archive.(io.ReaderAt)
		if err != nil || !seeks {
			return
		}
		members, err := zip.NewReader(&limitedReaderAt{content, maxArchiveBytes}, info.Size())
		if err != nil {
			return
		}
		for _, file := range members.File[:min(len(members.File), maxMembers)] {
			read := func() ([]byte, error) {
				packed, err := file.Open()
				if err != nil {
					return nil, err
				}
				defer packed.Close()
				return io.ReadAll(packed) // it fails past the stated size
			}
			if file.Mode().IsRegular() && !yield(member{file.Name, file.FileInfo().Size(), read}) {
				return
			}
		}
	}
}

// limitedReaderAt bounds the bytes read from a zip archive, whose list of members is at its end.
type limitedReaderAt struct {
	from io.ReaderAt
	left int
}

func (r *limitedReaderAt) ReadAt(into []byte, offset int64) (int, error) {
	if r.left -= len(into); r.left < 0 {
		return 0, io.ErrUnexpectedEOF
	}
	return r.from.ReadAt(into, offset)
}

// differs reports whether there is a file at name, and it has other content. Large ones are compared by size alone.
func (l *look) differs(name string, one member) bool {
	info, err := l.disk.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if info.Size() != one.size || one.size > maxCompared {
		return info.Size() != one.size
	}
	packed, packedErr := one.read()
	present, presentErr := l.disk.ReadFile(name)
	return packedErr == nil && presentErr == nil && !bytes.Equal(packed, present)
}
