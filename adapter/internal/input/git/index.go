package git

import (
	"errors"
	"io/fs"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"
)

// The kinds of entry, as the top bits of a mode.
const (
	modeKind      = 0o170000
	modeSubmodule = 0o160000
)

// index is the staging area.
type index struct {
	entries entries
	// trees has the id that a folder ("" or "a/b/") would get in a commit, where git has noted it.
	trees map[string]id
	// written is when git wrote the index, in nanoseconds.
	written int64
}

// entry is a tracked file, a submodule or, with a final slash, a folder left out of a sparse checkout.
type entry struct {
	name   string
	object id
	// modified and size are those of the file when git last found it equal to object.
	modified   int64
	size, mode uint32
	conflicted bool
	// assumed is true after `git update-index --assume-unchanged`.
	assumed bool
}

// entries are sorted by name.
type entries []entry

// withPrefix returns the entries whose names start with prefix.
func (e entries) withPrefix(prefix string) entries {
	e = e[sort.Search(len(e), func(i int) bool { return e[i].name >= prefix }):]
	return e[:sort.Search(len(e), func(i int) bool { return !strings.HasPrefix(e[i].name, prefix) })]
}

// named returns the entry of a name, or none.
func (e entries) named(name string) entries {
	if i := sort.Search(len(e), func(i int) bool { return e[i].name >= name }); i < len(e) && e[i].name == name {
		return e[i : i+1]
	}
	return nil
}

// at returns the entries at or below a name.
func (e entries) at(name string) entries {
	if name == "" {
		return e
	}
	if file := e.named(name); file != nil {
		return file
	}
	return e.withPrefix(name + "/")
}

func (repo *Repository) readIndex() (*index, error) {
	if repo.index != nil {
		return repo.index, nil
	}
	if tree := repo.LocalConfig().Get("core.worktree"); repo.LocalConfig().IsOn("core.bare") && repo.gitDir == repo.commonDir ||
		tree != "" && repo.reader.system.Abs(repo.gitDir, tree) != repo.Root {
		return nil, errors.New("the work tree is elsewhere")
	}
	info, err := repo.reader.disk.Stat(repo.gitDir + "/index")
	if errors.Is(err, fs.ErrNotExist) {
		return &index{}, nil
	} else if err != nil {
		return nil, err
	}
	read, link, err := repo.readIndexFile("index")
	if err == nil && link != "" {
		read.entries, err = repo.joinShared(read.entries, link)
	}
	if err != nil {
		return nil, err
	}
	read.written, repo.index = info.ModTime().UnixNano(), read
	return read, nil
}

func (repo *Repository) readIndexFile(name string) (_ *index, link string, _ error) {
	data, err := repo.reader.whole(repo.gitDir+"/"+name, maxFileBytes)
	if err != nil {
		return nil, "", err
	}
	return parseIndex(data, repo.newHash().Size())
}

// parseIndex reads versions 2 to 4. It also returns the extension that links a split index to its shared part.
func parseIndex(data string, idBytes int) (_ *index, link string, _ error) {
	c := &cursor{rest: data}
	signature, version, count := c.take(4), c.number(4), c.number(4)
	if signature != "DIRC" || version < 2 || version > 4 || count < 0 || count > len(data)/60 {
		return nil, "", errCorrupt
	}
	read, previous := &index{entries: make(entries, count), trees: map[string]id{}}, ""
	for i := range read.entries {
		read.entries[i] = parseEntry(c, version, idBytes, previous)
		previous = read.entries[i].name
	}
	for len(c.rest) > idBytes {
		switch name, content := c.take(4), c.take(c.number(4)); {
		case name == "TREE":
			read.parseTrees(&cursor{rest: content}, "", idBytes)
		case name == "link":
			link = content
		case name >= "a" && name != "sdir": // git itself may skip only those in upper case
			c.failed = true
		}
	}
	if c.failed || len(c.rest) != idBytes {
		return nil, "", errCorrupt
	}
	return read, link, nil
}

func parseEntry(c *cursor, version, idBytes int, previous string) entry {
	const assumeUnchanged, hasMoreFlags, stage = 0x8000, 0x4000, 0x3000
	var e entry
	start := len(c.rest)
	c.take(8) // the time of the last change of status
	e.modified = int64(c.number(4))*int64(time.Second) + int64(c.number(4))
	c.take(8) // device and inode
	e.mode = uint32(c.number(4))
	c.take(8) // owner and group
	e.size, e.object = uint32(c.number(4)), id(c.take(idBytes))
	flags := c.number(2)
	e.assumed = flags&assumeUnchanged != 0
	if e.conflicted = flags&stage != 0; flags&hasMoreFlags != 0 {
		c.take(2)
	}
	if version == 4 { // a name is given as a change to the end of the one before
		shared := cursor{rest: previous}
		e.name = shared.take(len(previous)-c.offset()) + c.until(0)
		if shared.failed || len(e.name) > maxPathBytes {
			*c = cursor{failed: true}
		}
		return e
	}
	e.name = c.until(0)
	c.take((len(c.rest) - start) & 7) // padding
	return e
}

func (x *index) parseTrees(c *cursor, parent string, idBytes int) {
	dir := strings.TrimPrefix(parent+c.until(0)+"/", "/")
	outdated := c.until(' ') == "-1"
	children, _ := strconv.Atoi(c.until('\n'))
	if !outdated {
		x.trees[dir] = id(c.take(idBytes))
	}
	for ; children > 0 && !c.failed && len(dir) < maxPathBytes; children-- {
		if strings.HasPrefix(c.rest, "\x00") { // only the root has no name
			return
		}
		x.parseTrees(c, dir, idBytes)
	}
}

// joinShared applies the entries of a split index to its shared part: some replace one there, in
// order, and the rest are new.
func (repo *Repository) joinShared(own entries, link string) (entries, error) {
	c := &cursor{rest: link}
	name := id(c.take(repo.newHash().Size()))
	if strings.Trim(string(name), "\x00") == "" {
		return own, nil
	}
	shared, _, err := repo.readIndexFile("sharedindex." + name.hex())
	if err != nil {
		return nil, err
	}
	all := shared.entries
	deleted, replaced := parseBitmap(c, len(all)), parseBitmap(c, len(all))
	if c.failed || len(replaced) > len(own) {
		return nil, errCorrupt
	}
	for i, position := range replaced {
		own[i].name = all[position].name
		all[position] = own[i]
	}
	for _, position := range deleted {
		all[position].name = ""
	}
	all = slices.DeleteFunc(append(all, own[len(replaced):]...), func(e entry) bool { return e.name == "" })
	slices.SortStableFunc(all, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	return all, nil
}

// parseBitmap returns the set positions below limit of an EWAH bitmap. Each of its markers
// stands for a run of equal words, and says how many plain words follow.
func parseBitmap(c *cursor, limit int) []int {
	c.take(4)
	words := cursor{rest: c.take(8 * c.number(4))}
	c.take(4)
	var set []int
	next := 0
	add := func(word uint64) {
		for bit := range 64 {
			if word>>bit&1 != 0 && next < limit {
				set = append(set, next)
			}
			next++
		}
	}
	word := func() uint64 { return uint64(words.number(4))<<32 | uint64(uint32(words.number(4))) }
	for words.rest != "" {
		marker := word()
		for run := uint32(marker >> 1); run > 0 && next < limit; run-- {
			add(-(marker & 1))
		}
		for plain := marker >> 33; plain > 0 && words.rest != ""; plain-- {
			add(word())
		}
	}
	return set
}
