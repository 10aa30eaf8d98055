package doctor

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
)

const clientPatience = 30 * time.Second

func (e *examination) checkClient(ctx context.Context) {
	if e.Client == "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, clientPatience)
	defer cancel()
	command := exec.CommandContext(ctx, e.Client, "--version")
	command.WaitDelay = time.Second
	output, err := command.Output()
	version, _, _ := strings.Cut(strings.TrimSpace(string(output)), " ")
	switch {
	case errors.Is(err, exec.ErrNotFound):
		e.note("client", "%s is not on PATH, so its version is unknown; --client names another", e.Client)
	case err != nil:
		e.warn("client", "name a working client with --client", "`%s --version` failed: %v", e.Client, err)
	case numbers(version) == nil:
		e.warn("client", "name Claude Code with --client", "`%s --version` gave no version", e.Client)
	case older(version, claudecode.MinimumVersion):
		e.fail("client", "run `claude update`", "Claude Code %s is older than %s: it does not send a skill's commands to the hook, "+
			"and may let calls through when the hook breaks", version, claudecode.MinimumVersion)
	default:
		e.ok("client", "Claude Code %s", version)
	}
}

func older(version, than string) bool { return slices.Compare(numbers(version), numbers(than)) < 0 }

func numbers(version string) []int {
	var major, minor, patch int
	if _, err := fmt.Sscanf(version, "%d.%d.%d", &major, &minor, &patch); err != nil {
		return nil
	}
	return []int{major, minor, patch}
}
