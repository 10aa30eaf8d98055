package facts

import "reflect"

// Fill makes every nil list and map below value an empty one, so that none is null in JSON. It
// serves facts that were just stated, and those stored before a field existed.
func Fill[T any](value *T) { fill(reflect.ValueOf(value).Elem()) }

func fill(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		for i := range value.NumField() {
			fill(value.Field(i))
		}
	case kind == reflect.Map && value.IsNil():
		value.Set(reflect.MakeMap(value.Type()))
	case kind == reflect.Slice && value.IsNil():
		value.Set(reflect.MakeSlice(value.Type(), 0, 0))
	case kind == reflect.Slice && value.Type().Elem().Kind() == reflect.Struct:
		for i := range value.Len() {
			fill(value.Index(i))
		}
	}
}
