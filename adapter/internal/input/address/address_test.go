package address_test

import (
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/input/address"
)

var hosts = map[string]string{
	"https://Docs.Example.com.:8443/a?b#c":   "docs.example.com",
	"https://good.example@evil.example/":     "evil.example",
	`https://evil.example\@good.example/`:    "evil.example",
	"https://evil.example#@good.example":     "evil.example",
	"https://evil.example?@good.example":     "evil.example",
	"HTTP:evil.example":                      "evil.example",
	"https:///evil.example":                  "evil.example",
	"https://ev\til.ex%61mple/%z\nz":         "evil.example",
	"https://ｅvil。example/":                  "evil.example",
	"example.com/x":                          "example.com",
	"http://2130706433/":                     "127.0.0.1",
	"http://0177.0x0.1/":                     "127.0.0.1",
	"http://[::ffff:127.0.0.1]:80/":          "127.0.0.1",
	"http://[2001:0DB8:0000:0:0:0:0:1]:80/x": "2001:db8::1",
}

func TestHosts(t *testing.T) {
	for text, want := range hosts {
		if got := address.ParseWeb(text).Host; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCredentialsAreDropped(t *testing.T) {
	url := address.Parse("https://ann:p@ss@a.example/a%20b?c", "")
	if url.URL != "https://a.example/a%20b?c" || url.Path != "/a b" || url.Scheme != "https" {
		t.Errorf("got %+v", url)
	}
}

func FuzzParseWeb(f *testing.F) {
	for text := range hosts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		url := address.ParseWeb(text)
		if !strings.HasPrefix(url.URL, url.Scheme+"://") || url.Path != "" && url.Path[0] != '/' {
			t.Errorf("got %+v", url)
		}
	})
}
