package suite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/author/cases"
	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/pipeline"
)

// caseFiles compiles the policy as the hook does, even when there is no case, and runs each case.
func (r run) caseFiles(ctx context.Context) ([]Result, error) {
	var printed bytes.Buffer
	settings := r.Config
	settings.OnError = hook.FailDeny
	engine := pipeline.Load(ctx, layers.Options{Use: layers.Trial, Config: settings, Only: &r.folder.Source, Output: &printed})
	if err := engine.Stack().LoadErr(); err != nil {
		return nil, err
	}
	if err := engine.Stack().Compiled()[0].CheckCoverage(); err != nil {
		return nil, err
	}
	var results []Result
	for _, name := range r.folder.Files {
		listed, err := r.readCases(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.folder.Path(name), err)
		}
		for _, one := range listed {
			if r.Run == nil || r.Run.MatchString(one.Name) {
				result := r.runCase(ctx, engine, one)
				result.Location, result.Output = fmt.Sprintf("%s:%d", r.folder.Path(name), one.Line), printed.String()
				results = append(results, result)
				printed.Reset()
			}
		}
	}
	return results, nil
}

// readCases also refuses cases in a misnamed file, which would silently never run.
func (r run) readCases(name string) ([]cases.Case, error) {
	if extension := strings.ToLower(path.Ext(name)); extension != ".yaml" && extension != ".yml" {
		return nil, nil
	}
	text, err := r.folder.Read(name)
	if err != nil {
		return nil, err
	}
	listed, err := cases.Parse(text)
	switch {
	case folder.IsCaseFile(name):
		return listed, err
	case err == nil && !strings.HasPrefix(path.Base(name), "data."):
		return nil, errors.New("these cases would never run: end the name of the file in _test.yaml")
	}
	return nil, nil
}

func (r run) runCase(ctx context.Context, engine *pipeline.Engine, one cases.Case) Result {
	call := judge.Call{Payload: one.Call.Payload, Env: &one.Call.Env, Build: one.Call.Build, Headless: true}
	if r.lines != nil {
		call.Tracer = r.lines
	}
	outcome := engine.Judge(ctx, call)
	if one.Want.MetBy(outcome) {
		return Result{Name: one.Name, Status: Pass}
	}

	result := Result{Name: one.Name, Status: Fail, Expected: &one.Want, Got: &Got{
		Verdict: cases.Verdict(outcome), Rules: append([]decision.Finding{}, outcome.Decision.Findings...), Facts: outcome.Input.Facts,
	}}
	if outcome.Err != nil {
		result.Error = outcome.Err.Error()
	}
	return result
}
