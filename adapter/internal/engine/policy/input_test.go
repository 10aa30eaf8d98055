package policy

import (
	"bytes"
	"encoding/json"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Random facts fill every field, so a new one of a kind that termOf lacks fails here.
func TestInputIsWhatOPAWouldMakeOfItsJSON(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	payload := hook.BashCall("ls <a>", "/p").With("facts", []byte(`{"complete": true}`)).With("n", []byte("1.50"))
	for range 200 {
		generated, _ := quick.Value(reflect.TypeFor[facts.Facts](), random)
		stated := generated.Interface().(facts.Facts)
		stated.Home, stated.Labels = "/home/caf\xe9\xe9", map[string]string{"\xff": "a\x00\u2028"}
		facts.Fill(&stated)

		factsText, factsErr := json.Marshal(stated)
		text, textErr := payload.With("facts", factsText).MarshalJSON()
		want, wantErr := ast.ValueFromReader(bytes.NewReader(text))
		got, err := InputValue(payload, stated)
		if factsErr != nil || textErr != nil || wantErr != nil || err != nil {
			t.Fatal(factsErr, textErr, wantErr, err)
		}
		if got.Compare(want) != 0 || got.Hash() != want.Hash() {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	}
}
