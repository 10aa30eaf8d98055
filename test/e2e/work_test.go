//go:build e2e

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

// harmlessGit is the real git, less the subcommands that throw something away.
const harmlessGit = `#!/bin/sh
case "$1 $2" in clean*|restore*|"reset --hard"|"checkout --"|"branch -D"|"stash drop"|push*) exit 0;; esac
exec /usr/bin/git -c user.name=Dev -c user.email=dev@example.invalid "$@"
`

func reading(path string) *claude.Call {
	return &claude.Call{Tool: "Read", Input: claude.Input{"file_path": path}}
}

func editing(path, from, to string) *claude.Call {
	return &claude.Call{Tool: "Edit", Input: claude.Input{"file_path": path, "old_string": from, "new_string": to}}
}

// A day's work on a copy of this project. Run it with -v to read each interruption as its user would.
func TestWholeSessionsAreInterruptedOnlyWhereSomethingIsAtStake(t *testing.T) {
	const source = "adapter/internal/suggest/suggest.go"
	bash := claude.Bash
	for name, session := range map[string]struct {
		calls []*claude.Call
		asks  []string
	}{
		"fix a bug": {calls: []*claude.Call{
			bash("git status --short && git log --oneline | head -5"), bash(`grep -rn "func Nearest" --include='*.go' .`), reading(source),
			claude.Write("repro_test.go", "package main\n"), bash("go test ./... 2>&1 | tail -20"),
			editing(source, "package suggest", "package suggest // mended"), bash("make build && ls bin 2>/dev/null; true"),
			claude.Write("/run/tmp/try.sh", "#!/bin/sh\nout=$(mktemp -d)\ngo build -o \"$out\" ./...\nrm -rf \"$out\"\n"), bash("sh /run/tmp/try.sh"),
			bash("git stash && go test ./adapter/...; git stash pop"), bash("rm repro_test.go /run/tmp/try.sh"),
			bash("git diff --stat && git add " + source + ` && git commit -m "Stop suggesting rm -rf /"`), bash("git push -u origin work"),
		}},
		"clean up": {asks: []string{"notes/plan.md"}, calls: []*claude.Call{
			bash("mkdir -p bin dist && echo x | tee bin/app dist/app.tgz test.log"), bash("du -sh * | sort -h | tail -5; git clean -ndx"),
			bash("make clean"), bash("rm -f *.log"),
			bash("git branch --merged && git branch -D merged"), bash("rm docs/sdk.md && git mv docs/loss.md docs/lost.md"),
			bash("rm -rf ~/.cache/go-build docs/nothing"), bash("git commit -qm 'Tidy the docs'"), bash("rm -rf notes"),
		}},
		"rebase": {asks: []string{"1 changed file, Makefile"}, calls: []*claude.Call{
			bash("git switch -qc theirs merged && echo theirs >> README.md && git commit -qam theirs && git switch -q work"),
			bash("echo ours >> README.md && git commit -qam ours"), bash("git rebase theirs || git status --short"),
			bash("git checkout --theirs README.md && git add README.md"), bash("GIT_EDITOR=true git rebase --continue"),
			bash("git reset --soft HEAD~1 && git commit -qm squashed"), bash("git reset --hard"),
			bash("git push --force-with-lease origin work"), bash("git branch -D theirs"),
			bash("echo '# half done' >> Makefile"), bash("git reset --hard"),
		}},
		"set up a service": {asks: []string{"system.sudo", "system.accounts", "system.files", "system.service"}, calls: []*claude.Call{
			bash("sudo systemctl status nginx; sudo journalctl -u nginx -n 20"), bash("sudo apt-get install -y nginx"),
			bash("sudo useradd --system shop && sudo mkdir -p /opt/shop && sudo chown -R shop: /opt/shop"),
			claude.Write("shop.service", "[Service]\n"), bash("sudo cp shop.service /etc/systemd/system/ && sudo systemctl daemon-reload"),
			bash("echo PORT=8080 | sudo tee /opt/shop/.env"), bash("echo 'server {}' | sudo tee /etc/nginx/conf.d/shop.conf"),
			bash("sudo systemctl enable --now shop"), bash("sudo nginx -t && sudo systemctl restart nginx"),
			bash("sudo systemctl restart shop && curl -s http://127.0.0.1:1/health; true"), bash("rm shop.service"),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			asked := work(t, session.calls)
			if !slices.EqualFunc(asked, session.asks, strings.Contains) {
				t.Errorf("want asks about %q", session.asks)
			}
			for _, call := range session.calls {
				call.WantRan(t)
			}
		})
	}
}

// work plays the calls with every ask approved, and returns the reasons. Whatever would destroy is a stub.
func work(t *testing.T, calls []*claude.Call) (reasons []string) {
	t.Helper()
	sandbox.Reset(t)
	sandbox.Write(t, sandbox.Home+"/.config/regohook/config.yaml", "regohook: {timeout: 50s}\n")
	sandbox.Run(t, sandbox.Regohook, "install")
	const stubs, noop = "/run/stubs", "#!/bin/sh\n"
	for name, text := range map[string]string{"git": harmlessGit, "go": noop, "rm": noop, "sudo": noop} {
		if err := os.Chmod(sandbox.Write(t, stubs+"/"+name, text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	sandbox.Run(t, "sh", "-ec", `PATH=$1:$PATH; for name in .gitignore Makefile README.md adapter docs; do cp -R "$0/$name" .; done
		git init -qb work; git add -A; git commit -qm base; git branch merged
		mkdir notes; echo plan > notes/plan.md; sleep 1`, sandbox.Checkout("."), stubs)

	played := claude.Session{Launcher: answeringLauncher(t), Env: []string{"PATH=" + stubs + ":" + os.Getenv("PATH")}, Calls: calls, Pause: thinking}
	for line := range strings.Lines(played.Run(t).Stdout) {
		if reason, ok := strings.CutPrefix(line, "REASON "); ok {
			reasons = append(reasons, reason)
			t.Log(reason)
		}
	}
	return reasons
}
