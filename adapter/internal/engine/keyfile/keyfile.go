// Package keyfile writes and reads a file of values by key. Finding a value takes three small
// reads however large the file is, and each read is checked, so damage never passes for absence.
//
// The file is a header, the values, the buckets of a hash table, and the table's directory:
//
//	header     where the directory starts, how many buckets it has, and a checksum of the two
//	directory  the span of each bucket
//	bucket     for each key: the span of its value, the key's length, and the key
//	span       offset, length and checksum
//
// Every number is a little-endian uint32.
package keyfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
)

const (
	numberSize = 4
	spanSize   = 3 * numberSize
	headerSize = 3 * numberSize
)

// ErrDamaged is the error for a file that is not as it was written.
var ErrDamaged = errors.New("the file is damaged")

// checksum is inverted so that a run of zeros is not a valid, empty span.
func checksum(content []byte) uint32 { return ^crc32.ChecksumIEEE(content) }

func bucketOf(key string, buckets int64) int64 { return int64(checksum([]byte(key))) % buckets }

func number(text []byte, index int) int64 {
	return int64(binary.LittleEndian.Uint32(text[index*numberSize:]))
}

func appendNumbers(text []byte, numbers ...int64) []byte {
	for _, each := range numbers {
		text = binary.LittleEndian.AppendUint32(text, uint32(each))
	}
	return text
}

// Entry makes the bytes from Start to End of the values the value of Key. Entries may overlap.
type Entry struct {
	Key        string
	Start, End int
}

// Encode returns the file's content.
func Encode(values []byte, entries []Entry) ([]byte, error) {
	file := append(make([]byte, headerSize), values...)
	appendSpan := func(text []byte, start, end int) []byte {
		return appendNumbers(text, int64(start), int64(end-start), int64(checksum(file[start:end])))
	}
	buckets := make([][]byte, len(entries)/4+1)
	for _, entry := range entries {
		bucket := &buckets[bucketOf(entry.Key, int64(len(buckets)))]
		*bucket = appendSpan(*bucket, headerSize+entry.Start, headerSize+entry.End)
		*bucket = append(appendNumbers(*bucket, int64(len(entry.Key))), entry.Key...)
	}
	var directory []byte
	for _, bucket := range buckets {
		file = append(file, bucket...)
		directory = appendSpan(directory, len(file)-len(bucket), len(file))
	}
	if int64(len(file)) > math.MaxUint32 {
		return nil, errors.New("the file would be over 4 GiB")
	}
	header := appendNumbers(nil, int64(len(file)), int64(len(buckets)))
	copy(file, appendNumbers(header, int64(checksum(header))))
	return append(file, directory...), nil
}

// Reader finds values in a file. It is safe for concurrent use.
type Reader struct {
	file                     io.ReaderAt
	size, directory, buckets int64
}

// Open reads the header of a file of that size.
func Open(file io.ReaderAt, size int64) (Reader, error) {
	r := Reader{file: file, size: size}
	header, err := r.read(0, headerSize)
	if err != nil {
		return r, err
	}
	r.directory, r.buckets = number(header, 0), number(header, 1)
	if number(header, 2) != int64(checksum(header[:2*numberSize])) || r.buckets == 0 || r.directory+r.buckets*spanSize != size {
		return r, ErrDamaged
	}
	return r, nil
}

// Get returns the key's value, or nil if the file lacks the key.
func (r Reader) Get(key string) (value []byte, _ error) {
	err := r.eachIn(bucketOf(key, r.buckets), func(name, span []byte) (err error) {
		if string(name) == key {
			value, err = r.follow(span)
		}
		return err
	})
	return value, err
}

// Check fails if any part of a file's content is damaged.
func Check(content []byte) error {
	r, err := Open(bytes.NewReader(content), int64(len(content)))
	for bucket := int64(0); err == nil && bucket < r.buckets; bucket++ {
		err = r.eachIn(bucket, func(_, span []byte) error {
			_, err := r.follow(span)
			return err
		})
	}
	return err
}

func (r Reader) eachIn(bucket int64, visit func(key, span []byte) error) error {
	span, err := r.read(r.directory+bucket*spanSize, spanSize)
	if err != nil {
		return err
	}
	const keyStart = spanSize + numberSize
	rest, err := r.follow(span)
	for err == nil && len(rest) > 0 {
		if len(rest) < keyStart || number(rest[spanSize:], 0) > int64(len(rest)-keyStart) {
			return ErrDamaged
		}
		end := keyStart + number(rest[spanSize:], 0)
		err, rest = visit(rest[keyStart:end], rest[:spanSize]), rest[end:]
	}
	return err
}

func (r Reader) follow(span []byte) ([]byte, error) {
	content, err := r.read(number(span, 0), number(span, 1))
	if err == nil && int64(checksum(content)) != number(span, 2) {
		return nil, ErrDamaged
	}
	return content, err
}

func (r Reader) read(offset, length int64) ([]byte, error) {
	if offset+length > r.size {
		return nil, ErrDamaged
	}
	content := make([]byte, length)
	if count, err := r.file.ReadAt(content, offset); count < len(content) {
		return nil, errors.Join(ErrDamaged, err)
	}
	return content, nil
}
