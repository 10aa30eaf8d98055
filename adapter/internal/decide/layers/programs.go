package layers

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// readPrograms returns the table of programs with the entries of the config and of the bundles.
// Facts serve every layer, so a --policy path, which can only tighten, adds no entries.
func (s Stack) readPrograms(ctx context.Context) (*programs.Table, error) {
	var carried json.RawMessage
	var err error
	if s.Only != nil && len(s.Compiled()) > 0 {
		carried, err = s.Compiled()[0].Value(ctx, ast.NewObject(), "claude", "programs")
	} else {
		carried, err = s.BundleValue(ctx, "claude", "programs")
	}
	if err != nil {
		return nil, fmt.Errorf("read data.claude.programs: %w", err)
	}
	table, err := programs.Extend(json.RawMessage(s.Config.Programs), carried)
	if err != nil {
		return nil, fmt.Errorf("an entry for the table of programs is wrong, as `regohook check` shows: %w", err)
	}
	return table, nil
}
