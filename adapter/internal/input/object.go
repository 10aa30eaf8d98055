package input

import "encoding/json"

// object is a JSON object whose members are decoded on demand, by their exact names.
type object map[string]json.RawMessage

// text returns a member that is a string, or "".
func (o object) text(name string) string {
	var text string
	_ = json.Unmarshal(o[name], &text)
	return text
}

// object returns a member that is an object, or nil.
func (o object) object(name string) object {
	var member object
	_ = json.Unmarshal(o[name], &member)
	return member
}

// number returns a member that is a whole number, or 0.
func (o object) number(name string) int {
	var number int32
	_ = json.Unmarshal(o[name], &number)
	return int(number)
}
