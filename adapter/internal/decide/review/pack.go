package review

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// HoldsPack reports whether a policy has the default rules, as the embedded pack or as a copy of it.
func HoldsPack(source policy.Source) bool { return source.Mentions("package claude.router") }

// PackNotice says when the default rules are in no layer, or in several. Otherwise it is empty.
func PackNotice(stack layers.Stack) string {
	var holders []string
	for _, layer := range stack.Compiled() {
		if HoldsPack(layer.Source()) {
			holders = append(holders, layer.Name())
		}
	}
	switch {
	case len(holders) > 1:
		return "the default rules are judged more than once, in " + strings.Join(holders, " and ") +
			": keep one, since a setting that relaxes a rule in one does not reach the other"
	case len(holders) == 0 && stack.LoadErr() == nil && stack.Config.Remote == nil: // a server's rules cannot be seen
		return fmt.Sprintf("the default rules are NOT in force, since this policy takes their place. "+
			"To keep them beside it, set `builtin: true` under `regohook:` in %s", cmp.Or(stack.Config.Path, config.UserPath()))
	}
	return ""
}
