package claudecode

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	byteOrderMark = "\uFEFF"
	whitespace    = " \t\r\n"
)

// document is the text of a JSON object. An edit splices that text, so that all else keeps its
// bytes, and removing what was added gives back the original.
type document struct {
	text string
	// indent and newline are the file's own. A file on one line has neither.
	indent, newline string
}

// node is where a value stands in the text. A member starts at its key.
type node struct {
	key               string
	start, value, end int
}

func parseDocument(text []byte) (*document, error) {
	d := &document{text: string(text), indent: "  ", newline: "\n"}
	if strings.Contains(d.text, "\r\n") {
		d.newline = "\r\n"
	}
	body := strings.TrimPrefix(d.text, byteOrderMark)
	if strings.Trim(body, whitespace) == "" {
		d.text = "{}" + d.newline
		return d, nil
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(body), new(json.RawMessage)); errors.As(err, &syntax) {
		before := strings.TrimRight(body[:syntax.Offset], whitespace)
		return nil, fmt.Errorf("line %d: not valid JSON (%w): settings are UTF-8, with no comments or trailing commas",
			1+strings.Count(before, "\n"), err)
	}
	root := d.root()
	if err := d.expect(root, "the file", '{'); err != nil {
		return nil, err
	}
	if members := d.children(root); len(members) > 0 {
		if gap := d.gapBefore(members[0]); strings.Contains(gap, "\n") {
			d.indent = gap[strings.LastIndex(gap, "\n")+1:]
		} else {
			d.indent, d.newline = "", ""
		}
	}
	return d, nil
}

func (d *document) root() node {
	start := len(d.text) - len(strings.TrimLeft(d.text, byteOrderMark+whitespace))
	return node{start: start, value: start, end: len(strings.TrimRight(d.text, whitespace))}
}

func (d *document) raw(n node) []byte { return []byte(d.text[n.value:n.end]) }

func (d *document) line(offset int) int { return 1 + strings.Count(d.text[:offset], "\n") }

func (d *document) expect(n node, name string, opening byte) error {
	if d.text[n.value] == opening {
		return nil
	}
	kind := map[byte]string{'{': "an object, in {}", '[': "a list, in []"}[opening]
	return fmt.Errorf("line %d: %s must be %s", d.line(n.value), name, kind)
}

// children lists the members of an object or the items of a list. Any other value has none.
func (d *document) children(parent node) []node {
	decoder := json.NewDecoder(strings.NewReader(d.text[parent.value:parent.end]))
	// The text is known to be valid, so the decoder cannot fail.
	opening, _ := decoder.Token()
	offset := func() int { return parent.value + int(decoder.InputOffset()) }
	var children []node
	for _, nested := opening.(json.Delim); nested && decoder.More(); {
		child := node{start: len(d.text) - len(strings.TrimLeft(d.text[offset():], ","+whitespace))}
		if opening == json.Delim('{') {
			key, _ := decoder.Token()
			child.key, _ = key.(string)
		}
		var value json.RawMessage
		_ = decoder.Decode(&value)
		child.value, child.end = offset()-len(value), offset()
		children = append(children, child)
	}
	return children
}

// find follows keys from a node. Of two members with one key it takes the last, as the client does.
func (d *document) find(from node, keys ...string) (node, bool) {
	for _, key := range keys {
		members := d.children(from)
		slices.Reverse(members)
		at := slices.IndexFunc(members, func(member node) bool { return member.key == key })
		if at < 0 {
			return node{}, false
		}
		from = members[at]
	}
	return from, true
}

func (d *document) gapBefore(n node) string {
	return d.text[len(strings.TrimRight(d.text[:n.start], whitespace)):n.start]
}

// add appends a member to an object or, with an empty key, an item to a list.
func (d *document) add(parent node, key string, value json.RawMessage) {
	from, to := parent.value+1, parent.end-1
	line := d.text[strings.LastIndex(d.text[:from], "\n")+1 : from]
	margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	comma, gap, closing := "", d.newline+margin+d.indent, d.newline+margin
	if d.newline == "" {
		gap, closing = "", ""
	}
	if children := d.children(parent); len(children) > 0 {
		last := children[len(children)-1]
		from, to, comma, gap, closing = last.end, last.end, ",", d.gapBefore(last), ""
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
		text = string(encode(key)) + colon + text
	}
	d.text = d.text[:from] + comma + gap + text + closing + d.text[to:]
}

// remove takes the innermost node of a path out, and with it each ancestor that it would leave
// empty. The path runs from the root, which stays.
func (d *document) remove(path ...node) {
	parent, child := path[len(path)-2], path[len(path)-1]
	siblings := d.children(parent)
	from, to := parent.value+1, parent.end-1
	switch at := slices.Index(siblings, child); {
	case at > 0:
		from, to = siblings[at-1].end, child.end
	case len(siblings) > 1:
		from, to = child.start, siblings[1].start
	case len(path) > 2:
		d.remove(path[:len(path)-1]...)
		return
	}
	d.text = d.text[:from] + d.text[to:]
}

// encode is for the package's own types, which always marshal.
func encode[T any](value T) json.RawMessage {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes())
}
