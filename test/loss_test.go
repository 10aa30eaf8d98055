package test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const lossProject = `mkdir -p src docs; seq 9 > src/app.py; seq 8 > docs/intro.md; echo A=1 > .env.example
	printf 'build/\nnode_modules/\n*.db\n*.log\n*.pyc\n.env\nuploads/\n/app\ntrees/\n' > .gitignore
	git add -A; git commit -qm base; git update-ref refs/remotes/origin/feature HEAD
	`

// Each case is a command that must pass, or one that must stop, then " => " and a part of the reason.
var lossCases = map[string][]string{
	"true": {
		"git reset --hard origin/feature", "git fetch && git reset --hard origin/feature", "git checkout .", "git restore src", "git clean -fdx",
		"git status && git reset --hard && git clean -fd", "git -C src checkout -- app.py", "git stash clear", "git checkout -b topic", "rm -rf src/*",
		"bash -c 'git reset --hard'", "sh absent.sh; sh -c 'git reset --hard' => git.discard",
		"git checkout -- absent.py => git.discard", "git reset --hard absent => git.discard", "git branch -D absent => git.drop",
		"echo x >> src/app.py; git reset --hard => git.discard", "./generate && git checkout . => git.discard", "git checkout -- $FILES => git.discard",
		"GIT_DIR=../other/.git git reset --hard => git.discard", "git --work-tree=.. checkout . => git.discard", `cd "$X" && git reset --hard => git.discard`,
		"rm .gitignore && git clean -fd => git.discard", "git ls-files | xargs git checkout -- => git.discard",
	},
	"echo DIRC > .git/index; echo x > docs/draft.md": {"git reset --hard => git.discard", "rm -rf docs"},
	"seq 20 > src/app.py": {
		"git restore docs", "git checkout-index -f docs/intro.md", "git clean -fd", "git rm -r src", "git checkout -- '*.md'", "echo x >> src/app.py", "sed -i s/a/b/ src/app.py", "mv src lib",
		"sort src/app.py > t && mv t src/app.py", "cp -n docs/intro.md src/app.py", "mv src/app.py old.py && echo x > src/app.py", "cp -r docs/. src",
		"git stash && git reset --hard", "git stash || git reset --hard => git.discard", "git stash && git stash drop => git.drop",
		"git stash && git clean -fd => git.discard", "git stash --staged && rm -r src => src/app.py", "git diff | git apply -R => src/app.py",
		"git diff docs | git apply -R", "git add -A && git commit -m x && rm -rf src", "git stash && rm -rf src", "cp -r src ../saved && rm -rf src",
		`python3 -c "s = open('src/app.py').read(); open('src/app.py', 'w').write(s)"`,
		"git checkout HEAD src => 1 changed file, src/app.py", "git checkout -- '*.py' => git.discard", "git switch -f feature => git.discard",
		"sort src/app.py > src/app.py => filesystem.overwrite", ": > src/app.py => src/app.py", "echo x | tee src/app.py => src/app.py",
		"curl -o src/app.py https://a.invalid/x => src/app.py", `python3 -c "open('src/app.py', 'w')" => src/app.py`, "shred src/app.py => src/app.py",
		"git show HEAD:src/app.py > src/app.py => src/app.py", "mv src /tmp/absent && rm -rf /tmp/absent => src/app.py", "rm src/*.py => src/app.py",
	},
	"git update-index --assume-unchanged src/app.py; seq 20 | tee src/app.py docs/intro.md; git add docs": {
		"git stash list", "git stash => src/app.py", "git stash && git reset --hard => src/app.py", "git merge origin/feature => src/app.py",
	},
	"seq 20 > src/app.py; git add -A": {"git restore src", "git reset --hard => 1 staged file", "git restore -SW src => git.discard"},
	"for f in a b c; do echo $f > docs/$f.md; done; : > docs/empty; mkdir sorted": {
		"git reset --hard", "rm docs/empty", "rmdir docs", "trash docs", "git clean -fd src", "mv docs/*.md sorted", "cp docs/a.md docs/d.md",
		"mkdir new && for f in docs/a.md docs/b.md; do mv $f new; done", "tar czf d.tgz docs && rm -r docs", "find docs -empty -delete",
		"rm -rf docs => 3 untracked files, such as docs/a.md", "git clean -f => 3 untracked", "find . -name '*.md' -delete => 3 untracked",
		"for f in docs/*.md; do mv $f one; done => docs/a.md", "mv docs/a.md docs/b.md => docs/b.md", "find docs -mtime +7 -delete => docs/a.md",
		"rsync -a --delete src/ docs/ => docs/a.md", "git stash && rm -r docs => docs/a.md",
		"git ls-files -o --exclude-standard | xargs rm => 3 untracked", "ls docs/*.md | xargs rm => 3 untracked",
		"git status -s | grep '^??' | cut -c4- | xargs rm => 3 untracked", "git status -s | grep log | cut -c4- | xargs rm",
	},
	`mkdir -p build node_modules uploads dist; for n in $(seq 30); do echo $n | tee node_modules/$n uploads/$n.pdf; done
	echo x | tee build/a dist/a run.log src/a.pyc app package-lock.json shop.db; chmod +x app; cp .env.example .env`: {
		"rm -rf build node_modules dist app run.log package-lock.json", "find . -name '*.pyc' -delete", "make > run.log", "git clean -fd",
		"cp .env.example .env", "git clean -fdx -e uploads -e '*.db' -e .env",
		"rm -rf uploads => the ignored folder uploads", "git clean -fdX => git.discard", "find . -name '*.db' -delete => shop.db",
	},
	"git branch merged; git commit -q --allow-empty -m a; git branch a; git branch b; git reset -q HEAD~; git commit -q --allow-empty -m b": {
		"git branch -D merged a", "git checkout feature && git branch -D merged", "git branch -f merged HEAD", "git update-ref -d refs/heads/a", "git reset --hard HEAD",
		"git branch -D a b => 1 commit", "git branch -D a; git branch -D b => git.drop", "git reset --hard origin/feature => 1 commit",
		"git checkout -B feature merged => git.drop",
		"git branch kept && git reset --hard HEAD~", "git branch kept || git reset --hard HEAD~ => git.drop", "git merge a && git branch -D a b",
		"git merge --squash a && git branch -D a b => git.drop", "git push origin a && git branch -D a b", "git worktree prune && git branch -D merged",
		"git switch merged && git reset --hard origin/feature", "git switch merged; git reset --hard origin/feature => git.drop",
		"git switch merged && git merge a && git switch feature && git branch -D merged a b => git.drop",
	},
	"cp src/app.py src/app.py.bak; cp docs/intro.md src/app.py.old; tar czf ../old.tgz src docs; seq 20 > src/app.py; tar cf ../new.tar src": {
		"rm src/app.py.bak", "rm src/app.py.old => never committed",
		"tar xf ../new.tar", "tar xzf ../old.tgz docs", "tar xzkf ../old.tgz", "tar xzf ../old.tgz -C docs",
		"tar xzf ../old.tgz => src/app.py", "tar xzf ../old.tgz -C src --strip-components 1 => src/app.py",
	},
	"git archive -o ../old.zip HEAD; tr a-z0-9 b-z0-9a < src/app.py > t; mv t src/app.py": {
		"unzip ../old.zip", "unzip -n ../old.zip", "unzip -o ../old.zip 'docs/*'", "unzip -o ../old.zip -d docs", "unzip -o src/app.py",
		"unzip -o ../old.zip => src/app.py", "unzip -qo ../old.zip 'src/*' -d . => src/app.py",
	},
	`echo 1 > old.db; git add -f old.db; git commit -qm old; git branch old; git switch -qc new; echo 1 > src/new.db; git add -f src/new.db
	git commit -qm new; git switch -q feature; git rm -q old.db; git commit -qm untrack; echo 2 | tee old.db src/new.db`: {
		"git merge old", "git switch -c topic", "git switch old => 1 ignored file, old.db", "git merge new => 1 ignored file, src/new.db",
	},
	"git switch -q --detach; git commit -q --allow-empty -m a": {"git switch -c kept", "git checkout feature => 1 commit"},
	"git -c protocol.file.allow=always submodule -q add ./ sub; git commit -qm sub; echo x > sub/new.py": {
		"git submodule update --force", "git reset --hard", "git clean -fdx", "git submodule deinit -f sub => sub/new.py", "rm -rf sub => sub/new.py",
	},
	"mkdir -p src/lib lru-cache tmp; echo x | tee src/lib/a.db lru-cache/a.js tmp/a.db; ln -s lru-cache/a.js link": {
		"ln -sf src/app.py link", "rm link", "cp src/app.py link => lru-cache/a.js", "rm -r src/lib => a.db", "rm -r lru-cache => a.js", "rm -r tmp => a.db",
	},
	"git worktree add -q trees/clean; git worktree add -q trees/dirty; seq 20 > trees/dirty/src/app.py": {
		"rm -rf trees/clean", "git worktree remove -f trees/clean && git branch -D clean", "git clean -fdx",
		"rm -rf trees => trees/dirty/src/app.py", "git worktree remove -f trees/dirty => git.discard", "git clean -ffdx => git.discard",
	},
	`mkdir -p ../Documents ../.cache/pip ../build; echo x | tee ../Documents/a.txt ../.cache/pip/a ../build/a
	git clone -q . ../pushed; git clone -q . ../ahead; git -C ../ahead commit -q --allow-empty -m a`: {
		"rm -rf ~/.cache/pip", "rm -rf ~/pushed", "echo x > ~/Documents/b.txt",
		"rm -rf ~/ahead => 1 commit", "rm -rf ~/build => filesystem.", "echo x > ~/Documents/a.txt => in no repository", "rm -rf ~/absent => filesystem.outside",
		"mv ~/Documents /tmp/ => temporary folder", "mv src ~/.cache/pip && rm -rf ~/.cache/pip => filesystem.outside",
	},
}

