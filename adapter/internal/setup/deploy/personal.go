package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
)

// planPersonal plans the user, project and local scopes.
func (p *Plan) planPersonal() (err error) {
	request := &p.request
	if users, _ := claudecode.User.Path(request.Machine.Platform); request.Scope == claudecode.Project && users == p.settingsPath {
		return badRequestf("the project's settings here are your own, %s: change to a project's folder, or leave out --scope", users)
	}
	earlier, _, _ := p.earlier.Handler(hook.PreToolUse)
	selected := SelectionOf(earlier)
	if request.Config = cmp.Or(request.Config, selected.Config); len(request.Policies) == 0 {
		request.Policies = selected.Policies
	}
	if request.Config == "" && request.Enrolment.given() {
		request.Config = config.UserPath()
	}
	request.Config, request.Policies = LocalPath(request.Config), localPaths(request.Policies)

	if request.Enrolment.given() {
		err = p.planConfig(request.Config, request.Machine.At(request.Config), request.Enrolment.edits)
	} else {
		p.Config, err = config.Load(request.Config)
	}
	if err != nil {
		return err
	}
	if p.binary, err = findBinary(*request); err != nil {
		return err
	}
	p.Argv = request.hookCommand(p.binary)
	if request.Config != "" {
		err = p.addArgument("--config", request.Config)
	}
	for _, path := range request.Policies {
		err = errors.Join(err, p.addArgument("--policy", path))
	}
	return err
}

// addArgument names a path so that it holds for everyone who reads the settings file.
func (p *Plan) addArgument(flag, path string) error {
	if p.request.Scope == claudecode.Project {
		relative, err := filepath.Rel(LocalPath("."), path)
		if err != nil || !filepath.IsLocal(relative) {
			return fmt.Errorf("%s is outside the project, so others who share its settings would lack it: move it in, or use --scope local", path)
		}
		path = claudecode.ProjectDir + "/" + filepath.ToSlash(relative)
	}
	p.Argv = append(p.Argv, flag, path)
	return nil
}

// SelectionOf is the config and the policy paths that a handler names, for the working directory's project.
func SelectionOf(handler claudecode.Handler) claudecode.Selection {
	selection := claudecode.Selection{Policies: localPaths(handler.Flag("policy"))}
	for _, path := range handler.Flag("config") { // the last one counts
		selection.Config = LocalPath(path)
	}
	return selection
}

// LocalPath makes a path from a command line or a handler absolute, in the working directory's project.
func LocalPath(path string) string {
	absolute, err := filepath.Abs(strings.NewReplacer(claudecode.ProjectDir, ".", "$CLAUDE_PROJECT_DIR", ".").Replace(path))
	if path == "" || err != nil {
		return path
	}
	return absolute
}

func localPaths(paths []string) []string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		paths[i] = LocalPath(path)
	}
	return paths
}
