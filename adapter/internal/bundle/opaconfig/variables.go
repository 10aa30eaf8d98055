package opaconfig

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/util"
)

// rewriter returns the text that is to stand at a path in a document.
type rewriter func(path []string, text string) (string, error)

// rewriteStrings works on values and not, as OPA does, on the file's text, so that what a
// variable holds can never add a key.
func rewriteStrings(document json.RawMessage, path []string, rewrite rewriter) (json.RawMessage, error) {
	var value any
	if err := util.UnmarshalJSON(document, &value); err != nil {
		return nil, err
	}
	value, err := rewriteValue(value, path, rewrite)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func rewriteValue(value any, path []string, rewrite rewriter) (_ any, err error) {
	switch value := value.(type) {
	case string:
		return rewrite(path, value)
	case []any:
		for i := 0; i < len(value) && err == nil; i++ {
			value[i], err = rewriteValue(value[i], append(path, strconv.Itoa(i)), rewrite)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if value[key], err = rewriteValue(value[key], append(path, key), rewrite); err != nil {
				break
			}
		}
	}
	return value, err
}

// checkVariables refuses a variable wherever the environment would choose whom to trust.
func checkVariables(section string, document json.RawMessage) error {
	if !bytes.Contains(document, []byte("${")) {
		return nil
	}
	_, err := rewriteStrings(document, []string{section}, func(path []string, text string) (string, error) {
		if strings.Contains(text, "${") && !takesVariables(path) {
			return "", fmt.Errorf("%s holds a ${VARIABLE}, which works only in credentials, headers, labels and a private_key, "+
				"so that the environment cannot change what is trusted: write the value out", strings.Join(path, "."))
		}
		return text, nil
	})
	return err
}

func takesVariables(path []string) bool {
	return path[0] == "labels" || path[0] == "keys" && path[len(path)-1] == "private_key" ||
		path[0] == "services" && len(path) > 3 && (path[2] == "credentials" || path[2] == "headers") &&
			!strings.EqualFold(path[len(path)-1], "ca_cert")
}

// expand fills in each ${NAME}. One that is not set stays as written, and is named in the error.
func expand(path []string, text string) (_ string, err error) {
	var expanded strings.Builder
	for {
		before, rest, opened := strings.Cut(text, "${")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return expanded.String() + text, err
		}
		value, set := os.LookupEnv(name)
		if !set {
			value = "${" + name + "}"
			err = fmt.Errorf("%s needs the environment variable %s, which is not set", strings.Join(path, "."), name)
		}
		expanded.WriteString(before + value)
		text = after
	}
}

func expandLeniently(path []string, text string) (string, error) {
	expanded, _ := expand(path, text) // as in OPA, a label keeps the name of an unset variable
	return expanded, nil
}
