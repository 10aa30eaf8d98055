package socket

import (
	"encoding/json"
	"errors"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

func describedCommand(tb testing.TB) input.Input {
	tb.Helper()
	described, err := input.Build(hook.BashCall("A=1 curl -o 'é x' https://a.invalid | $B", "/home/dev/project"), input.Env{})
	if err != nil {
		tb.Fatal(err)
	}
	return described
}

// Random values reach every field, so a new fact of a kind that the encoding lacks fails here.
func TestEveryFactArrivesAsItWasStated(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 20 {
		value, _ := quick.Value(reflect.TypeFor[facts.Facts](), random)
		stated := value.Interface().(facts.Facts)
		if got, err := decodeFacts(encodeFacts(stated)); err != nil || !reflect.DeepEqual(got, stated) {
			t.Fatalf("%+v arrived as %+v, %v", stated, got, err)
		}
	}
}

func TestPayloadArrivesWhole(t *testing.T) {
	sent := describedCommand(t).Payload
	sent.Fields["new"] = json.RawMessage(`{ "n": 12345678901234567890 }`)
	conn, _ := connOver(nil)
	if err := conn.sendPayload(sent); err != nil {
		t.Fatal(err)
	}
	if got, err := conn.ReceivePayload(); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("%+v arrived as %+v, %v", sent, got, err)
	}
}

func TestDamagedPayloadIsRefused(t *testing.T) {
	for name, fields := range map[string][]string{
		"a name with no value":     {"", "cwd"},
		"a value that is not JSON": {"", "cwd", `"a","b":"c"`},
	} {
		conn, _ := connOver(nil)
		if err := conn.send(fields...); err != nil {
			t.Fatal(err)
		}
		if _, err := conn.ReceivePayload(); !errors.Is(err, errMalformed) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestDescriptionArrivesWhole(t *testing.T) {
	sent := Description{describedCommand(t).Facts, errors.New("too deep")}
	conn, _ := connOver(nil)
	if err := conn.sendDescription(sent); err != nil {
		t.Fatal(err)
	}
	if got, err := conn.ReceiveDescription(); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("%+v arrived as %+v, %v", sent, got, err)
	}
}

func TestDamagedDescriptionIsRefused(t *testing.T) {
	stated := string(encodeFacts(describedCommand(t).Facts))
	damaged := map[string][]string{
		"no facts":                   {""},
		"more after the facts":       {"", stated + "\x00"},
		"facts with one field fewer": {"", string(appendNumber(nil, reflect.TypeFor[facts.Facts]().NumField()-1)) + stated[1:]},
		"a negative length":          {"", stated[:2] + string(appendNumber(nil, -1)) + stated[3:]},
		"a length past the end":      {"", stated[:2] + string(appendNumber(nil, 1<<30)) + stated[3:]},
		"a field too many":           {"", stated, ""},
	}
	for name, fields := range damaged {
		conn, _ := connOver(nil)
		if err := conn.send(fields...); err != nil {
			t.Fatal(err)
		}
		if _, err := conn.ReceiveDescription(); !errors.Is(err, errMalformed) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	for size := range len(stated) {
		if _, err := decodeFacts([]byte(stated[:size])); err == nil {
			t.Errorf("the first %d of %d bytes were taken for facts", size, len(stated))
		}
	}
}

func FuzzDecodeFacts(f *testing.F) {
	f.Add(encodeFacts(facts.New()))
	f.Add(encodeFacts(describedCommand(f).Facts))
	f.Fuzz(func(t *testing.T, text []byte) {
		read, err := decodeFacts(text)
		if err != nil {
			return
		}
		if again, err := decodeFacts(encodeFacts(read)); err != nil || !reflect.DeepEqual(again, read) {
			t.Errorf("%q was read as %+v, and then as %+v, %v", text, read, again, err)
		}
	})
}
