package suite

import (
	"maps"
	"slices"

	"github.com/regohook/regohook/adapter/internal/author/scaffold"
)

// Coverage is the share of the policy's lines that the tests reached. Test files do not count,
// nor the pack and the library that init copied, which come without their tests.
type Coverage struct {
	Percent float64        `json:"percent"`
	Files   []FileCoverage `json:"files"`
}

// FileCoverage is the same for one file.
type FileCoverage struct {
	File    string  `json:"file"`
	Percent float64 `json:"percent"`
	// Missed lists the lines that no test reached.
	Missed []int `json:"missed"`
}

func (r run) coverage() (*Coverage, error) {
	modules, err := r.folder.Source.Parse()
	if err != nil {
		return nil, err
	}
	for _, name := range scaffold.Copied(r.folder.Dir) {
		delete(modules, r.folder.Path(name))
	}
	report, coverage := r.lines.Report(modules), Coverage{Files: []FileCoverage{}}
	covered, all := 0, 0
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		file := report.Files[name]
		if file == nil {
			continue
		}
		missed := []int{}
		for _, span := range file.NotCovered {
			for row := span.Start.Row; row <= span.End.Row; row++ {
				missed = append(missed, row)
			}
		}
		slices.Sort(missed)
		coverage.Files = append(coverage.Files, FileCoverage{File: name, Percent: file.Coverage, Missed: slices.Compact(missed)})
		covered, all = covered+file.CoveredLines, all+file.CoveredLines+file.NotCoveredLines
	}
	coverage.Percent = 100 * float64(covered) / float64(max(all, 1))
	return &coverage, nil
}
