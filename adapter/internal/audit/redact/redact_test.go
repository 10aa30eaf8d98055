package redact

import (
	"strings"
	"testing"
)

// Made up, and put together here so that no scanner takes this file for a leak.
var (
	githubToken = "ghp_" + strings.Repeat("a1B2c3", 6)
	awsKey      = "AKIA" + "Q3EGRIQ7XN5ZP2WM"
	jwt         = "eyJ" + "hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.c2lnbmF0dXJl"
	pemBody     = "\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\nBKcwggSjAgEAAoIBAQC7\n"
)

// In each case the secrets stand between « and ».
func cases() []string {
	return []string{
		"git push https://«" + githubToken + "»@github.com/a/b",
		"git clone https://x-access-token:«s3cr3t»@host/x",
		"echo «" + githubToken + "» | gh auth login --with-token",
		`printf 'a\n«` + githubToken + `»'`,
		"aws --key «" + awsKey + "»", "curl x?jwt=«" + jwt + "»&a=1",
		"key=«sk-ant-api03-" + strings.Repeat("Ab1_", 12) + "»", "vault login «hvs.CAESIJ1a2b3c4d5e6f7g8h9i0jKLMN»",
		"psql postgres://app:«p@ss:w0rd»@db/app", "redis://:«hunter2»@cache",
		"PGPASSWORD=«hunter2» psql", "export DB_PASSWORD='«two words»'", `API_TOKEN="«a\"b c»" run`,
		`PASSWORD='«$ecret»' x`, `MYSQL_PWD=«pa\$\$word» mysql`, "password: «hunter2»", "password = «hunter2»",
		`{"password":"«hunter2»","user":"me"}`, `{"apiKey": "«abc123»"}`, `-d "{\"password\": \"«hunter2»\"}"`,
		`token := "«abc123»"`, `env["SECRET_KEY"] = '«abc123»'`, "Server=db;Password=«hunter2»;", "//r.example/:_authToken=«abc123»",
		"login --password «hunter2» --user me", "x --client-secret=«abc»", "x --api-key '«a b»'",
		"mysql -u root -p«hunter2» app", "sshpass -p «hunter2» ssh -p 22 host", "redis-cli -h db -a «hunter2» ping",
		"docker login -u me -p «hunter2»", "curl -u me:«hunter2» x", "curl --user 'me:«a b»' x",
		"curl -H 'Authorization: Bearer «abc.def-123»' x", `curl -H "authorization: token «abc123»" x`,
		"curl -H 'X-Api-Key: «abc123»' x", "Basic «dXNlcjpwYXNz»", "curl 'x?access_token=«abc123»&page=2'",
		"ALTER USER app WITH PASSWORD '«hunter2»';", "aws configure set aws_secret_access_key «abc/123+x»",
		"kubectl create secret generic x --from-literal=password=«hunter2»", "java -Ddb.password=«hunter2» -jar x",
		"-----BEGIN RSA PRIVATE" + " KEY-----«" + pemBody + "»-----END RSA PRIVATE KEY-----",
		"-----BEGIN PRIVATE" + " KEY-----«" + pemBody + "»",
		`x --password «a"b"c'd'» y`, `x --password «'it'\''s'» y`, `["TOKEN=«abc»","other"]`, "CREATE USER a IDENTIFIED BY '«hunter2»'",
		`printf 'a\n«` + jwt + `»'`, "curl x?q=a%20«" + jwt + "»", "«xoxc-" + strings.Repeat("1a2B", 6) + "»",
		"curl https://hooks.slack.com/services/«T01/B02/a1B2c3D4e5F6g7H8»", "psql postgres://app:«ab/cd+e»@db/app",
		"curl -su me:«hunter2» x", "curl -ume:«hunter2» x", "curl --oauth2-bearer «abc123» x",
		"curl -H 'Authorization: ApiKey «abc123»' x", `git -c a="AUTHORIZATION: basic «dXNlcg==»"`, "curl -H 'Authorization: «abc»' x",
		"curl -H 'Cookie: «a=b; session=c»' x", "aws configure set default.aws_secret_access_key «abc/123+x»",
		"npm config set //r.example/:_authToken «abc123»", "AZURE_STORAGE_KEY=«a1B2/c3D4+e5F6g7H8==» az",
		`TOKEN_PROD="«0123456789abcdef»" run`, "curl 'x?sv=1&sig=«a1B2c3D4e5F6g7H8%3D»&b=2'",

		"SSH_KEY=/home/Dev/keys/deploy1 run", "CACHE_KEY=linux-node-20-modules", "PASS=0", "key=Reports/2027/March.csv",
		"rsync -avu host:src .", "curl -sL http://localhost:8080/a@b", "curl http://localhost:$PORT/a@b", "hooks.slack.com/services",
		"cat .git/hooks/Pre-Commit2", "curl https://a.invalid/docs/webhooks/getting-started", "curl https://a.invalid/repos/a/hooks/12345678",
		"BYPASS=always run", "GIT_ASKPASS=helper git pull", "--- PASS: TestOne", "DEPLOY_KEY=~/.ssh/deploy x", "x --sort-key name", "x --tls-key a.pem",
		"sudo apt-key add file", "git config user.name Ana", "set password to blank", "echo $PWD", "pwd && ls", "ORDER BY 'a'", "<token/>", "const cacheKey = makeKey(a)",
		"grep access_token .env", "grep -r password 'src/app'", "Log in with password reset", "echo token >> file",
		"git commit -m 'Reset the password when the token expires'", "grep -rn password src", "mysql -u root -p app",
		"docker run -u 1000:1000 -p 8080:80 web", "docker login --password-stdin registry", "mkdir -p a && mysql -e x; ls -pl",
		`curl -H "Authorization: Bearer $TOKEN" x`, "TOKEN=$(cat file) run", `PASSWORD="${PASSWORD}" run`, "token = lexer.next()",
		"password: string", "max_tokens=4096", "npm_config_user_agent_string=x", "task-runner-for-the-web-app2", "a bearer token",
		"https://example.com:8443/a@b", "git@github.com:a/b.git", "PWD=/home/dev", "id-token: write", "PASSWORD= run",
		"grep 'BEGIN PRIVATE KEY-----' -r .", "git push -u origin main:main", "kubectl get secret app", "x --token --verbose",
	}
}