func TestWhatWouldBeLost(t *testing.T) {
	t.Parallel()
	for setup, cases := range lossCases {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			m.prepare(incident{Setup: lossProject + setup})
			for i, text := range cases {
				command, reason, stops := strings.Cut(text, " => ")
				got := m.chat(fmt.Sprint("s", i)).send(shellCall(command))
				if got.exit != 0 || (got.verdict == "ask") != stops || got.verdict == "deny" || !strings.Contains(got.reason, reason) {
					t.Errorf("%s: got %+v", text, got)
				}
			}
		})
	}
}

func TestASessionMayDestroyWhatItMadeOrRead(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	c := m.prepare(incident{Setup: lossProject + "echo x | tee docs/draft.md shop.db"})
	c.want("", "echo x > probe.py; mkdir trial; echo x > src/app.py")
	m.script("mkdir trial; echo x | tee probe.py trial/a src/app.py")
	c.want("", "echo y > src/app.py; rm -r probe.py trial")
	c.want("", "git clean -fd trial")

	c.want("ask", "echo y > docs/draft.md")
	c.want("", "cat docs/draft.md shop.db")
	c.want("", "echo y > docs/draft.md")
	c.want("", "rm docs/draft.md")
	c.want("ask", "rm -r docs")
	c.want("ask", "rm shop.db")
}

