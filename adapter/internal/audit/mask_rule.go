package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/util"
)

// maskRule is one member of system.log.mask. OPA keeps its own private, in a package that
// brings in its server; a test compares the two.
type maskRule struct {
	upsert bool
	path   []string
	value  any
}

func appendMaskRules(rules []maskRule, set json.RawMessage) ([]maskRule, error) {
	var members []any
	if set != nil && util.UnmarshalJSON(set, &members) != nil {
		return nil, errors.New("it must be a set of paths, or of objects with op and path")
	}
	for _, member := range members {
		var rule maskRule
		pointer, _ := member.(string)
		if object, ok := member.(map[string]any); ok {
			pointer, _ = object["path"].(string)
			if rule.upsert, rule.value = object["op"] == "upsert", object["value"]; !rule.upsert && object["op"] != "remove" {
				return nil, errors.New(`op must be "remove" or "upsert"`)
			}
		}
		rule.path = strings.Split(pointer, "/")[1:]
		if !strings.HasPrefix(pointer, "/") || !slices.Contains([]string{"input", "result", "nd_builtin_cache"}, rule.path[0]) {
			return nil, fmt.Errorf("the path %q must begin with /input or /result", pointer)
		}
		rules = append(rules, rule)
	}
	return rules, nil
}

func (r maskRule) pointer() string {
	var pointer strings.Builder
	for _, key := range r.path {
		pointer.WriteString("/" + url.PathEscape(key))
	}
	return pointer.String()
}

// apply reports whether the rule changed anything. A path that leads nowhere is skipped.
func (r maskRule) apply(parts map[string]any) bool {
	if parts[r.path[0]] == nil {
		return false
	}
	_, changed := r.change(parts, r.path)
	return changed
}

func (r maskRule) change(node any, path []string) (any, bool) {
	key, isLast := path[0], len(path) == 1
	switch node := node.(type) {
	case map[string]any:
		child, exists := node[key]
		changed := true
		switch {
		case !exists && !r.upsert:
			return node, false
		case isLast && r.upsert:
			node[key] = r.value
		case isLast:
			delete(node, key)
		default:
			if !exists {
				child = map[string]any{}
			}
			node[key], changed = r.change(child, path[1:])
		}
		return node, changed
	case []any:
		index, err := strconv.Atoi(key)
		changed := true
		switch {
		case err != nil || index < 0 || index >= len(node):
			return node, false
		case isLast && r.upsert:
			node[index] = r.value
		case isLast:
			node = slices.Delete(node, index, index+1)
		default:
			node[index], changed = r.change(node[index], path[1:])
		}
		return node, changed
	}
	return node, false
}
