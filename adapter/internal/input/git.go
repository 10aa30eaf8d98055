package input

import (
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/address"
)

// addRepository finds the repository around the working directory, from files alone.
func (b *builder) addRepository() {
	system := b.resolver.System
	if len(b.cwd) > maxCwdBytes {
		return
	}
	for dir, below := b.cwd, ""; dir != below; dir, below = system.Abs(dir, ".."), dir {
		gitDir := system.Abs(dir, ".git")
		isDir, exists := b.resolver.IsDir(gitDir)
		if !exists {
			continue
		}
		if !isDir { // a worktree or a submodule
			gitDir = system.Abs(dir, strings.TrimPrefix(b.readText(gitDir), "gitdir: "))
		}
		b.facts.Git.Root = dir
		if branch, ok := strings.CutPrefix(b.readText(gitDir+"/HEAD"), "ref: refs/heads/"); ok && branch != reftableHead {
			b.facts.Git.Branch = branch
		}
		commonDir := system.Abs(gitDir, b.readText(gitDir+"/commondir"))
		b.facts.Git.Remotes = remotes(b.readText(commonDir + "/config"))
		return
	}
}

const (
	maxCwdBytes = 4096
	// reftableHead stands in HEAD when the real branch is kept in a binary table.
	reftableHead = ".invalid"
)

// readText returns a small file without its padding, or "" when it cannot be read.
func (b *builder) readText(name string) string {
	if b.disk == nil {
		return ""
	}
	text, _ := b.disk.ReadFile(name)
	return strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff"))
}

// remotes reads the first URL of each [remote "name"] section of a git config.
func remotes(config string) map[string]string {
	urls := map[string]string{}
	remote := ""
	for line := range strings.Lines(config) {
		line = strings.TrimSpace(line)
		if header, ok := strings.CutPrefix(line, "["); ok {
			section, rest, _ := strings.Cut(header, `"`)
			remote, _, _ = strings.Cut(rest, `"`)
			if !strings.EqualFold(strings.TrimSpace(section), "remote") {
				remote = ""
			}
			continue
		}
		key, value, _ := strings.Cut(line, "=")
		if words := strings.Fields(value); remote != "" && urls[remote] == "" &&
			strings.EqualFold(strings.TrimSpace(key), "url") && len(words) > 0 {
			urls[remote] = address.WithoutCredentials(strings.Trim(words[0], `"`))
		}
	}
	return urls
}
