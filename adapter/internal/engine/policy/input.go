package policy

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
)

// InputValue converts a JSON document to OPA's form, keeping large integers exact.
func InputValue(document json.Marshaler) (ast.Value, error) {
	text, err := document.MarshalJSON()
	if err != nil {
		return nil, fmt.Errorf("build the policy's input: %w", err)
	}
	value, err := ast.ValueFromReader(bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("build the policy's input: %w", err)
	}
	return value, nil
}
