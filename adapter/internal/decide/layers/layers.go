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
	"sync"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/remote"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// Use is what the layers are opened for.
type Use int

// The uses.
const (
	// Resident serves many real calls, and logs each.
	Resident Use = iota
	// OneCall serves one real call. Open does not wait for the layers, and of the pack and the
	// bundles only what evaluation reaches is read and compiled.
	OneCall
	// Trial judges calls that are not about to run, and leaves no record of them.
	Trial
)

// Options select the layers.
type Options struct {
	Use    Use
	Config config.Config
	// Err is a fault, as in the config, that fails every call. No layer is then loaded.
	Err error
	// Policies are the --policy paths.
	Policies []string
	// Only, when set, is the one layer, in place of all that the config names.
	Only *policy.Source
	// Output receives what policies print, and the log under decision_logs.console. It is never stdout.
	Output io.Writer
}

// Stack is the layers in force.
type Stack struct {
	judge.Judge
	Options
	// Programs gives the table of programs. It waits for the bundles, and is nil if Options.Err is set.
	Programs func() (*programs.Table, error)

	layers      []layer
	programsErr error
}

// Open loads every layer, side by side.
func Open(ctx context.Context, options Options) Stack {
	settings := options.Config
	stack := Stack{Judge: judge.Judge{Mode: settings.Mode, OnError: settings.OnError}, Options: options}
	if options.Err != nil {
		return stack
	}
	stack.layers = options.start(ctx)
	for _, layer := range stack.layers {
		stack.Layers = append(stack.Layers, layer)
		if options.Use != OneCall {
			_, _ = layer.wait(ctx) // LoadErr gives the errors
		}
	}
	stack.Programs = sync.OnceValues(func() (*programs.Table, error) { return stack.readPrograms(ctx) })
	if options.Use != OneCall {
		_, stack.programsErr = stack.Programs()
	}
	if settings.ProjectPolicy && options.Only == nil {
		stack.Repository = options.repositories()
	}
	return stack
}

func (o Options) start(ctx context.Context) (layers []layer) {
	settings, paths := o.Config, slices.Concat(o.Config.Policy, o.Policies)
	whole := policy.OptionsFrom(settings, o.Output)
	whole.ManyCalls = o.Use != OneCall
	if o.Only != nil {
		return []layer{start(o.Only.Name, func() (loaded, error) { return compile(*o.Only, nil, whole) })}
	}

	if settings.HasBundles() {
		layers = append(layers, o.startEarly(ctx, store.LayerName, o.loadBundles))
	}
	for _, path := range paths {
		layers = append(layers, start(path, func() (loaded, error) {
			source, err := policy.ReadPath(path)
			if err == nil {
				source, err = withConfigSettings(source, settings.Settings)
			}
			return compile(source, err, whole)
		}))
	}
	if settings.Remote != nil {
		layers = append(layers, start(remote.LayerName, func() (loaded, error) { return loadRemote(ctx, settings) }))
	}
	if others := layers; settings.Builtin || len(others) == 0 {
		pack := start(packName, func() (loaded, error) { return o.loadPack(ctx, others, whole) })
		pack.settler = nil // it applies the settings itself
		layers = append([]layer{pack}, others...)
	}
	return layers
}

// LoadErr says why calls would fail: the options' own fault, or each layer that has not loaded.
func (s Stack) LoadErr() error {
	errs := []error{s.Err, s.programsErr}
	for _, layer := range s.layers {
		_, err := layer.now()
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// Compiled lists the local layers that have loaded, never the repository's.
func (s Stack) Compiled() (policies []*policy.Policy) {
	for _, layer := range s.layers {
		result, _ := layer.now()
		if compiled, ok := result.evaluator.(*policy.Policy); ok {
			policies = append(policies, compiled)
		}
	}
	return policies
}

// ReadsMarks reports whether a local layer goes by what the session has been made to remember.
func (s Stack) ReadsMarks() bool {
	return slices.ContainsFunc(s.Compiled(), func(compiled *policy.Policy) bool { return compiled.Mentions(".marks") })
}

// MayLack reports whether a layer that has not loaded may hold the text.
func (s Stack) MayLack(text string) bool {
	return len(s.layers) == 0 || slices.ContainsFunc(s.layers, func(layer layer) bool {
		result, err := layer.now()
		return err != nil && result.mayMention(text)
	})
}

// Revisions maps each bundle's name to its revision.
func (s Stack) Revisions() map[string]string {
	for _, layer := range s.layers {
		if result, _ := layer.now(); result.bundles != nil {
			return result.bundles.Revisions()
		}
	}
	return nil
}

// repositories returns the function that opens a project's own layer. A trial opens each project
// once, since a replay comes back to it for every call.
func (o Options) repositories() func(projectDir string) judge.Layer {
	open := func(projectDir string) judge.Layer {
		path, present := config.RepositoryPolicy(projectDir)
		if !present {
			return nil
		}
		return start(path, func() (loaded, error) {
			source, err := readWithin(filepath.FromSlash(projectDir), path)
			return compile(source, err, policy.Options{Print: o.Output})
		})
	}
	if o.Use != Trial {
		return open
	}
	var opened sync.Map
	return func(projectDir string) judge.Layer {
		once, _ := opened.LoadOrStore(projectDir, sync.OnceValue(func() judge.Layer { return open(projectDir) }))
		return once.(func() judge.Layer)()
	}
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
