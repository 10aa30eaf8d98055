package audit

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// eachCommand visits the commands of the files in testdata, in which @ stands for a secret.
func eachCommand(t *testing.T, visit func(command string)) {
	t.Helper()
	for _, name := range []string{"secrets-in-commands.txt", "secrets-nearby.txt"} {
		text, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			visit(strings.TrimSpace(line))
		}
	}
}

func TestNoSecretInACommandIsLogged(t *testing.T) {
	b := newBench(t, "")
	for _, secret := range []string{"Zq8vK2mXw9Lp4Rt7Yb3N", "hunter2-zq8v"} {
		eachCommand(t, func(command string) {
			line, _ := b.log(bash(strings.Replace(command, "@", secret, 1)))
			// Where the name alone is no proof, the value must look generated.
			onlyGenerated := strings.Contains(command, "?key=") || strings.Contains(command, "stripeKey")
			if strings.Contains(strings.ToLower(line), "zq8v") && (!onlyGenerated || secret[0] == 'Z') {
				t.Errorf("%s is logged for %s", secret, command)
			}
		})
	}
}

func TestOnlyTheSecretIsHidden(t *testing.T) {
	b := newBench(t, "")
	for command, want := range map[string]string{
		`gh secret set API_TOKEN --body hunter2`:          `gh secret set API_TOKEN --body [redacted]`,
		`gh secret set NAME --body 'it'\''s "mine"' -e a`: `gh secret set NAME --body '[redacted]"' -e a`,
		`gh secret set NAME --body pa\$\$word`:            `gh secret set NAME --body [redacted]`,
		`echo dev | sudo -S ls /dev devices`:              `echo [redacted] | sudo -S ls /dev devices`,
		`curl -u me:hunter2 a.invalid`:                    `curl -u me:[redacted] a.invalid`,
		`7z a -pabc a.7z`:                                 `7z a -p[redacted] a.7z`,
		`vault kv put secret/app db=hunter2`:              `vault kv put secret/app db=[redacted]`,
		`gh secret set NAME --body aHVudGVyMg==`:          `gh secret set NAME --body [redacted]`,

		`gh secret set API_TOKEN < token.txt`:                  "",
		`gh secret set NAME --body "$VALUE"`:                   "",
		`cat pw | docker login -u u --password-stdin a`:        "",
		`aws secretsmanager put --secret-string file://a.json`: "",
		`git config --get github.token`:                        "",
		`echo done > src/token.ts`:                             "",
	} {
		_, event := b.log(bash(command))
		got := hook.Payload{}
		_ = json.Unmarshal(event.Outcome().Input.Payload.Fields["tool_input"], &got.Fields)
		if got.Text("command") != cmp.Or(want, command) {
			t.Errorf("\n got %s\nwant %s", got.Text("command"), cmp.Or(want, command))
		}
	}
}
