package socket

import (
	"encoding/binary"
	"reflect"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// encodeFacts writes each value in the order of its declaration: a scalar as a varint, and a string,
// list, map or struct as its length and then its parts.
func encodeFacts(stated facts.Facts) []byte {
	const usualBytes = 2 << 10
	return appendValue(make([]byte, 0, usualBytes), reflect.ValueOf(stated))
}

func appendValue(text []byte, value reflect.Value) []byte {
	switch value.Kind() {
	case reflect.Bool:
		if value.Bool() {
			return appendNumber(text, 1)
		}
		return appendNumber(text, 0)
	case reflect.Int:
		return appendNumber(text, int(value.Int()))
	case reflect.String:
		return append(appendNumber(text, value.Len()), value.String()...)
	case reflect.Slice:
		text = appendNumber(text, value.Len())
		for i := range value.Len() {
			text = appendValue(text, value.Index(i))
		}
	case reflect.Map:
		text = appendNumber(text, value.Len())
		for entries := value.MapRange(); entries.Next(); {
			text = appendValue(appendValue(text, entries.Key()), entries.Value())
		}
	default:
		text = appendNumber(text, value.NumField())
		for i := range value.NumField() {
			text = appendValue(text, value.Field(i))
		}
	}
	return text
}

func appendNumber(text []byte, number int) []byte { return binary.AppendVarint(text, int64(number)) }

func decodeFacts(text []byte) (stated facts.Facts, err error) {
	reader := factReader{rest: text}
	reader.read(reflect.ValueOf(&stated).Elem())
	if reader.failed || len(reader.rest) > 0 {
		return facts.Facts{}, errMalformed
	}
	return stated, nil
}

// factReader spends memory on what has arrived, never on a length that the sender claims.
type factReader struct {
	rest   []byte
	failed bool
}

func (r *factReader) read(into reflect.Value) {
	number, size := binary.Varint(r.rest)
	isLength := into.Kind() != reflect.Int && into.Kind() != reflect.Bool
	if r.failed || size <= 0 || isLength && (number < 0 || number > int64(len(r.rest)-size)) {
		r.failed = true
		return
	}
	r.rest = r.rest[size:]

	switch into.Kind() {
	case reflect.Bool:
		into.SetBool(number != 0)
	case reflect.Int:
		into.SetInt(number)
	case reflect.String:
		into.SetString(string(r.rest[:number]))
		r.rest = r.rest[number:]
	case reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), 0, 0))
		for i := 0; i < int(number) && !r.failed; i++ {
			into.Grow(1)
			into.SetLen(i + 1)
			r.read(into.Index(i))
		}
	case reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		for ; number > 0 && !r.failed; number-- {
			key, value := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
			r.read(key)
			r.read(value)
			into.SetMapIndex(key, value)
		}
	default:
		r.failed = int(number) != into.NumField()
		for i := range into.NumField() {
			r.read(into.Field(i))
		}
	}
}
