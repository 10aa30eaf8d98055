package audit

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"
)

// fill sets every field that it can reach, so that one added later is covered too.
func fill(value reflect.Value, text string) {
	switch value.Interface().(type) {
	case time.Time:
		value.Set(reflect.ValueOf(time.Date(2027, 3, 1, 8, 30, 0, 1200, time.UTC)))
		return
	case json.RawMessage:
		value.SetBytes([]byte(`{"a":[1]}`))
		return
	}
	switch value.Kind() {
	case reflect.String:
		value.SetString(text)
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Struct:
		for field, member := range value.Fields() {
			fill(member, text+field.Name)
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		fill(value.Index(1), text)
	case reflect.Map:
		value.Set(reflect.MakeMap(value.Type()))
		member := reflect.New(value.Type().Elem()).Elem()
		value.SetMapIndex(reflect.ValueOf(""), member)
		fill(member, text)
		value.SetMapIndex(reflect.ValueOf(text), member)
	default:
		value.SetInt(7)
	}
}

func TestALineIsWhatTheJSONPackageWrites(t *testing.T) {
	events := []Event{{Labels: map[string]string{}, Custom: Custom{Rules: []string{}}}, {}, {}}
	fill(reflect.ValueOf(&events[1]).Elem(), "plain")
	fill(reflect.ValueOf(&events[2]).Elem(), "\"\\\n\x00é\xff")
	for _, event := range events {
		if want, err := json.Marshal(event); err != nil || string(event.line()) != string(want)+"\n" {
			t.Errorf("%v\n got %s\nwant %s", err, event.line(), want)
		}
	}
}
