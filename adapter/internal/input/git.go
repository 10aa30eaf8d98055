package input

import "github.com/regohook/regohook/adapter/internal/input/address"

// addRepository states the repository around the working directory, or else the project's.
func (b *builder) addRepository() {
	repo := b.repositories.Find(b.cwd)
	if repo == nil { // the agent has left the project, and can still reach it with git -C
		repo = b.repositories.Find(b.facts.ProjectDir)
	}
	if repo == nil {
		return
	}
	b.facts.Git.Root, b.facts.Git.Branch = repo.Root, repo.Branch()
	for _, setting := range repo.LocalConfig() {
		if remote, ok := setting.Subsection("remote", "url"); ok && b.facts.Git.Remotes[remote] == "" {
			b.facts.Git.Remotes[remote] = address.WithoutCredentials(setting.Value)
		}
	}
}
