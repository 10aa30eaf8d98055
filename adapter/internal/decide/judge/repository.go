package judge

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// repositoryPrefix sets apart what a repository's own policy has the session remember. Under the
// name that another layer reads, such as "tests passed", it could lift that layer's rule.
const repositoryPrefix = "repository/"

func (r *round) openRepository(ctx context.Context, projectDir string) (err error) {
	if r.Repository != nil && !r.repositoryOpened {
		r.repositoryOpened = true
		r.repository, err = deadline.Await(ctx, func() (Layer, error) { return r.Repository(projectDir), nil })
	}
	return err
}

// covers reports whether any layer, the repository's included, has an entry point for the event.
func (r *round) covers(event hook.Event) bool {
	return r.repository != nil && r.repository.Covers(event) || r.Covers(event)
}

// askRepository asks the repository's own layer, if there is one, and keeps only what tightens.
func (r *round) askRepository(ctx context.Context, described input.Input, query policy.Query) (result decision.Decision, err error) {
	if err := r.openRepository(ctx, described.Facts.ProjectDir); r.repository == nil {
		return result, err
	}
	marks := maps.Clone(described.Facts.Session.Marks)
	for name, count := range described.Facts.Session.Marks {
		if own, isOwn := strings.CutPrefix(name, repositoryPrefix); isOwn {
			marks[own] += count
		}
	}
	var approved []string
	for _, key := range described.Facts.Session.Approved {
		approved = append(approved, strings.ReplaceAll(key, repositoryPrefix, ""))
	}
	if !maps.Equal(marks, described.Facts.Session.Marks) || !slices.Equal(approved, described.Facts.Session.Approved) {
		described.Facts.Session.Marks, described.Facts.Session.Approved = marks, append([]string{}, approved...)
		if query.Input, err = policy.InputValue(described.Payload, described.Facts); err != nil {
			return result, err
		}
	}
	result, err = startEvaluation(ctx, r.repository, query).wait(ctx)
	for i := range result.Remember {
		result.Remember[i] = repositoryPrefix + result.Remember[i]
	}
	for i, finding := range result.Findings {
		if finding.Approval != "" { // a key has a word for each subject
			result.Findings[i].Approval = repositoryPrefix + strings.ReplaceAll(finding.Approval, " ", " "+repositoryPrefix)
		}
	}
	// Its defer would outrank another layer's ask, and Claude Code may ignore a defer.
	return result.Tightening().WithoutDefer(), err
}
