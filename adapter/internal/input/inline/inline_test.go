package inline_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/regohook/regohook/adapter/internal/input/inline"
)

// What each language's calls give is tested with the commands around them, in package shell.

func FuzzScan(f *testing.F) {
	for _, code := range []string{
		`import subprocess, pathlib; d = Path.home() / f"{a}" + 'b'; subprocess.run(["rm", d]); (d).unlink()`,
		"require('child_process').exec(`a ${b}`) /* c */ // d",
		`system "a $b" . 'c'; qx{d}; %x(e); open(F, "<", "g"); eval("h")`,
		"def f(a):\n for b in a.parent.glob('*'): f(b); b.unlink()\nf(Path(__file__))\nconst g = async (u) => axios({url: u}); g('a')",
		"def f():\n g()\np.add_argument('--x', action='store_true')\nargs = p.parse_args()\nc = sys.argv[1]\nif c == 'b':\n f()\nelif args.x:\n f()",
		`BEGIN { "a" | getline; print | "b" }`,
		`/a/,\%b%{s/c\/d/e/gw f` + "\n1e g",
		`\! a`,
	} {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		for _, language := range []string{"python", "javascript", "ruby", "perl", "php", "lua", "awk", "sed", "sql"} {
			for _, effect := range inline.Scan(language, code, inline.Process{Unknown: "?", Wildcard: "!", Args: []string{"a"}, IsKnown: utf8.ValidString, OneOf: slices.Min[[]string]}) {
				if len(effect.Words) == 0 {
					t.Errorf("%s: an effect has no words: %+v", language, effect)
				}
			}
		}
	})
}

func TestInvolvedCodeEndsAtALimit(t *testing.T) {
	t.Parallel()
	process := inline.Process{Unknown: "?", Wildcard: "!"}
	for unit, want := range map[string]inline.Kind{"a=b=": inline.TooLong, "a=b\n": inline.Shell} {
		effects := inline.Scan("python", strings.Repeat(unit, 60_000)+"\nos.system('x')", process)
		if len(effects) != 1 || effects[0].Kind != want {
			t.Errorf("%q: got %+v, want %s", unit, effects, want)
		}
	}
}
