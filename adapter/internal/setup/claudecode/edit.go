package claudecode

import (
	"encoding/json"
	"reflect"
	"slices"
)

const hooksKey = "hooks"

// Register returns the text of a settings file in which the registration is regohook's only one.
func Register(text []byte, registration Registration) ([]byte, error) {
	d, err := parseDocument(text)
	if err != nil {
		return nil, err
	}
	for _, event := range registration.Events {
		if err := d.ensure(event, registration.group(event)); err != nil {
			return nil, err
		}
	}
	d.removeOurs(registration)
	return []byte(d.text), nil
}

// Unregister returns the text of a settings file without regohook's handlers.
func Unregister(text []byte) ([]byte, error) {
	d, err := parseDocument(text)
	if err != nil {
		return nil, err
	}
	if !d.removeOurs(Registration{}) {
		return text, nil
	}
	return []byte(d.text), nil
}

func (d *document) ensure(event string, want Group) error {
	hooks, found := d.find(d.root(), hooksKey)
	if !found {
		d.add(d.root(), hooksKey, encode(map[string][]Group{event: {want}}))
		return nil
	}
	if err := d.expect(hooks, hooksKey, '{'); err != nil {
		return err
	}
	groups, found := d.find(hooks, event)
	if !found {
		d.add(hooks, event, encode([]Group{want}))
		return nil
	}
	if err := d.expect(groups, hooksKey+"."+event, '['); err != nil {
		return err
	}
	if !slices.ContainsFunc(d.ours(), func(p placed) bool { return p.event == groups && p.serves(want) }) {
		d.add(groups, "", encode(want))
	}
	return nil
}

// placed is one of regohook's handlers, with the nodes that lead to it.
type placed struct {
	Handler

	matchesAll                      bool
	hooks, event, group, list, self node
}

func (p placed) serves(want Group) bool {
	return p.matchesAll && reflect.DeepEqual(p.Handler, want.Hooks[0])
}

func (d *document) ours() []placed {
	hooks, found := d.find(d.root(), hooksKey)
	if !found {
		return nil
	}
	var all []placed
	for _, event := range d.children(hooks) {
		for _, group := range d.children(event) {
			list, found := d.find(group, hooksKey)
			if !found {
				continue
			}
			var parsed Group
			_ = json.Unmarshal(d.raw(group), &parsed) // only the matcher is needed
			for _, self := range d.children(list) {
				p := placed{matchesAll: parsed.MatchesAll(), hooks: hooks, event: event, group: group, list: list, self: self}
				if err := json.Unmarshal(d.raw(self), &p.Handler); p.Ours() {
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
func (d *document) removeOurs(keep Registration) bool {
	for removed := false; ; removed = true {
		served, all := map[node]bool{}, d.ours()
		at := slices.IndexFunc(all, func(p placed) bool {
			if served[p.event] || !slices.Contains(keep.Events, p.event.key) || !p.serves(keep.group(p.event.key)) {
				return true
			}
			served[p.event] = true
			return false
		})
		if at < 0 {
			return removed
		}
		if p := all[at]; len(d.children(p.list)) > 1 {
			d.remove(p.list, p.self)
		} else {
			d.remove(d.root(), p.hooks, p.event, p.group)
		}
	}
}
