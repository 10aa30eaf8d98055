package git

import (
	"io"
	"math"
	"slices"
	"sort"
)

const (
	// An index of a pack starts with a signature, a version and 256 running counts.
	packIndexHeader = "\xfftOc\x00\x00\x00\x02"
	packIndexNames  = len(packIndexHeader) + 256*4
	// These kinds of entry hold the changes to another entry, which they name by offset or by id.
	deltaByOffset, deltaByID = 6, 7
	// maxDeltas is the longest chain of them that git writes.
	maxDeltas = 4095
)

// pack is a file of objects. Only the parts that are asked for are read, so its size does not matter.
type pack struct {
	reader *Reader
	// name lacks the extension, .idx or .pack.
	name    string
	idBytes int
}

// search returns the first object that is not below name, with its offset, or "".
func (p *pack) search(name id) (found id, offset int) {
	file, err := p.reader.openSeekable(p.name + ".idx")
	if err != nil {
		return "", 0
	}
	defer file.Close()
	header := cursorAt(file, 0, packIndexNames)
	if header.take(len(packIndexHeader)) != packIndexHeader {
		return "", 0
	}
	var starts [257]int // by an id's first byte
	for i := range 256 {
		starts[i+1] = header.number(4)
	}
	nameAt := func(i int) id { return id(cursorAt(file, packIndexNames+i*p.idBytes, p.idBytes).rest) }
	first, end, count := starts[name[0]], starts[int(name[0])+1], starts[256]
	i := first + sort.Search(end-first, func(i int) bool { return nameAt(first+i) >= name })
	if i >= end {
		return "", 0
	}
	offsets := packIndexNames + count*(p.idBytes+4)
	if offset = cursorAt(file, offsets+4*i, 4).number(4); offset > math.MaxInt32 {
		offset = cursorAt(file, offsets+4*count+8*(offset&math.MaxInt32), 8).number(8)
	}
	return nameAt(i), offset
}

// object returns the content of the entry at an offset.
func (p *pack) object(offset int) (string, error) {
	file, err := p.reader.openSeekable(p.name + ".pack")
	if err != nil {
		return "", err
	}
	defer file.Close()
	var deltas []string
	for held := 0; len(deltas) <= maxDeltas && held < maxObjectBytes && offset > 0; {
		header := cursorAt(file, offset, 64)
		length, base := len(header.rest), 0
		kind := header.skipSize() >> 4 & 7
		switch kind {
		case deltaByOffset:
			base = offset - header.offset()
		case deltaByID:
			if name := id(header.take(p.idBytes)); name != "" {
				_, base = p.search(name)
			}
		}
		content, err := p.reader.inflate(io.NewSectionReader(file, int64(offset+length-len(header.rest)), 2*maxObjectBytes))
		if err != nil {
			return "", err
		}
		if kind != deltaByOffset && kind != deltaByID {
			return p.rebuild(content, deltas)
		}
		deltas, offset, held = append(deltas, content), base, held+len(content)
	}
	return "", errCorrupt
}

func (p *pack) rebuild(content string, deltas []string) (_ string, err error) {
	for _, delta := range slices.Backward(deltas) {
		if p.reader.Late() {
			return "", errTooLong
		}
		if content, err = applyDelta(content, delta); err != nil {
			return "", err
		}
	}
	return content, nil
}

// applyDelta follows a list of instructions, each of which adds new bytes or a range of base.
func applyDelta(base, delta string) (string, error) {
	c := cursor{rest: delta}
	c.skipSize()
	c.skipSize()
	var result []byte
	for c.rest != "" {
		instruction := c.number(1)
		if instruction < 0x80 {
			result = append(result, c.take(instruction)...)
			continue
		}
		// Seven bits say which bytes follow: four of the offset, then three of the length.
		var fields uint64
		for i := range 7 {
			if instruction>>i&1 != 0 {
				fields |= uint64(c.number(1)) << (8 * i)
			}
		}
		start, length := fields&math.MaxUint32, fields>>32
		if length == 0 {
			length = 1 << 16
		}
		if start+length > uint64(len(base)) || len(result) > maxObjectBytes {
			return "", errCorrupt
		}
		result = append(result, base[start:start+length]...)
	}
	if c.failed {
		return "", errCorrupt
	}
	return string(result), nil
}
