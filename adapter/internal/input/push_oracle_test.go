//go:build unix

package input_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// TestPushAgreesWithGit generates configs, and asks real git which remote and URLs a push would use. Nothing is pushed.
func TestPushAgreesWithGit(t *testing.T) {
	env := project(t, map[string]string{"home/.gitconfig": ""})
	env.Home, env.Variables = env.ProjectDir+"/home", map[string]string{"GIT_CONFIG_NOSYSTEM": "1"}
	git := func(args ...string) []string {
		command := exec.CommandContext(t.Context(), "git", args...)
		command.Dir, command.Env = env.ProjectDir, []string{"HOME=" + env.Home, "GIT_CONFIG_NOSYSTEM=1"}
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("git %s: %v: %s", args, err, output)
		}
		return strings.Fields(string(output))
	}
	git("init", "-q", "-b", "work")
	git("-c", "user.name=a", "-c", "user.email=a@a.invalid", "commit", "-q", "--allow-empty", "-m", "a")

	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	prefix := func() string {
		return pick("https://a.invalid/", "https://a.invalid/org/", "git@b.invalid:", "ssh://git@c.invalid/", "short:")
	}
	remote := func() string { return pick("origin", "Fork") }
	for range 150 {
		files := map[string]string{
			".git/config": fmt.Sprintf("[remote \"origin\"]\nurl = %sr\n[remote \"Fork\"]\nurl = %sf\n[include]\npath = more\n", prefix(), prefix()),
			".git/more":   "", "home/.gitconfig": "",
		}
		for i := range random.IntN(7) {
			files[pick(".git/config", ".git/more", "home/.gitconfig")] += pick(
				fmt.Sprintf("[remote %q]\n%s = %s%d\n", remote(), pick("url", "pushurl", "pushURL"), prefix(), i),
				fmt.Sprintf("[url %q]\n%s = %s\n", prefix(), pick("insteadOf", "pushInsteadOf"), prefix()),
				fmt.Sprintf("[url %q]\n%s = %s\n", prefix(), pick("insteadOf", "pushInsteadOf"), prefix()),
				fmt.Sprintf("[branch %q]\n%s = %s\n", pick("work", "other"), pick("remote", "pushRemote"), remote()),
				fmt.Sprintf("[remote]\npushDefault = %s\n", remote()))
		}
		for name, text := range files {
			if err := os.WriteFile(env.ProjectDir+"/"+name, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		given := pick("", "", "origin", "Fork")
		name := cmp.Or(given, strings.Join(git("for-each-ref", "--format=%(push:remotename)", "refs/heads/work"), ""), "origin")
		want := git("remote", "get-url", "--push", "--all", name)
		got := buildIn(t, env, ".", "PreToolUse", call("Bash", `{"command":"git push `+given+`"}`)).Commands[0].Target
		if got.Name != name || !slices.Equal(got.URLs, want) {
			t.Fatalf("git push %s: got %s %s, want %s %s, with %v", given, got.Name, got.URLs, name, want, files)
		}
	}
}
