// Package jsontext edits a JSON settings file in place, so that it stays as its owner wrote it.
package jsontext

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	byteOrderMark = "\uFEFF"
	whitespace    = " \t\r\n"
)

// Document is the text of a JSON object. An edit splices that text, so that all else keeps its
// bytes, and removing what was added gives back the original.
type Document struct {
	// saved is the file, and text the same with blanks in place of its comments.
	saved, text string
	// indent and newline are the file's own. A file on one line has neither.
	indent, newline string
}

// Node is where a value stands in the text. A member starts at its key.
type Node struct {
	Key               string
	start, value, end int
}

// Parse reads strict JSON. An empty text is an empty object.
func Parse(text []byte) (*Document, error) {
	return parse(string(text), string(text), "comments or trailing commas")
}

// ParseWithComments is Parse for a file that may hold // and /* */.
func ParseWithComments(text []byte) (*Document, error) {
	blanked := regexp.MustCompile(`"(?:[^"\\]|\\.)*"|//[^\r\n]*|/\*(?s:.*?)\*/`).ReplaceAllFunc(text, func(token []byte) []byte {
		if token[0] == '"' {
			return token
		}
		token = slices.Clone(token)
		for i := range token {
			if token[i] != '\r' && token[i] != '\n' {
				token[i] = ' '
			}
		}
		return token
	})
	return parse(string(text), string(blanked), "trailing commas")
}

func parse(saved, text, forbidden string) (*Document, error) {
	d := &Document{saved: saved, text: text, indent: "  ", newline: "\n"}
	if strings.Contains(d.text, "\r\n") {
		d.newline = "\r\n"
	}
	body := strings.TrimPrefix(d.text, byteOrderMark)
	if strings.Trim(body, whitespace) == "" {
		if d.saved == d.text {
			d.saved, d.text = "", ""
		}
		d.splice(0, 0, "{}"+d.newline)
		return d, nil
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(body), new(json.RawMessage)); errors.As(err, &syntax) {
		before := strings.TrimRight(body[:syntax.Offset], whitespace)
		return nil, fmt.Errorf("line %d: not valid JSON (%w): settings are UTF-8, with no %s",
			1+strings.Count(before, "\n"), err, forbidden)
	}
	root := d.Root()
	if err := d.Expect(root, "the file", '{'); err != nil {
		return nil, err
	}
	if members := d.Children(root); len(members) > 0 {
		if gap := d.gapBefore(members[0]); strings.Contains(gap, "\n") {
			d.indent = gap[strings.LastIndex(gap, "\n")+1:]
		} else {
			d.indent, d.newline = "", ""
		}
	}
	return d, nil
}

// Bytes is the file with the edits so far.
func (d *Document) Bytes() []byte { return []byte(d.saved) }

// splice makes every Node that was found before it stale.
func (d *Document) splice(from, to int, text string) {
	d.saved, d.text = d.saved[:from]+text+d.saved[to:], d.text[:from]+text+d.text[to:]
}

// Root is the whole object.
func (d *Document) Root() Node {
	start := len(d.text) - len(strings.TrimLeft(d.text, byteOrderMark+whitespace))
	return Node{start: start, value: start, end: len(strings.TrimRight(d.text, whitespace))}
}

// Raw is the JSON of a value.
func (d *Document) Raw(n Node) []byte { return []byte(d.text[n.value:n.end]) }

// Line is the line that lies offset bytes into a value.
func (d *Document) Line(n Node, offset int) int {
	return 1 + strings.Count(d.text[:n.value+offset], "\n")
}

// Expect fails unless the value opens with the bracket.
func (d *Document) Expect(n Node, name string, opening byte) error {
	if d.text[n.value] == opening {
		return nil
	}
	kind := map[byte]string{'{': "an object, in {}", '[': "a list, in []"}[opening]
	return fmt.Errorf("line %d: %s must be %s", d.Line(n, 0), name, kind)
}

// Children lists the members of an object or the items of a list. Any other value has none.
func (d *Document) Children(parent Node) []Node {
	decoder := json.NewDecoder(strings.NewReader(d.text[parent.value:parent.end]))
	// The text is known to be valid, so the decoder cannot fail.
	opening, _ := decoder.Token()
	offset := func() int { return parent.value + int(decoder.InputOffset()) }
	var children []Node
	for _, nested := opening.(json.Delim); nested && decoder.More(); {
		child := Node{start: len(d.text) - len(strings.TrimLeft(d.text[offset():], ","+whitespace))}
		if opening == json.Delim('{') {
			key, _ := decoder.Token()
			child.Key, _ = key.(string)
		}
		var value json.RawMessage
		_ = decoder.Decode(&value)
		child.value, child.end = offset()-len(value), offset()
		children = append(children, child)
	}
	return children
}

