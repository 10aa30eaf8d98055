package agents

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/jsontext"
)

const (
	hooksKey = "hooks"
	// switchesKey holds Gemini CLI's switches for hooks.
	switchesKey = "hooksConfig"
	// pinnedNote, in the handler, tells uninstall that the switch is regohook's to take out.
	pinnedNote = "regohook also set hooksConfig.enabled"
)

// placed is one of regohook's handlers, and the nodes from the root down to it.
type placed struct {
	handler

	path []jsontext.Node
}

// isGrouped is true where handlers stand in groups, as Claude Code's do, and not in a file with a version.
func (f File) isGrouped() bool { return f.Name == agent.Codex || f.Name == agent.Gemini }

func (f File) parseDocument(text []byte) (*jsontext.Document, error) {
	if f.Name == agent.Gemini {
		return jsontext.ParseWithComments(text)
	}
	return jsontext.Parse(text)
}

func (f File) ours(d *jsontext.Document) (all []placed) {
	hooks, _ := d.Find(d.Root(), hooksKey)
	list, found := d.Find(d.Root(), hooksKey, f.event)
	if !found {
		return nil
	}
	add := func(path ...jsontext.Node) {
		p := placed{path: append([]jsontext.Node{d.Root(), hooks, list}, path...)}
		_ = json.Unmarshal(d.Raw(path[len(path)-1]), &p.handler) // one with a field of the wrong type is still ours
		if _, ours := p.asClaudes(f.Name); ours {
			all = append(all, p)
		}
	}
	for _, entry := range d.Children(list) {
		if group, grouped := d.Find(entry, hooksKey); !grouped {
			add(entry)
		} else {
			for _, member := range d.Children(group) {
				add(entry, group, member)
			}
		}
	}
	return all
}

func (f File) parseJSON(text []byte) (claudecode.Settings, error) {
	d, err := f.parseDocument(text)
	if err != nil {
		return claudecode.Settings{}, err
	}
	if all := f.ours(d); len(all) > 0 {
		first, _ := all[0].asClaudes(f.Name)
		return settingsWith(first), nil
	}
	return claudecode.Settings{}, nil
}

func (f File) registerJSON(text []byte, want handler) ([]byte, error) {
	d, err := f.parseDocument(text)
	if err != nil {
		return nil, err
	}
	if !f.isGrouped() {
		_, _ = d.Ensure(jsontext.Encode(1), "version") // the root is an object
	}
	if f.Name == agent.Gemini && f.Scope == claudecode.Managed {
		if want.Description, err = f.pinSwitch(d); err != nil {
			return nil, err
		}
	}
	entry := jsontext.Encode(want)
	if f.isGrouped() {
		entry = jsontext.Encode(map[string][]handler{hooksKey: {want}})
	}
	if all := f.ours(d); len(all) == 1 && sameJSON(d.Raw(all[0].path[3]), entry) {
		return d.Bytes(), nil
	}
	f.removeOurs(d)
	list, err := d.Ensure(jsontext.Encode([]json.RawMessage{entry}), hooksKey, f.event)
	if err == nil {
		err = d.Expect(list, hooksKey+"."+f.event, '[')
	}
	if err == nil && len(f.ours(d)) == 0 {
		d.Add(list, "", entry)
	}
	return d.Bytes(), err
}

// pinSwitch keeps a user from turning all hooks off. It returns the note for the handler.
func (f File) pinSwitch(d *jsontext.Document) (note string, err error) {
	if _, found := d.Find(d.Root(), switchesKey, "enabled"); !found || f.pinned(d) {
		note = pinnedNote
	}
	enabled, err := d.Ensure(jsontext.Encode(true), switchesKey, "enabled")
	if err == nil && string(d.Raw(enabled)) != "true" {
		err = fmt.Errorf("line %d: %s.enabled turns every hook off: remove it", d.Line(enabled, 0), switchesKey)
	}
	return note, err
}

func (f File) pinned(d *jsontext.Document) bool {
	return slices.ContainsFunc(f.ours(d), func(p placed) bool { return p.Description == pinnedNote })
}

func (f File) removeOurs(d *jsontext.Document) {
	for all := f.ours(d); len(all) > 0; all = f.ours(d) {
		path := all[0].path
		if len(path) > 4 && len(d.Children(path[4])) == 1 {
			path = path[:4] // a group with no handler is no use, whatever else it holds
		}
		d.Remove(path...)
	}
}

func (f File) unregisterJSON(text []byte) ([]byte, error) {
	d, err := f.parseDocument(text)
	if err != nil || len(f.ours(d)) == 0 {
		return text, err
	}
	pinned := f.pinned(d)
	f.removeOurs(d)
	if enabled, found := d.Find(d.Root(), switchesKey, "enabled"); found && pinned {
		switches, _ := d.Find(d.Root(), switchesKey)
		d.Remove(d.Root(), switches, enabled)
	}
	if rest := strings.Join(strings.Fields(string(d.Bytes())), ""); rest == "{}" || rest == `{"version":1}` {
		return nil, nil
	}
	return d.Bytes(), nil
}

func sameJSON(a, b []byte) bool {
	var first, second any
	return json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil && reflect.DeepEqual(first, second)
}
