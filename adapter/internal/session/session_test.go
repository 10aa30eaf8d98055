package session

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestASecondPassTakesThePlaceOfTheFirst(t *testing.T) {
	var state State
	for _, step := range []struct {
		call  string
		names []string
		want  map[string]int
	}{
		{"a", []string{"x", "y"}, map[string]int{"x": 1, "y": 1}},
		{"b", []string{"x"}, map[string]int{"x": 2, "y": 1}},
		{"a", []string{"x"}, map[string]int{"x": 2}},
		{"b", nil, map[string]int{"x": 1}},
		{"", []string{"x"}, map[string]int{"x": 2}},
		{"", []string{"x"}, map[string]int{"x": 3}},
	} {
		if err := state.Count(step.call, step.names); err != nil || !maps.Equal(state.Marks, step.want) {
			t.Fatalf("after %+v: %v, %v", step, state.Marks, err)
		}
	}
}

func TestMarksPastTheLimitAreRefusedWhole(t *testing.T) {
	var state State
	for i := range maxMarks {
		if err := state.Count(fmt.Sprint(i), []string{fmt.Sprint(i)}); err != nil {
			t.Fatal(err)
		}
	}
	if state.Count("more", []string{"0", "more"}) == nil || state.Marks["0"] != 1 || len(state.Recent) > maxRecent {
		t.Errorf("%d marks and %d recent calls", len(state.Marks), len(state.Recent))
	}
	if new(State).Count("", []string{strings.Repeat("x", maxMarkBytes+1)}) == nil {
		t.Error("a long name was kept")
	}
}

func TestTheListOfFilesKeepsTheLatest(t *testing.T) {
	folder := Folder{path: t.TempDir()}
	name := func(i int) string { return fmt.Sprintf("/project/%0100d", i) }
	for i := range 6000 {
		folder.NoteFiles(t.Context(), []string{name(i)}, nil)
	}
	folder.NoteFiles(t.Context(), []string{"/projects/other"}, []string{"/project", "/else"})
	read, made := folder.Files([]string{name(0), name(5000), "/project/new"})
	info, err := os.Stat(filepath.Join(folder.path, filesName))
	if err != nil || info.Size() > maxFilesBytes || !slices.Equal(read, []string{name(5000)}) || !slices.Equal(made, []string{"/project"}) {
		t.Errorf("read %q, made %q, %v", read, made, err)
	}
}

// Whatever the files hold, a later call can be counted and its file is found.
func FuzzFolder(f *testing.F) {
	f.Add(`{"version":1,"marks":{"x":2},"recent":[{"call":"a","marks":["x","gone"]}],"asks":[{"tool_use":"t"}]}`, "\x00r/a\x00m/b\x00")
	f.Add(`{"version":1,"marks":null,"recent":[null]}`, "r/cut sho")
	f.Add(`{"version":1,"ma`, "\x00\x00r\x00")
	f.Fuzz(func(t *testing.T, state, files string) {
		folder := Folder{path: t.TempDir()}
		for name, text := range map[string]string{stateName: state, filesName: files} {
			if err := os.WriteFile(filepath.Join(folder.path, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		err := folder.Change(t.Context(), func(state *State) error { return state.Count("a", []string{"later mark"}) })
		folder.NoteFiles(t.Context(), []string{"/later/file"}, nil)
		if read, _ := folder.Files([]string{"/later"}); !slices.Contains(read, "/later/file") || err == nil && !folder.Read().HasCounted("a") {
			t.Errorf("got %q and %+v", read, folder.Read())
		}
	})
}