// Find follows keys from a node. Of two members with one key it takes the last, as Claude Code does.
func (d *Document) Find(from Node, keys ...string) (Node, bool) {
	for _, key := range keys {
		members := d.Children(from)
		slices.Reverse(members)
		at := slices.IndexFunc(members, func(member Node) bool { return member.Key == key })
		if at < 0 {
			return Node{}, false
		}
		from = members[at]
	}
	return from, true
}

// gapBefore is the blank space before a node, from the end of the line above.
func (d *Document) gapBefore(n Node) string {
	gap := d.text[len(strings.TrimRight(d.text[:n.start], whitespace)):n.start]
	return gap[max(0, strings.LastIndex(gap, cmp.Or(d.newline, "\n"))):]
}

// Add appends a member to an object or, with an empty key, an item to a list.
func (d *Document) Add(parent Node, key string, value json.RawMessage) {
	from, to := parent.value+1, parent.end-1
	line := d.text[strings.LastIndex(d.text[:from], "\n")+1 : from]
	margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	comma, gap, closing := "", d.newline+margin+d.indent, d.newline+margin
	if d.newline == "" {
		gap, closing = "", ""
	}
	if children := d.Children(parent); len(children) > 0 {
		last := children[len(children)-1]
		from, to, comma, gap, closing = last.end, last.end, ",", d.gapBefore(last), ""
	} else if d.hasComment(from, to) {
		to, closing = from, "" // a comment stays
	}

	var rendered bytes.Buffer
	colon := ":"
	if at := strings.LastIndex(gap, "\n"); at >= 0 {
		colon, _ = ": ", json.Indent(&rendered, value, gap[at+1:], d.indent)
	} else {
		rendered.Write(value)
	}
	text := strings.ReplaceAll(rendered.String(), "\n", cmp.Or(d.newline, "\n"))
	if key != "" {
		text = string(Encode(key)) + colon + text
	}
	d.splice(from, to, comma+gap+text+closing)
}

// Remove takes the innermost node of a path out, and with it each ancestor that it would leave
// empty. The path runs from the root, which stays.
func (d *Document) Remove(path ...Node) {
	parent, child := path[len(path)-2], path[len(path)-1]
	siblings := d.Children(parent)
	from, to := parent.value+1, parent.end-1
	switch at := slices.Index(siblings, child); {
	case at > 0:
		from, to = siblings[at-1].end, child.end
	case len(siblings) > 1:
		from, to = child.start, siblings[1].start
	case len(path) > 2 && !d.hasComment(from, child.start) && !d.hasComment(child.end, to):
		d.Remove(path[:len(path)-1]...)
		return
	}
	if !d.hasComment(from, child.start) && !d.hasComment(child.end, to) {
		d.splice(from, to, "")
		return
	}
	// The comments stay, so the comma is taken out by itself.
	start := child.start - len(d.gapBefore(child))
	if d.hasComment(start, child.start) {
		start = child.start
	}
	if comma := strings.IndexByte(d.text[child.end:to], ','); comma >= 0 {
		d.splice(child.end+comma, child.end+comma+1, "")
	}
	d.splice(start, child.end, "")
	if comma := strings.IndexByte(d.text[from:max(from, start)], ','); comma >= 0 {
		d.splice(from+comma, from+comma+1, "")
	}
}

func (d *Document) hasComment(from, to int) bool { return d.saved[from:to] != d.text[from:to] }

// Ensure returns the member at the keys. If there is none, it adds one with the value, and the
// objects that lead to it.
func (d *Document) Ensure(value json.RawMessage, keys ...string) (Node, error) {
	for depth, key := range keys {
		parent, _ := d.Find(d.Root(), keys[:depth]...)
		if err := d.Expect(parent, strings.Join(keys[:depth], "."), '{'); err != nil {
			return Node{}, err
		}
		if _, found := d.Find(parent, key); !found {
			for _, inner := range slices.Backward(keys[depth+1:]) {
				value = Encode(map[string]json.RawMessage{inner: value})
			}
			d.Add(parent, key, value)
			break
		}
	}
	member, _ := d.Find(d.Root(), keys...)
	return member, nil
}

// Encode is for regohook's own types, which always marshal.
func Encode[T any](value T) json.RawMessage {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes())
}
