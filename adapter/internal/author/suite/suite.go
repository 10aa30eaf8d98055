// Package suite runs a policy's tests: Rego ones with OPA's tester, and cases through the adapter.
package suite

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/open-policy-agent/opa/v1/cover"

	"github.com/regohook/regohook/adapter/internal/author/cases"
	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/author/trace"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/facts"
)

// Options say what to run.
type Options struct {
	// Config gives the built-ins that the policy may use, and a case's deadline.
	Config config.Config
	// Run, when set, picks tests by name.
	Run *regexp.Regexp
	// Frozen leaves the fixture file alone, and fails if it is stale.
	Frozen   bool
	Coverage bool
}

// Status is what came of a test.
type Status string

// The statuses.
const (
	Pass Status = "pass"
	Fail Status = "fail"
	Skip Status = "skip"
)

// Result is one test.
type Result struct {
	Name     string `json:"name"`
	Location string `json:"location"`
	Status   Status `json:"status"`
	Error    string `json:"error,omitempty"`
	// Output is what print() wrote.
	Output string `json:"output,omitempty"`

	// FailedRows and Stops say why a Rego test failed.
	FailedRows []string `json:"failed_rows,omitempty"`
	Stops      []Stop   `json:"stops,omitempty"`
	// Expected and Got say why a case failed.
	Expected *cases.Expectation `json:"expected,omitempty"`
	Got      *Got               `json:"got,omitempty"`
}

// Stop is where a Rego test stopped, with the facts of its input if that has any.
type Stop struct {
	trace.Stop

	Facts *facts.Facts `json:"facts,omitempty"`
}

// Got is what came of a case.
type Got struct {
	Verdict string             `json:"verdict"`
	Rules   []decision.Finding `json:"rules"`
	Facts   facts.Facts        `json:"facts"`
}

// Report is what came of a run.
type Report struct {
	Tests    []Result  `json:"tests"`
	Fixtures Fixtures  `json:"fixtures"`
	Coverage *Coverage `json:"coverage,omitempty"`
}

// Count is the number of tests with a status.
func (r Report) Count(status Status) int {
	return len(slices.DeleteFunc(slices.Clone(r.Tests), func(result Result) bool { return result.Status != status }))
}

// Failed reports whether a test failed or the frozen fixtures are stale.
func (r Report) Failed() bool { return r.Count(Fail) > 0 || r.Fixtures.Stale }

// ErrNoTests is the error of a run in which nothing was tested.
var ErrNoTests = errors.New("no test was run: add a rule named test_... to a file named *_test.rego, or a case file named *_test.yaml")

// run is the state of one call of Run.
type run struct {
	Options

	folder folder.Folder
	// lines is nil unless coverage is wanted.
	lines *cover.Cover
}

// Run tests the policy in a directory. An error means that the tests could not be run.
func Run(ctx context.Context, dir string, options Options) (Report, error) {
	if policy.ForTests(filepath.Base(dir)) {
		return Report{}, errors.New("tests need their policy: name its folder, and pick tests with --run")
	}
	opened, err := folder.Open(dir)
	if err != nil {
		return Report{}, err
	}
	if len(opened.Files) == 0 {
		return Report{}, errors.New("no files to test: name the folder that holds the policy and its tests")
	}
	if len(opened.Source.Modules) == 0 && !slices.ContainsFunc(opened.Files, policy.ForTests) {
		return Report{}, ErrNoTests // as in a bundle of settings alone
	}
	r := run{Options: options, folder: opened}
	if options.Coverage {
		r.lines = cover.New()
	}
	caseResults, err := r.caseFiles(ctx)
	if err != nil {
		return Report{}, err
	}
	report, err := r.regoTests(ctx)
	if err != nil {
		return Report{}, err
	}
	report.Tests = append(report.Tests, caseResults...)
	switch tested := report.Count(Skip) < len(report.Tests); {
	case !tested && options.Run != nil:
		return report, errors.New("no test has a name that --run matches: list them with --verbose")
	case !tested:
		return report, ErrNoTests
	case options.Coverage:
		report.Coverage, err = r.coverage()
	}
	return report, err
}

func (r run) policyOptions() policy.Options { return policy.OptionsFrom(r.Config, nil) }
