// Package targets states where each command is aimed: a cluster, a cloud account, a database, a
// machine, a deploy's environment or a git remote.
//
// The table of programs says which kind of target a program has. The readers here look where the
// program itself would: at its flags, the call's earlier commands, the environment and its own files.
package targets

import (
	"cmp"
	"slices"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// finder holds what the call's earlier commands have changed, and what has been read for them.
type finder struct {
	repositories *git.Reader
	selections   map[string]selection
	// changed holds the paths that have been written or deleted.
	changed map[string]bool
	// order caches what Call.InOrder says of the command line.
	order struct{ known, ran, succeeded bool }

	kubeconfigs       map[string]kubeconfig
	kubeconfigInDoubt bool
	azureProfile      azureProfile
	sshLines          int

	gitEdits       map[string][]gitEdit
	remotesInDoubt bool
	lastPush       int
}

// Add gives each command its target.
func Add(commands []*ambient.Command, repositories *git.Reader) {
	f := &finder{
		repositories: repositories, selections: map[string]selection{}, changed: map[string]bool{},
		kubeconfigs: map[string]kubeconfig{}, gitEdits: map[string][]gitEdit{},
	}
	for _, c := range commands {
		if c.Reading.Target == "git" {
			f.lastPush = c.Index
		}
	}
	for _, c := range commands {
		if c.Target = f.target(c); c.Remote {
			c.Target = behind(c)
		}
		if c.Program == "git" {
			f.noteGit(c)
		} else {
			f.noteSwitch(c)
		}
		for _, file := range c.Accesses {
			if file.Access == facts.Write || file.Access == facts.Delete {
				f.changed[file.Path] = true
			}
		}
	}
	// A test script's database is the one that its own commands are given.
	for _, c := range slices.Backward(commands) {
		if c.Parent != nil && c.Target.Kind == "database" && slices.Contains(c.Parent.Effects, "test") {
			c.Parent.Target = c.Target
		}
	}
}

func (f *finder) target(c *ambient.Command) facts.Target {
	aim := c.Argument(c.Reading.Values(programs.Aim))
	isTest := slices.Contains(c.Effects, "test")
	switch kind := c.Reading.Target; {
	case isTest && kind == "":
		return application(c, ambient.Value{}, true)
	case kind == "kubernetes":
		return f.kubernetes(c)
	case kind == "terraform":
		return f.terraform(c)
	case kind == "aws":
		return withDetails(aws(c), "stage", aim.Text)
	case kind == "google":
		return f.google(c)
	case kind == "azure":
		return f.azure(c)
	case kind == "git":
		return f.push(c)
	case kind == "deploy":
		return f.deploy(c, aim)
	case kind == "postgres", kind == "mysql", kind == "database":
		return client(c, kind, aim)
	case kind == "application", slices.Contains(c.Effects, "database"):
		return application(c, cmp.Or(aim, c.Flag("--env", "--environment", "--settings")), false)
	}
	for _, url := range slices.Backward(c.URLs) {
		if url.Scheme == "ssh" && c.Reading.Traits.Has(programs.Secure) {
			return f.ssh(c, url)
		}
	}
	return task(c)
}

// behind returns the target of a command that runs elsewhere: its own if it names one, and
// otherwise that of the command which takes it there.
func behind(c *ambient.Command) facts.Target {
	var outer facts.Target
	if c.Parent != nil {
		outer = c.Parent.Target
	}
	if c.Target.Source == "" || c.Target.Source == ambient.FromDefault {
		return outer
	}
	return withDetails(c.Target, "via", cmp.Or(outer.Details["via"], outer.Name), "via_host", cmp.Or(outer.Details["via_host"], outer.Host))
}

func named(kind string, name ambient.Value, details ...string) facts.Target {
	return withDetails(facts.Target{Kind: kind, Name: name.Text, Source: name.Source}, details...)
}

// withDetails adds those pairs of key and value whose value is not empty.
func withDetails(target facts.Target, details ...string) facts.Target {
	for pair := range slices.Chunk(details, 2) {
		if pair[1] == "" {
			continue
		}
		if target.Details == nil {
			target.Details = map[string]string{}
		}
		target.Details[pair[0]] = pair[1]
	}
	return target
}

func (f *finder) isChanged(path string) bool { return f.changed[path] }

// isSure reports whether the commands after c run only if c has.
func (f *finder) isSure(c *ambient.Command) bool {
	if !f.order.known {
		f.order.known = true
		f.order.ran, f.order.succeeded = c.InOrder()
	}
	return f.order.ran && c.Origin.File == ""
}
