package layers

import (
	"context"
	"errors"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/policy"
)

// addDistributed adds the installed bundles and the remote OPA.
func (s *Stack) addDistributed(_ context.Context, settings config.Config, _ policy.Options) {
	if settings.HasBundles() || settings.Remote != nil {
		s.add(newBroken("bundles", errors.New("this build cannot use bundles or a remote OPA")))
	}
}
