package policy

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/rego"
)

// Tree reads the pack without parsing it, so the pack must keep to the layout that Tree relies on.
func TestPackReadsAlikeAsATreeAndParsed(t *testing.T) {
	source, err := ReadFS("pack", rego.Pack())
	if err != nil {
		t.Fatal(err)
	}
	whole, err := Compile(source, Options{})
	trees, parseErr := source.Parse()
	if err != nil || parseErr != nil {
		t.Fatal(err, parseErr)
	}
	shelf, parsed := Tree("pack", rego.Pack(), nil), newLayout(source.Modules, trees)
	if !parsed.separable || slices.ContainsFunc(whole.source.Modules, func(module Module) bool { return module.Unreached != nil }) {
		t.Error("all of the pack must compile, with no METADATA chain and no `with` that replaces more than input")
	}
	var compare func(path []string)
	compare = func(path []string) {
		want := parsed.places[keyOf("", path)]
		got, err := shelf.place(path)
		if err != nil || (got == nil) != (want == nil) || got != nil && *got != want.place {
			t.Fatalf("%s: got %+v, %v, want %+v: each package needs its own folder, `opa fmt`, and no reference heads", path, got, err, want)
		}
		if names, _ := shelf.names(path); got != nil {
			for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(names, want.names)))) {
				compare(append(slices.Clip(path), name))
			}
		}
	}
	compare(nil)
	if about, err := shelf.summary(); err != nil || !maps.Equal(about.Entries, whole.entries) {
		t.Errorf("got the entry points %v, %v, want %v", about.Entries, err, whole.entries)
	}
	if data, _, err := shelf.data(nil); err != nil || !reflect.DeepEqual(data, source.Data) {
		t.Errorf("the pack's data must be in files named data.json: %v", err)
	}
}

type recordingFS struct {
	fs.FS

	opened *[]string
}

func (r recordingFS) Open(name string) (fs.File, error) {
	*r.opened = append(*r.opened, name)
	return r.FS.Open(name)
}

func TestATreeIsReadOnlyAsFarAsItIsReached(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	var opened []string
	files := recordingFS{opened: &opened, FS: fstest.MapFS{
		"claude/stop/decision/p.rego": file("package claude.stop.decision\ndeny contains data.near.x if input.n\nwarn contains data.words.b"),
		"near/p.rego":                 file("package near\nx := data.far.x + data.far.y +"),
		"far/p.rego":                  file("package far\nx := 1"),
		"far/data.json":               file("{"),
		"words/data.json":             file(`{"a": "own", "b": "own"}`),
	}}
	lazy, err := Open("test", Tree("test", files, map[string]any{"words": map[string]any{"b": "more"}}), Options{})
	if err != nil {
		t.Fatal(err)
	}
	got, err := lazy.Value(t.Context(), ast.NewObject(), "claude", "stop", "decision")
	if string(got) != `{"deny":[],"warn":["more"]}` || err != nil || strings.Contains(fmt.Sprint(opened), "far/") {
		t.Errorf("got %s, %v, from %s", got, err, opened)
	}
}

func TestPreparedDataIsReadOnlyAsFarAsItIsReached(t *testing.T) {
	hosts := map[string]any{}
	for i := range 5000 {
		hosts[fmt.Sprint("host", i)] = map[string]any{"owner": fmt.Sprint("team", i)}
	}
	source := sourceOf(ruleSets+"deny contains data.acme.hosts[input.host].owner", "package other\nx := 1 #"+strings.Repeat("-", 5000))
	source.Data = map[string]any{"acme": map[string]any{"hosts": hosts, "blob": strings.Repeat("x", 5000)}}
	whole, err := Compile(source, Options{})
	if err != nil {
		t.Fatal(err)
	}
	lazy, read := openPrepared(t, whole)
	got, err := lazy.Value(t.Context(), ast.MustParseTerm(`{"host": "host42"}`).Value, "claude", "pretooluse", "decision", "deny")
	if string(got) != `["team42"]` || err != nil || *read > 1000 {
		t.Errorf("got %s, %v, from %d bytes", got, err, *read)
	}
	if !lazy.Mentions("input.host") || lazy.Mentions("input.user") {
		t.Error("Mentions does not go by the policy's text")
	}
}

func TestPreparedDataIsTheSameAtEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := []string{"a", "0", "1", "", `"] ["`, "a/b", "\x00", "é"}
	var document func(depth int) any
	document = func(depth int) any {
		switch kind := random.IntN(10); {
		case depth == 0 || kind == 0:
			return []any{nil, false, json.Number("12345678901234567890"), strings.Repeat("<", 99), map[string]any{}}[random.IntN(5)]
		case kind == 1:
			return []any{document(depth - 1), document(0)}
		default:
			return map[string]any{keys[random.IntN(len(keys))]: document(depth - 1), "a": document(depth - 1)}
		}
	}
	source := sourceOf(ruleSets + `deny contains "x"`)
	source.Data = map[string]any{"a": document(splitDepth + 2), "0": document(splitDepth + 2)}
	whole, err := Compile(source, Options{})
	if err != nil {
		t.Fatal(err)
	}
	lazy, _ := openPrepared(t, whole)
	for range 2000 {
		var path []string
		for range 1 + random.IntN(splitDepth+3) {
			path = append(path, keys[max(0, random.IntN(4*len(keys))-3*len(keys))])
		}
		var want json.RawMessage
		if value, found := member(source.Data, path); found {
			want = util.MustMarshalJSON(value)
		}
		if got, err := lazy.Value(t.Context(), ast.NewObject(), path...); err != nil || string(got) != string(want) || lazy.Defines(path...) != (want != nil) {
			t.Fatalf("%q: got %s, %v, want %s", path, got, err, want)
		}
	}
}
