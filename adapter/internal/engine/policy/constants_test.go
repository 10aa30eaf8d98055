package policy

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/hook"
)

const deniesWithX = ruleSets + `deny contains sprintf("%v", [x])` + "\n"

func compileForManyCalls(t *testing.T, rules string, options Options) *Policy {
	t.Helper()
	source := sourceOf(deniesWithX + rules)
	source.Data = map[string]any{"limit": 1}
	compiled, err := Compile(source, options)
	if err != nil {
		t.Fatalf("%s: %v", rules, err)
	}
	return compiled
}

func answerTo(t *testing.T, policy *Policy, n int) string {
	t.Helper()
	decided, err := policy.Evaluate(t.Context(), Query{Event: hook.Lookup(hook.PreToolUse), Input: ast.MustParseTerm(fmt.Sprintf(`{"n": %d}`, n)).Value})
	return fmt.Sprint(decided.Answer().Reason, err)
}

func TestKeptConstantsChangeNoAnswer(t *testing.T) {
	for rules, isConstant := range map[string]bool{
		"x := [n | some n in numbers.range(1, 3)]":                                  true,
		"x := data.limit + y\ny := 2":                                               true,
		"x := f(1)\nf(n) := n + 1":                                                  true,
		"x := 1 if data.limit > 5":                                                  true,
		"default x := 0\nx := 1 if data.limit > 5":                                  true,
		"x := 1\nx := 2 if data.limit":                                              true,
		"x := to_number(concat(\"\", [\"a\"]))":                                     true,
		"x := input.n":                                                              false,
		"x := input":                                                                false,
		"x := $\"{input.n}\"":                                                       false,
		"x := y\ny := z\nz := input.n":                                              false,
		"x := f(1)\nf(n) := n + input.n":                                            false,
		"x := [n | n := input.n]":                                                   false,
		"x if { every n in [1] { n == input.n } }":                                  false,
		"x if not y\ny if input.n == 1":                                             false,
		"default x := 0\nx := 1 if input.n == 2":                                    false,
		"x := 1 if data.limit > 5 else := input.n":                                  false,
		"x := 1 if data.limit > 5 else := y\ny := input.n":                          false,
		"x := y\ny := 1 if data.limit > 5 else := z\nz := input.n":                  false,
		"x := count(y)\ny contains n if some n in [1, input.n]":                     false,
		"x := y\ny.a := 1\ny[k] := 2 if k := input.n":                               false,
		"x := y.a\ny.a := 1\ny[k] := 2 if { k := \"a\"; input.n == 2 }":             false,
		"x := [v | v := y[_]]\ny.a := input.n":                                      false,
		"x := [y, z]\nz := v if v := y with data.limit as input.n\ny := data.limit": false,
		"x := v if v := y with count as f\ny := count([])\nf(_) := input.n":         false,
	} {
		kept, afresh := compileForManyCalls(t, rules, Options{ManyCalls: true}), compileForManyCalls(t, rules, Options{})
		for _, n := range []int{1, 2, 1, 3} {
			if got, want := answerTo(t, kept, n), answerTo(t, afresh, n); got != want {
				t.Errorf("%s\nn = %d: got %s, want %s", rules, n, got, want)
			}
		}
		if _, got := kept.constants.Get(dataRef(root, "pretooluse", leaf, "x")); got != isConstant {
			t.Errorf("%s\nconstant: %t", rules, got)
		}
	}
}

func TestTheClockAndChanceAreNoConstants(t *testing.T) {
	for _, value := range []string{
		`time.now_ns()`, `rand.intn("a", 9)`, `uuid.rfc4122("a")`, `io.jwt.decode_verify("", {})`,
		`crypto.x509.parse_and_verify_certificates("")`, `crypto.x509.parse_and_verify_certificates_with_options("", {})`,
	} {
		if kept := compileForManyCalls(t, "x := y\ny := "+value, Options{ManyCalls: true}); kept.constants.Len() > 0 {
			t.Errorf("%s is kept", value)
		}
	}
}

func TestAPrintIsMadeOnEveryCall(t *testing.T) {
	var printed bytes.Buffer
	kept := compileForManyCalls(t, `x if print("here")`, Options{ManyCalls: true, Print: &printed})
	answerTo(t, kept, 1)
	if answerTo(t, kept, 1); strings.Count(printed.String(), "here") != 2 {
		t.Errorf("got %q", &printed)
	}
}

func TestAConstantIsWorkedOutOnce(t *testing.T) {
	kept := compileForManyCalls(t, "x := count(numbers.range(1, 3))", Options{ManyCalls: true})
	answerTo(t, kept, 1)
	place, _ := kept.constants.Get(dataRef(root, "pretooluse", leaf, "x"))
	place.Load().value = ast.StringTerm("from the first call")
	if got := answerTo(t, kept, 2); !strings.Contains(got, "from the first call") {
		t.Errorf("got %s", got)
	}
}
