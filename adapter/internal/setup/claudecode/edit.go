package claudecode

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
)

const hooksKey = "hooks"

// Register returns the text of a settings file in which the registration is regohook's only one.
func Register(text []byte, registration Registration) ([]byte, error) {
	d, err := jsontext.Parse(text)
	if err != nil {
		return nil, err
	}
	for _, event := range registration.Events {
		if err := ensure(d, event, registration.group(event)); err != nil {
			return nil, err
		}
	}
	removeOurs(d, registration)
	return d.Bytes(), nil
}

// Unregister returns the text of a settings file without regohook's handlers.
func Unregister(text []byte) ([]byte, error) {
	d, err := jsontext.Parse(text)
	if err != nil {
		return nil, err
	}
	if !removeOurs(d, Registration{}) {
		return text, nil
	}
	return d.Bytes(), nil
}

func ensure(d *jsontext.Document, event string, want Group) error {
	groups, err := d.Ensure(jsontext.Encode([]Group{want}), hooksKey, event)
	if err != nil {
		return err
	}
	if err := d.Expect(groups, hooksKey+"."+event, '['); err != nil {
		return err
	}
	if !slices.ContainsFunc(ours(d), func(p placed) bool { return p.event == groups && p.serves(want) }) {
		d.Add(groups, "", jsontext.Encode(want))
	}
	return nil
}

// placed is one of regohook's handlers, with the nodes that lead to it.
type placed struct {
	Handler

	matchesAll                      bool
	hooks, event, group, list, self jsontext.Node
}

func (p placed) serves(want Group) bool {
	return p.matchesAll && reflect.DeepEqual(p.Handler, want.Hooks[0])
}

func ours(d *jsontext.Document) []placed {
	hooks, found := d.Find(d.Root(), hooksKey)
	if !found {
		return nil
	}
	var all []placed
	for _, event := range d.Children(hooks) {
		for _, group := range d.Children(event) {
			list, found := d.Find(group, hooksKey)
			if !found {
				continue
			}
			var parsed Group
			_ = json.Unmarshal(d.Raw(group), &parsed) // only the matcher is needed
			for _, self := range d.Children(list) {
				p := placed{matchesAll: parsed.MatchesAll(), hooks: hooks, event: event, group: group, list: list, self: self}
				if err := json.Unmarshal(d.Raw(self), &p.Handler); p.Ours() {
					// One with a field of the wrong type is still ours, and is replaced.
					p.matchesAll = p.matchesAll && err == nil
					all = append(all, p)
				}
			}
		}
	}
	return all
}

// removeOurs removes each of our handlers but the first that serves each event to keep,
// and reports whether there were any.
func removeOurs(d *jsontext.Document, keep Registration) bool {
	for removed := false; ; removed = true {
		served, all := map[jsontext.Node]bool{}, ours(d)
		at := slices.IndexFunc(all, func(p placed) bool {
			if served[p.event] || !slices.Contains(keep.Events, p.event.Key) || !p.serves(keep.group(p.event.Key)) {
				return true
			}
			served[p.event] = true
			return false
		})
		if at < 0 {
			return removed
		}
		if p := all[at]; len(d.Children(p.list)) > 1 {
			d.Remove(p.list, p.self)
		} else {
			d.Remove(d.Root(), p.hooks, p.event, p.group)
		}
	}
}