func TestAHomeIsNoProject(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("../Pictures/a.jpg", "x")
	m.project, m.env = m.home, append(m.env, "CLAUDE_PROJECT_DIR="+m.home)
	c := m.chat("s1")
	c.want("ask", "rm -rf ~/Pictures")
	c.want("ask", "rm -rf Music")
	c.want("", "echo x > notes.txt; rm -rf app/node_modules")
}

func TestLookingRunsNothingAndWritesNothing(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	spy := m.write("../bin/git", "#!/bin/sh\necho >> \"$HOME/ran\"\ncat\n")
	c := m.prepare(incident{Setup: lossProject + fmt.Sprintf(`chmod +x %[1]s; echo '* filter=spy diff=spy' > .gitattributes; touch src/app.py
		for key in core.fsmonitor core.pager core.sshCommand credential.helper filter.spy.clean filter.spy.smudge diff.spy.textconv; do git config $key %[1]s; done
		mkdir -p .git/hooks; for hook in post-index-change reference-transaction post-checkout; do cp %[1]s .git/hooks/$hook; done`, spy)})
	const listing = "find . -printf '%p:%T@:%s\n'; ls ../ran"
	before, env := m.script(listing), m.env

	m.env = append(slices.Clone(env), "PATH="+m.home+"/bin", "GIT_EXTERNAL_DIFF="+spy)
	for _, command := range []string{"git reset --hard", "git checkout src", "rm -rf src", "git clean -fd src", "echo x > src/app.py", "git diff", "git commit -am x"} {
		c.want("", command)
	}
	m.env = env
	if after := m.script(listing); !slices.Equal(before, after) {
		t.Errorf("before the looks: %v\nafter: %v", before, after)
	}
	if ran := m.script("git status < /dev/null >&2; ls ../ran"); len(ran) == 0 {
		t.Error("the real git runs nothing here either, so the test shows nothing")
	}
}
