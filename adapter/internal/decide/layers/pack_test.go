package layers

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/loader"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/keyfile"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// The hook's way, on demand from the embedded pack or a prepared bundle, must give what stock OPA gives from the
// files, for every call that the pack's own tests name.
func TestOnDemandAgreesWithStockOPA(t *testing.T) {
	const settings = `{"rules": {"git": "deny", "secrets.read": "shadow"}, "protected_paths": ["**/build/**"], "denied_hosts": ["*.example"]}`
	for name, settings := range map[string]config.Document{"defaults": nil, "settings": config.Document(settings)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			stock, payloads := stockPack(t, settings)
			source, err := PackSource(settings)
			if err != nil {
				t.Fatal(err)
			}
			prepared := prepare(t, source)
			hookOptions := Options{Use: OneCall, Config: config.Config{Section: config.Section{Settings: settings}}}
			var tuned []*policy.Policy
			objections := 0
			for i, payload := range payloads {
				if i%20 == 0 { // packages then load in many orders, without every call paying for it
					pack, packErr := hookOptions.loadPack(t.Context(), nil, policy.Options{})
					bundle, err := policy.Open("bundle", policy.Prepared(prepared.Get), policy.Options{})
					if err != nil || packErr != nil {
						t.Fatal(err, packErr)
					}
					if tuned = []*policy.Policy{pack.evaluator.(*policy.Policy)}; i%100 == 0 { // the shelves share the loader
						tuned = append(tuned, bundle)
					}
				}
				described, _ := input.Build(payload, input.Env{Home: "/home/dev", Branch: "main"})
				value, err := policy.InputValue(described.Payload, described.Facts)
				if err != nil {
					t.Fatal(err)
				}
				event := payload.Event().Package()
				want := stock(event, value)
				for _, each := range tuned {
					var got map[string]any
					text, err := each.Value(t.Context(), value, "claude", event, "decision")
					if err == nil && text != nil {
						err = util.UnmarshalJSON(text, &got)
					}
					if err != nil || !reflect.DeepEqual(got, want) {
						t.Fatalf("%s: %s\n got %v, %v\nwant %v", each.Name(), payload.Fields["tool_input"], got, err, want)
					}
				}
				if denials, _ := want["deny"].([]any); len(denials) > 0 {
					objections++
				}
			}
			if objections < 50 || objections == len(payloads) {
				t.Errorf("%d of %d calls were denied, which is no mix", objections, len(payloads))
			}
		})
	}
}

func prepare(t *testing.T, source policy.Source) keyfile.Reader {
	t.Helper()
	whole, err := policy.Compile(source, policy.Options{})
	if err != nil {
		t.Fatal(err)
	}
	content, err := whole.Prepare(nil)
	file, openErr := keyfile.Open(bytes.NewReader(content), int64(len(content)))
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	return file
}

// stockPack loads the pack with OPA's own loader, and returns its evaluator and its fixtures' payloads.
func stockPack(t *testing.T, settings config.Document) (func(event string, input ast.Value) map[string]any, []hook.Payload) {
	t.Helper()
	files, err := loader.NewFileLoader().WithProcessAnnotation(true).All([]string{"../../../../rego"})
	if err != nil {
		t.Fatal(err)
	}
	claude := files.Documents["claude"].(map[string]any)
	if settings != nil {
		claude["settings"] = util.MustUnmarshalJSON(settings)
	}
	modules := files.ParsedModules()
	maps.DeleteFunc(modules, func(path string, _ *ast.Module) bool { return policy.ForTests(path) })
	compiler, store := ast.NewCompiler(), inmem.NewFromObject(files.Documents)
	if compiler.Compile(modules); compiler.Failed() {
		t.Fatal(compiler.Errors)
	}

	var fixtures struct {
		Defaults struct{ Input map[string]json.RawMessage }
		Calls    map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal(util.MustMarshalJSON(claude["fixture"]), &fixtures); err != nil {
		t.Fatal(err)
	}
	var payloads []hook.Payload
	for _, key := range util.KeysSorted(fixtures.Calls) {
		fields := maps.Clone(fixtures.Defaults.Input)
		maps.Copy(fields, fixtures.Calls[key])
		payloads = append(payloads, hook.Payload{Fields: fields})
	}

	return func(event string, input ast.Value) map[string]any {
		results, err := rego.New(rego.Query("data.claude."+event+".decision"), rego.Compiler(compiler), rego.Store(store),
			rego.ParsedInput(input), rego.StrictBuiltinErrors(true)).Eval(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if len(results) == 0 {
			return nil
		}
		return results[0].Expressions[0].Value.(map[string]any)
	}, payloads
}
