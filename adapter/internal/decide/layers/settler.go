package layers

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// settler takes one layer's findings to the pack's lib.standing, which applies that layer's levels and
// exceptions and the session's approvals. It does nothing until a finding with an id appears.
type settler struct {
	mu      sync.Mutex
	library *policy.Policy
	// governed is true when the layer has settings.
	governed bool
}

// settle returns the decision as it came if it fails, so that an error lifts nothing.
func (s *settler) settle(ctx context.Context, layer judge.Layer, query policy.Query, decided decision.Decision) (decision.Decision, error) {
	findings := slices.Clone(decided.Findings)
	for i, finding := range findings {
		if finding.ID == "" || finding.Settled || finding.Level == decision.Waived {
			continue
		}
		err := s.open(ctx, layer)
		if err == nil && (s.governed || finding.Entry != "") {
			findings[i], err = s.standing(ctx, query, finding)
		}
		if err != nil {
			return decided, fmt.Errorf("apply the settings to %s: %w", finding.ID, err)
		}
	}
	decided.Findings = slices.DeleteFunc(findings, func(finding decision.Finding) bool { return finding.Level == off })
	return decided, nil
}

const off decision.Level = "off"

func (s *settler) open(ctx context.Context, layer judge.Layer) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.library != nil {
		return nil
	}
	var document json.RawMessage
	if local, ok := layer.(*policy.Policy); ok {
		if document, err = local.Value(ctx, ast.NewObject(), settingsPath()...); err != nil {
			return err
		}
	}
	s.governed = document != nil
	s.library, err = Library(document)
	return err
}

func (s *settler) standing(ctx context.Context, query policy.Query, finding decision.Finding) (decision.Finding, error) {
	entry := map[string]any{"id": finding.ID}
	if finding.Entry != "" {
		if err := json.Unmarshal([]byte(finding.Entry), &entry); err != nil {
			return finding, err
		}
	}
	entry["level"] = finding.Level
	argument, err := json.Marshal(entry)
	if err != nil {
		return finding, err
	}
	text, err := s.library.Call(ctx, query.Input, argument, "claude", "lib", "standing", "of")
	if err != nil {
		return finding, err
	}
	standing := struct {
		Level  decision.Level
		Reason string
		Key    string `json:"approval_key"`
	}{finding.Level, finding.Reason, finding.Approval}
	if err := json.Unmarshal(text, &standing); err != nil {
		return finding, err
	}
	// A level that the event cannot carry, such as ask on a Stop, leaves the finding as it was.
	if standing.Level == off || standing.Level == decision.Waived || slices.Contains(decision.SetKeys(query.Event), string(standing.Level)) {
		finding.Level, finding.Reason, finding.Approval = standing.Level, standing.Reason, standing.Key
	}
	return finding, nil
}
