// Package layers assembles the policies that a config and a command line put in force.
package layers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/policy"
)

// Options are what the command adds to the config.
type Options struct {
	// Policies are the --policy paths.
	Policies []string
	// Print receives what policies print.
	Print io.Writer
	// OnDemand suits a process that decides once: of the pack and the installed bundles, only
	// what evaluation reaches is compiled.
	OnDemand bool
}

// Stack is the layers in force.
type Stack struct {
	judge.Judge

	// Policies are the local layers that compiled, never the repository's.
	Policies []*policy.Policy
	// Err says why layers could not be loaded. Each of those fails every decision.
	Err error
}

// Open loads every layer. One that fails stays in the stack as a failure: the others still
// speak, and nothing weaker takes its place.
func Open(ctx context.Context, settings config.Config, options Options) Stack {
	stack := Stack{Judge: judge.Judge{Mode: settings.Mode, OnError: settings.OnError}}
	compiling := policy.OptionsFrom(settings, options.Print)
	vetted := compiling
	vetted.OnDemand = options.OnDemand
	paths := slices.Concat(settings.Policy, options.Policies)

	if settings.Builtin || len(paths) == 0 && !settings.HasBundles() && settings.Remote == nil {
		source, err := PackSource(settings.Settings)
		stack.add(compile(packName, source, err, vetted))
	}
	if settings.HasBundles() {
		stack.addBundles(ctx, settings, vetted)
	}
	for _, path := range paths {
		source, err := policy.ReadPath(path)
		stack.add(compile(path, source, err, compiling))
	}
	if settings.Remote != nil {
		// After the local layers, so that a silent server cannot use up their time.
		stack.add(openRemote(ctx, settings))
	}
	if settings.ProjectPolicy {
		stack.Repository = func(projectDir string) judge.Layer { return openRepository(projectDir, options.Print) }
	}
	return stack
}

// Covers reports whether any layer, the repository's aside, has an entry point for the event.
func (s Stack) Covers(event hook.Event) bool {
	return slices.ContainsFunc(s.Layers, func(layer judge.Layer) bool { return layer.Covers(event) })
}

func (s *Stack) add(layer judge.Layer) {
	s.Layers = append(s.Layers, layer)
	switch layer := layer.(type) {
	case *policy.Policy:
		s.Policies = append(s.Policies, layer)
	case broken:
		s.Err = errors.Join(s.Err, layer.err)
	}
}

func openRepository(projectDir string, printTo io.Writer) judge.Layer {
	path, present := config.RepositoryPolicy(projectDir)
	if !present {
		return nil
	}
	source, err := readWithin(filepath.FromSlash(projectDir), path)
	return compile(path, source, err, policy.Options{Print: printTo})
}

// readWithin follows no link out of the project. Through one, a repository's rule could hand
// the model a file that the other layers keep from it.
func readWithin(project, path string) (policy.Source, error) {
	root, err := os.OpenRoot(project)
	if err != nil {
		return policy.Source{}, err
	}
	defer root.Close()
	files, err := fs.Sub(root.FS(), config.RepositoryPolicyDir)
	if err != nil {
		return policy.Source{}, err
	}
	source, err := policy.ReadFS(path, files)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		err = fmt.Errorf("%w: it must be a folder, and any link must be relative and stay within the project", err)
	}
	return source, err
}

func compile(name string, source policy.Source, readErr error, options policy.Options) judge.Layer {
	if readErr != nil {
		return newBroken(name, readErr)
	}
	compiled, err := policy.Compile(source, options)
	if err != nil {
		failure := newBroken(name, err)
		failure.source = &source
		return failure
	}
	return compiled
}

// broken stands in for a layer that could not be loaded.
type broken struct {
	name string
	err  error
	// source is nil when not even the files could be read.
	source *policy.Source
}

func newBroken(name string, cause error) broken {
	return broken{name: name, err: fmt.Errorf("load policy %s: %w", name, cause)}
}

func (b broken) Name() string { return b.name }

// Mentions reports whether the layer may have something to do with the text.
func (b broken) Mentions(text string) bool { return b.source == nil || b.source.Mentions(text) }

func (b broken) Covers(event hook.Event) bool { return b.Mentions(event.Package()) }

func (b broken) Evaluate(context.Context, policy.Query) (decision.Decision, error) {
	return decision.Decision{}, b.err
}