func TestText(t *testing.T) {
	for _, marked := range cases() {
		text := strings.NewReplacer("«", "", "»", "").Replace(marked)
		want := marked
		if before, rest, ok := strings.Cut(marked, "«"); ok {
			_, after, _ := strings.Cut(rest, "»")
			want = before + Marker + after
		}
		if got := Text(text); got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

func TestASecretIsRemovedWhereverItRecurs(t *testing.T) {
	for _, test := range []struct{ learnt, elsewhere, want string }{
		{"deploy --password hunter2", "refused: hunter2!", "refused: [redacted]!"},
		{`deploy --password pa\$\$word`, "pa$$word", Marker},
		{"echo -----BEGIN PRIVATE" + " KEY-----" + pemBody, strings.Fields(pemBody)[0], Marker},
		{"curl https://me:a/hunter2@db/x", "/hunter2@db/x", "/" + Marker + "@db/x"},
		{"mysql -pabc", "-pabc", "-p" + Marker},
		{"TOKEN=abc run", "abc", Marker},
		{"TOKEN=test go run .", "/home/dev/latest", "/home/dev/latest"},
		{"TOKEN=hunter2 SECRET=hunter2andmore", "hunter2andmore", Marker},
	} {
		var secrets Secrets
		secrets.Learn("", test.learnt)
		if got := secrets.Remove("", test.elsewhere); got != test.want {
			t.Errorf("after %q, %q became %q, want %q", test.learnt, test.elsewhere, got, test.want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, text := range cases() {
		f.Add(strings.NewReplacer("«", "", "»", "").Replace(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, found := range find(text) {
			if found.start < end || found.end <= found.start || found.end > len(text) {
				t.Fatalf("span %v after %d in %q", found, end, text)
			}
			end = found.end
		}
		if got := Text(text + " " + githubToken); strings.Contains(got, githubToken[len(githubToken)-8:]) && !strings.Contains(text, "a1B2c3") {
			t.Fatalf("the token survives in %q", got)
		}
	})
}

// BenchmarkText has texts made to be slow. The speed must not fall with the size.
func BenchmarkText(b *testing.B) {
	for name, unit := range map[string]string{
		"code": "func main() { fmt.Println(value) }\n", "quotes": `token="`, "urls": "a://", "flags": "-u ", "name": "a",
		"keys": "BEGIN PRIVATE KEY----- ", "references": "token=$", "bearers": "bearer ", "long names": "x_token=aaaaaaaaaaaaaaaa,",
		"hints": "key=", "settings": "set ", "ports": "a://a:b/", "tags": "<token ", "paths": "a://a/", "setters": "set.",
	} {
		for size, bytes := range map[string]int{"500KB": 500_000, "5MB": 5_000_000} {
			text := strings.Repeat(unit, bytes/len(unit))
			b.Run(name+"/"+size, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					Text(text)
				}
			})
		}
	}
}
