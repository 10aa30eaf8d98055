package test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func recipeDirs(t *testing.T) []string {
	t.Helper()
	dirs, _ := filepath.Glob(filepath.Join(repoRoot, "bundles", "cookbook", "[a-z]*"))
	if len(dirs) == 0 {
		t.Fatal("the cookbook has no recipes")
	}
	return dirs
}

// TestRecipes runs each recipe's own tests. TestDocs runs each one through the binary.
func TestRecipes(t *testing.T) {
	t.Parallel()
	for _, dir := range recipeDirs(t) {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			m := newMachine(t)
			config := filepath.Join(dir, "config.yaml")
			if _, err := os.Stat(config); err != nil {
				config = m.write("config.yaml", "{}")
			}
			for _, command := range [][]string{
				{"regohook", "test", "--config", config, fmt.Sprint("--frozen=", !*update), dir},
				{"regohook", "check", "--config", config, dir},
				{"opa", "test", "--fail-on-empty", "--timeout", "5m", dir, filepath.Join(repoRoot, "rego/claude/fixture/fixture.rego")},
			} {
				if got := m.run("", command[0], command[1:]...); got.exit != 0 {
					t.Errorf("%s:\n%s%s", command, got.stdout, got.stderr)
				}
			}
		})
	}
}

func TestCookbookPageShowsTheRecipes(t *testing.T) {
	t.Parallel()
	listing := regexp.MustCompile("(?s)(```\\w+ file=(bundles/cookbook/\\S+)\n).*?```")
	page := listing.ReplaceAllStringFunc(readFile(t, "docs/cookbook.md"), func(block string) string {
		match := listing.FindStringSubmatch(block)
		return match[1] + readFile(t, match[2]) + "```"
	})
	matchGolden(t, "docs/cookbook.md", page)

	for _, dir := range recipeDirs(t) {
		files, _ := filepath.Glob(filepath.Join(dir, "*.*"))
		for _, file := range files {
			name := filepath.Base(dir) + "/" + filepath.Base(file)
			if !strings.HasSuffix(name, "_test.rego") && !strings.Contains(page, "file=bundles/cookbook/"+name) {
				t.Errorf("docs/cookbook.md does not show %s", name)
			}
		}
	}
}

func TestWebhookRecipeReachesOnlyItsHost(t *testing.T) {
	t.Parallel()
	posts := make(chan string, 10)
	chat := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		posts <- string(body)
	}))
	defer chat.Close()

	m := newMachine(t)
	const recipe = "bundles/cookbook/chat_webhook/"
	m.write("policy/chat.rego", strings.Replace(readFile(t, recipe+"chat_webhook.rego"), `"3s"`, `"1m"`, 1))
	m.write("policy/data.json", fmt.Sprintf(`{"webhook": {"url": %q}}`, chat.URL))
	notify := func(host string) result {
		config := m.write("config.yaml", strings.Replace(readFile(t, recipe+"config.yaml"), "chat.example.com", host, 1)+"  timeout: 5m\n")
		event := readFile(t, "test/testdata/payloads/Notification.permission_prompt.json")
		return m.run(event, "regohook", "hook", "--config", config, "--policy", "policy")
	}

	if got := notify("chat.example.com"); len(posts) != 0 || !strings.Contains(got.stdout, "did not reach the chat") {
		t.Errorf("a host that is not allowed got %d posts: %+v", len(posts), got)
	}
	if got := notify("127.0.0.1"); len(posts) != 1 || got != (result{}) {
		t.Fatalf("the allowed host got %d posts: %+v", len(posts), got)
	}
	if post := <-posts; !strings.Contains(post, "Claude needs your permission") {
		t.Errorf("the post is %s", post)
	}
}
