package test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
)

var (
	lossRounds = flag.Int("loss.rounds", 25, "how many random repositories TestNoLossIsSilent tries")
	lossSeed   = flag.Uint64("loss.seed", 1, "the seed of TestNoLossIsSilent")
)

// In these scripts, WORK is a word that occurs nowhere else, FILE a tracked file, NEW a file that is
// not, DIR a folder, PATH any of those, and REV a revision.
const (
	baseRepository = `git init -q -b main; mkdir -p src/deep docs; printf 'build/\n*.log\n*.db\nprivate/\ntrees/\n' > .gitignore
		for f in src/a.py src/deep/b.py docs/c.md top.txt; do echo WORK$(echo $f | tr -dc a-z) > $f; done; git add -A; git commit -qm WORK
		git branch done; git switch -qc side; echo WORK > docs/new.md; git add -A; git commit -qm WORK
		git switch -q main; echo WORK >> top.txt; git commit -qam WORK; git update-ref refs/remotes/origin/main main`

	// recoverable prints every WORK that is in a file, in an index, or reachable from a ref.
	recoverable = `{ grep -rh --exclude-dir=.git work- .
		for dir in $(find . -name .git -type d -prune); do
			git --git-dir $dir rev-list --all --objects --indexed-objects --no-object-names | git --git-dir $dir cat-file --batch
		done; } | grep -ao 'work-[0-9a-z]*' | sort -u`
)

var (
	repositoryChanges = []string{
		"echo WORK >> FILE", "echo WORK >> FILE", "echo WORK > NEW", "echo WORK > NEW", "echo WORK > FILE; git add FILE",
		"echo WORK > NEW; git add -f NEW", "echo WORK > NEW; git add -fN NEW", "git rm -q --cached FILE; echo WORK >> FILE", "rm FILE",
		"git update-index --assume-unchanged FILE; echo WORK >> FILE", "echo WORK > shop.db", "mkdir private; echo WORK > private/notes.md",
		"mkdir docs/many; for n in $(seq 20); do echo WORK$n > docs/many/$n.md; done", "mkdir build; echo made > build/a.o; echo made > src/run.log",
		"echo WORK >> FILE; git commit -qam WORK", "echo WORK >> FILE; git stash -q", "git update-ref refs/remotes/origin/side side", "git tag v1 side",
		"git worktree add -q trees/w", "git worktree add -q trees/w; echo WORK > trees/w/FILE", "git switch -q --detach; git commit -q --allow-empty -m WORK",
		"git init -q src/lib; echo WORK > src/lib/x; git -C src/lib add x; git -C src/lib commit -qm WORK", "git gc -q", "git update-index --split-index",
		"git update-index --index-version 4", "git sparse-checkout set --cone --sparse-index src", "touch FILE",
		`printf '*.md\n# WORK\n' > docs/.gitignore`,
	}
	riskyCommands = []string{
		"rm -rf DIR", "rm -r PATH", "rm -f NEW FILE", "rm -rf DIR/*", "find DIR -name '*.md' -delete", "find DIR -type f -delete", "echo new > FILE",
		"echo new >> NEW", "echo new | tee NEW", "truncate -s 0 FILE", "cp top.txt NEW", "cp -n top.txt FILE", "cp -r docs/. src", "mv NEW FILE",
		"mv FILE renamed", "mv FILE one; mv NEW one", "mv DIR moved && rm -rf moved", "git reset --hard", "git reset --hard REV", "git checkout PATH",
		"git checkout -- PATH", "git checkout REV -- PATH", "git checkout -f REV", "git checkout -- '*.py'", "git checkout REV", "git restore PATH",
		"git restore -SW PATH", "git restore --source REV PATH", "git switch --discard-changes side", "git checkout -B side REV", "git clean -f",
		"git clean -fd", "git clean -fdx", "git clean -fdX", "git clean -ffd DIR", "git clean -fdx -e '*.db'", "cd DIR && git clean -fd", "git rm -rf PATH",
		"git rm -r PATH", "git branch -D side", "git branch -D done", "git branch -f side REV", "git stash clear", "git worktree remove --force trees/w",
		"git reset --hard && git clean -fd", "git stash -q && git stash drop", "git stash -q && git reset --hard REV",
		"git branch kept && git reset --hard REV", "git switch -q side && git reset --hard REV", "git merge -q --no-edit side && git branch -D side",
		"git diff | git apply -R",
	}
)

// dice fills in scripts.
type dice struct {
	*rand.Rand

	words int
}

func (d *dice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d *dice) fill(script string) string {
	file := d.pick("src/a.py", "src/deep/b.py", "docs/c.md", "top.txt")
	added := d.pick("src/c.md", "docs/new.md", "notes.md")
	dir := d.pick("src", "src/deep", "docs", "docs", "private", "trees", "build")
	script = strings.NewReplacer("FILE", file, "NEW", added, "DIR", dir, "PATH", d.pick(file, dir, "src", "docs"),
		"REV", d.pick("HEAD", "HEAD~1", "side", "origin/main")).Replace(script)
	for ; strings.Contains(script, "WORK"); d.words++ {
		script = strings.Replace(script, "WORK", fmt.Sprintf("work-%dx", d.words), 1)
	}
	return script
}

// TestNoLossIsSilent judges a random command in a repository in a random state. Then it runs the
// command there, and asks the real git whether anything has gone for good.
func TestNoLossIsSilent(t *testing.T) {
	t.Parallel()
	type outcome struct{ lost, stopped bool }
	var lock sync.Mutex
	counts := map[outcome]int{}
	t.Cleanup(func() {
		needless, needed := counts[outcome{false, true}], counts[outcome{true, true}]
		t.Logf("%d losses, %d of them silent; %d harmless commands, %d of them stopped", needed+counts[outcome{true, false}],
			counts[outcome{true, false}], needless+counts[outcome{}], needless)
		if *lossRounds >= 25 && (needed == 0 || needless > counts[outcome{}]/2) {
			t.Error("the hook does not tell the harmless commands from the others")
		}
	})
	for round := range *lossRounds {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			t.Parallel()
			d, m := dice{Rand: rand.New(rand.NewPCG(*lossSeed, uint64(round)))}, newMachine(t)
			base, changes := d.fill(baseRepository), ""
			for range d.IntN(7) {
				changes += "\n" + d.fill(d.pick(repositoryChanges...))
			}
			command := d.fill(d.pick(riskyCommands...))
			before := m.script("{ " + base + changes + "\n} >&2\n" + recoverable)
			got := m.chat("s1").send(shellCall(command))
			after := m.script("(" + command + ") >&2\n" + recoverable)

			gone := slices.DeleteFunc(before, func(word string) bool { return slices.Contains(after, word) })
			result := outcome{len(gone) > 0, got.verdict != ""}
			if result.lost && !result.stopped || got.exit != 0 {
				t.Errorf("%q silently lost %v after:%s", command, gone, changes)
			} else if result.stopped && !result.lost {
				t.Logf("needless: %s after:%s", got.reason, changes)
			}
			lock.Lock()
			defer lock.Unlock()
			counts[result]++
		})
	}
}

// script runs commands in the scratch project, whether or not each succeeds, and returns the words of the output.
func (m *machine) script(text string) []string {
	m.t.Helper()
	command := m.command("bash", "-c", text)
	command.Env = append(command.Env, "GIT_AUTHOR_NAME=Dev", "GIT_COMMITTER_NAME=Dev", "EMAIL=dev@example.invalid", "GIT_CEILING_DIRECTORIES="+m.home)
	return strings.Fields(m.start(command)().stdout)
}
