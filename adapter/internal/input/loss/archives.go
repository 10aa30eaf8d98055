package loss

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// Only the start of an archive is read: these bound its unpacked bytes, its members, and those that are stated.
const (
	maxArchiveBytes = 8 << 20
	maxMembers      = 2000
	maxExtracted    = 50
)

// addExtracted states a write to each file in the project or the home that tar would replace with other content.
func (l *look) addExtracted() {
	for i, command := range l.facts.Commands {
		c := words{command}
		if !strings.HasSuffix(c.Program, "tar") || c.Remote || len(c.Unknown) > 0 || !c.has("-x", "--extract") || c.option("-f", "--file") == "" ||
			!onlyFlags(command, "-x", "--extract", "-f", "--file", "-C", "--directory", "-z", "--gzip", "-v", "-p", "--strip-components", "--overwrite") {
			continue
		}
		abs := func(name string) string { return l.resolver.System.Abs(c.Cwd, name) }
		dir := l.resolver.File(facts.Write, abs(c.option("-C", "--directory")))
		if dir.Zone != "project" && dir.Zone != "home" || l.kindAt(dir.RealPath) != facts.FoundDirectory {
			continue
		}
		stripped, _ := strconv.ParseUint(c.option("--strip-components"), 10, 8)
		for _, name := range l.replacedBy(abs(c.option("-f", "--file")), dir.RealPath, c.Operands, int(stripped)) {
			file := l.resolver.File(facts.Write, name)
			file.Command, file.Overwrites = i, true
			l.facts.Files = append(l.facts.Files, file)
		}
	}
}

// replacedBy returns the files below dir that differ from the members of a plain or gzipped tar archive.
// If any members are wanted by name, only those count.
func (l *look) replacedBy(archive, dir string, wanted []string, stripped int) (names []string) {
	file, err := l.disk.Open(archive)
	if err != nil {
		return nil
	}
	defer file.Close()
	var content io.Reader = file
	if strings.HasSuffix(archive, "gz") {
		if content, err = gzip.NewReader(io.LimitReader(file, maxArchiveBytes)); err != nil {
			return nil
		}
	}
	members := tar.NewReader(io.LimitReader(content, maxArchiveBytes))
	for range maxMembers {
		member, err := members.Next()
		if err != nil || len(names) == maxExtracted || l.repositories.Late() {
			break
		}
		parts := strings.Split(member.Name, "/")
		name := path.Join(dir, path.Join("/", path.Join(parts[min(stripped, len(parts)):]...)))
		isWanted := len(wanted) == 0 || slices.ContainsFunc(wanted, func(top string) bool { return l.within(path.Join("/", top), path.Join("/", member.Name)) })
		if member.Typeflag == tar.TypeReg && isWanted && l.differs(name, member.Size, members) {
			names = append(names, name)
		}
	}
	return names
}

// differs reports whether there is a file at name, and it has other content. Large ones are compared by size alone.
func (l *look) differs(name string, size int64, content io.Reader) bool {
	info, err := l.disk.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if info.Size() != size || size > maxCompared {
		return info.Size() != size
	}
	packed, packedErr := io.ReadAll(content)
	present, presentErr := l.disk.ReadFile(name)
	return packedErr == nil && presentErr == nil && !bytes.Equal(packed, present)
}
