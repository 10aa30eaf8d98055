package credential

import (
	"regexp"
	"strings"
	"testing"
)

// Made up, and put together here so that no scanner takes this file for a leak.
const (
	body   = "q7Lm2Zp9Rt4Vx1Bn6Kc3Hd8Jf5Gs0WyTu2Ea"
	github = "ghp_" + body
	key    = "PRIVATE" + " KEY-----"
)

func TestFind(t *testing.T) {
	for text, want := range map[string]Match{
		"a\r\nb\r\nTOKEN=" + github + "\r\n":       {"ghp_", 12, 52, 3},
		"AKIA" + "Q3EGRIQ7XN5ZP2WM " + github:      {"AKIA", 0, 20, 1},
		"AKIA" + "IOSFODNN7EXAMPLE " + github:      {"ghp_", 21, 61, 1},
		"-----BEGIN " + key + "\r\n" + body + body: {key, 11, 101, 1},
		key + `\n` + body + body:                   {key, 0, 90, 1},

		"ghp_" + strings.Repeat("aB1", 12): {},
		"ghp_short":                        {},
		"npm_config_user_agent_string=x":   {},
		"pk_live_" + body:                  {},
		"sk_test_" + body:                  {},
		"grep 'BEGIN " + key + "' -r .":    {},
	} {
		if got, found := Find(text); got != want || found != (want != Match{}) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestEveryShapeBeginsWithItsMarker(t *testing.T) {
	for _, list := range []string{"patterns", "others"} {
		shapes := read[map[string]string](list)
		if len(shapes) == 0 {
			t.Errorf("%s is empty", list)
		}
		for marker, pattern := range shapes {
			if prefix, _ := regexp.MustCompile(strings.TrimPrefix(pattern, `\b`)).LiteralPrefix(); !strings.HasPrefix(prefix, marker) {
				t.Errorf("%s does not begin with %s", pattern, marker)
			}
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{github, key + "\n", "AKIA", "npm_npm_npm_"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text += " " + github
		if got, found := Find(text); !found || !strings.HasPrefix(text[got.Start:got.End], got.Marker) {
			t.Fatalf("got %+v in %q", got, text)
		}
	})
}
