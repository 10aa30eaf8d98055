package git

import (
	"compress/zlib"
	"encoding/hex"
	"errors"
	"io"
	"strconv"
	"strings"
)

const (
	// maxObjectBytes bounds a commit or a tree, and a file that is compared with a blob.
	maxObjectBytes = 32 << 20
	// maxStores bounds the folders of objects that a repository borrows from.
	maxStores = 8
)

// id names an object, by the bytes of its hash.
type id string

func parseID(text string) id {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) < 20 {
		return ""
	}
	return id(raw)
}

func (i id) hex() string { return hex.EncodeToString([]byte(i)) }

var errMissing = errors.New("an object is missing")

// store is one folder of loose objects and packs.
type store struct {
	dir   string
	packs []*pack
}

func (repo *Repository) objectStores() []*store {
	if repo.stores != nil {
		return repo.stores
	}
	r := repo.reader
	for dirs := []string{repo.commonDir + "/objects"}; len(dirs) > 0 && len(repo.stores) < maxStores; dirs = dirs[1:] {
		s := &store{dir: dirs[0]}
		entries, _ := r.ReadDir(s.dir+"/pack", 0) // what is not found is missed later
		for _, entry := range entries {
			if name, ok := strings.CutSuffix(entry.Name(), ".idx"); ok {
				s.packs = append(s.packs, &pack{reader: r, name: s.dir + "/pack/" + name, idBytes: repo.newHash().Size()})
			}
		}
		for line := range strings.Lines(r.text(s.dir + "/info/alternates")) {
			dirs = append(dirs, r.system.Abs(s.dir, strings.TrimSpace(line)))
		}
		repo.stores = append(repo.stores, s)
	}
	return repo.stores
}

// object returns the content of a commit, a tag or a tree.
func (repo *Repository) object(name id) (string, error) {
	if repo.reader.Late() {
		return "", errTooLong
	}
	if name == "" {
		return "", errMissing
	}
	for _, s := range repo.objectStores() {
		for i, p := range s.packs {
			if found, offset := p.search(name); found == name {
				s.packs[0], s.packs[i] = p, s.packs[0] // the next object is likely to be in the same pack
				return p.object(offset)
			}
		}
		if file, err := repo.reader.disk.Open(s.dir + "/" + name.hex()[:2] + "/" + name.hex()[2:]); err == nil {
			text, err := repo.reader.inflate(file)
			_, content, _ := strings.Cut(text, "\x00")
			return content, errors.Join(err, file.Close())
		}
	}
	return "", errMissing
}

// complete returns an object whose name starts with some hex digits, or "".
func (repo *Repository) complete(digits string) id {
	lowest := parseID(digits + strings.Repeat("0", max(0, 2*repo.newHash().Size()-len(digits))))
	if lowest == "" || len(digits) < 4 {
		return ""
	}
	for _, s := range repo.objectStores() {
		for _, p := range s.packs {
			if found, _ := p.search(lowest); strings.HasPrefix(found.hex(), digits) {
				return found
			}
		}
		entries, _ := repo.reader.ReadDir(s.dir+"/"+digits[:2], 0)
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), digits[2:]) {
				return parseID(digits[:2] + entry.Name())
			}
		}
	}
	return ""
}

// inflate reuses one decompressor, since making one costs more than reading a commit.
func (r *Reader) inflate(compressed io.Reader) (string, error) {
	var err error
	if resetter, ok := r.inflater.(zlib.Resetter); ok {
		err = resetter.Reset(compressed, nil)
	} else {
		r.inflater, err = zlib.NewReader(compressed)
	}
	if err != nil {
		return "", err
	}
	content, err := io.ReadAll(io.LimitReader(r.inflater, maxObjectBytes))
	if len(content) == maxObjectBytes {
		return "", errCorrupt
	}
	return string(content), err
}

// commit is what a commit says of its place in history.
type commit struct {
	name, tree id
	parents    []id
	time       int
}

// commit reads a commit, or the one that a tag names.
func (repo *Repository) commit(name id) (commit, error) {
	text, err := repo.object(name)
	for tags := 0; tags < maxLinks && strings.HasPrefix(text, "object "); tags++ {
		line, _, _ := strings.Cut(text, "\n")
		name = parseID(strings.TrimPrefix(line, "object "))
		text, err = repo.object(name)
	}
	if err != nil {
		return commit{}, err
	}
	c := commit{name: name}
	header, _, _ := strings.Cut(text, "\n\n")
	for line := range strings.SplitSeq(header, "\n") {
		switch key, value, _ := strings.Cut(line, " "); key {
		case "tree":
			c.tree = parseID(value)
		case "parent":
			c.parents = append(c.parents, parseID(value))
		case "committer":
			if fields := strings.Fields(value); len(fields) > 1 {
				c.time, _ = strconv.Atoi(fields[len(fields)-2])
			}
		}
	}
	if c.tree == "" {
		return commit{}, errCorrupt
	}
	return c, nil
}

// treeEntry is a file or a folder of a commit. The zero value is one that is not there.
type treeEntry struct {
	object id
	isDir  bool
}

func (repo *Repository) tree(name id) (map[string]treeEntry, error) {
	if entries, known := repo.trees[name]; known || name == "" {
		return entries, nil
	}
	text, err := repo.object(name)
	if err != nil {
		return nil, err
	}
	entries, c := map[string]treeEntry{}, cursor{rest: text}
	for c.rest != "" {
		mode, base := c.until(' '), c.until(0)
		entries[base] = treeEntry{id(c.take(len(name))), mode == "40000"}
	}
	if c.failed {
		return nil, errCorrupt
	}
	repo.trees[name] = entries
	return entries, nil
}

// lookUp returns what a tree has at a name. If it has a file at a folder above, that file is returned.
func (repo *Repository) lookUp(tree id, name string) (treeEntry, error) {
	entry := treeEntry{tree, true}
	for base := range strings.SplitSeq(name, "/") {
		if base == "" || !entry.isDir {
			break
		}
		entries, err := repo.tree(entry.object)
		if err != nil {
			return treeEntry{}, err
		}
		entry = entries[base]
	}
	return entry, nil
}
