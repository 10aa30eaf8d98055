package programs

import (
	"os"
	"strings"
	"testing"
)

func TestEffects(t *testing.T) {
	text, err := os.ReadFile("testdata/effects.txt")
	if err != nil {
		t.Fatal(err)
	}
	var want string
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || words[0] == "#":
		case line[0] != ' ':
			want = strings.Trim(strings.TrimSpace(line), "[]")
		default:
			if got := strings.Join(Parse(words[0], words[1:]).Effects(strings.Clone), " "); got != want {
				t.Errorf("%s: got [%s], want [%s]", strings.TrimSpace(line), got, want)
			}
		}
	}
}

func TestStatements(t *testing.T) {
	for _, example := range []struct{ language, text, want string }{
		{"sql", "SELECT 'drop table x; delete' FROM t; -- update\n show tables", "read"},
		{"sql", "\\dt\nselect 1;", "read"},
		{"sql", "\\dt\nupdate t set a = 1", "change"},
		{"sql", ".tables\ninsert into t values (1)", "change"},
		{"sql", "select a,\n b\n from t /* ; drop */", "read"},
		{"sql", "with old as (delete from t returning *) select * from old", "change"},
		{"sql", "select 1; DROP TABLE t", "change destroy"},
		{"sql", "$QUERY", "change"},
		{"mongo", "db.users.find({})\n.limit(1)", "read"},
		{"mongo", "db.users.find().forEach(u => db.users.deleteOne(u))", "change destroy"},
		{"redis", "GET a\nTTL a", "read"},
		{"redis", "GET a\nSET a 1", "change"},
	} {
		if got := strings.Join(WithStatements([]string{"read"}, example.language, example.text), " "); got != example.want {
			t.Errorf("%q: got %s, want %s", example.text, got, example.want)
		}
	}
}
