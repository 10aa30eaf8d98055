package datafile

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/util"
)

func samples() []string {
	return []string{
		"", "# nothing\n", "a: 1\na: 2", "a: 1\n---\nb: 2", "a: 1\n---\n[", "a: [1, 1.5, 0x10, 012, 1e3, 18446744073709551615, ~, true, on]",
		"when: 2027-03-01\nat: 2027-03-01T10:00:00Z\n2027-03-01: x", "1: a\n0x10: b\n1.5: c\ntrue: d", "~: a", "[a]: b", "a: .nan",
		"base: &b {x: 1, y: 2}\nmore: &m {y: 3, z: 4}\nuse: {x: 0, <<: [*b, *m]}\nagain: {<<: *m, <<: *b}", "a: {<<: 1}", "a: &a [*a]",
		"a: !!binary aGk=\nb: !!str 1\nc: |\n  text\n", "a:\n\t- b", `{"a": 12345678901234567890123}`,
	}
}

func agreesWithOPA(t *testing.T, text string) {
	t.Helper()
	var got, want any
	converted, err := ToJSON("data.yaml", []byte(text))
	if err == nil {
		err = util.UnmarshalJSON(converted, &got)
	}
	if wantErr := util.Unmarshal([]byte(text), &want); (err == nil) != (wantErr == nil) || !reflect.DeepEqual(got, want) {
		t.Errorf("%q: got %v, %v, and OPA %v, %v", text, got, err, want, wantErr)
	}
}

func TestYAMLMeansWhatItDoesToOPA(t *testing.T) {
	for _, text := range samples() {
		agreesWithOPA(t, text)
	}
}

func FuzzToJSON(f *testing.F) {
	for _, text := range samples() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"data.json", "data.yaml"} {
			if converted, err := ToJSON(name, []byte(text)); err == nil && util.UnmarshalJSON(converted, new(any)) != nil {
				t.Errorf("%s gives %q", name, converted)
			}
		}
	})
}

// At the square of its size, this mapping would take over a billion comparisons.
func TestALargeMappingIsRead(t *testing.T) {
	var text strings.Builder
	for i := range 50_000 {
		fmt.Fprintf(&text, "host%06d: x\n", i)
	}
	if converted, err := ToJSON("data.yaml", []byte(text.String())); err != nil || strings.Count(string(converted), `"x"`) != 50_000 {
		t.Errorf("got %d bytes, %v", len(converted), err)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x]\n"
	for i := range 20 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	for name, test := range map[string][2]string{"a.json": {"{\n// why\n}", "line 2: "}, "b.json": {"", "line 1: "}, "a.yaml": {bomb, "aliases stand for over"}} {
		if _, err := ToJSON(name, []byte(test[0])); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
