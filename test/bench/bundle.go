package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"

	"github.com/regohook/regohook/rego"
)

// bundle is the pack, with or without more rules, as an archive and as a download.
type bundle struct {
	// unsigned is for stock OPA, which is spared the verification.
	unsigned string
	// config is the part of a config file that downloads the signed archive.
	config string
	rules  int
}

// contents is the pack with a multiple of its rules, and with data that no rule reads.
type contents struct{ multiple, unreadBytes int }

var packAlone = contents{multiple: 1}

func (w *workspace) bundle(wanted contents) (bundle, error) {
	if built, ok := w.bundles[wanted]; ok {
		return built, nil
	}
	multiple, name := wanted.multiple, fmt.Sprintf("pack%d-%d", wanted.multiple, wanted.unreadBytes)
	rules, err := w.copyPack(name)
	if err != nil {
		return bundle{}, err
	}
	if multiple > 1 {
		if err := w.write(name+"/claude/pretooluse/decision/more.rego", moreRules((multiple-1)*rules)); err != nil {
			return bundle{}, err
		}
	}
	if wanted.unreadBytes > 0 {
		if err := w.write(name+"/claude/inventory/data.json", inventory(wanted.unreadBytes)); err != nil {
			return bundle{}, err
		}
	}
	built := bundle{unsigned: w.path(name + ".tar.gz"), rules: multiple * rules}
	signed := w.path(name + "-signed.tar.gz")
	for _, step := range [][]string{
		{w.opa, "build", "--bundle", w.path(name), "--output", built.unsigned},
		{w.regohook, "keygen", "--output", w.dir, name},
		{w.regohook, "bundle", "build", w.path(name), "--output", signed, "--signing-key", w.path(name + ".key"), "--no-check"},
	} {
		if _, err := w.output("", step...); err != nil {
			return bundle{}, err
		}
	}
	public, err := os.ReadFile(w.path(name + ".pub"))
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, request *http.Request) {
		http.ServeFile(out, request, signed)
	}))
	w.cleanups = append(w.cleanups, server.Close)
	built.config = fmt.Sprintf(`services: {local: {url: %q}}
keys: {org: {algorithm: RS256, key: %q}}
bundles: {org: {service: local, resource: pack.tar.gz, signing: {keyid: org}}}
`, server.URL, public)
	w.bundles[wanted] = built
	return built, err
}

// install writes a config that uses the bundle, and downloads it.
func (w *workspace) install(name string, wanted contents, more string) (string, error) {
	built, err := w.bundle(wanted)
	if err != nil {
		return "", err
	}
	config, err := w.config(name, built.config+more)
	if err == nil {
		_, err = w.output("", w.regohook, "sync", "--config", config)
	}
	return config, err
}

// copyPack writes the pack without its tests, and counts the rule bodies under claude/rules.
func (w *workspace) copyPack(dir string) (int, error) {
	head, rules := regexp.MustCompile(`(?m)^[a-z_].* if `), 0
	err := fs.WalkDir(rego.Pack(), "claude", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.Contains(name, "_test.") || strings.HasPrefix(name, "claude/fixture/") {
			return err
		}
		text, err := fs.ReadFile(rego.Pack(), name)
		if strings.HasPrefix(name, "claude/rules/") {
			rules += len(head.FindAll(text, -1))
		}
		return errors.Join(err, w.write(dir+"/"+name, string(text)))
	})
	return rules, err
}

// moreRules are about programs that the mix never runs, guarded as the docs advise.
func moreRules(count int) string {
	var text strings.Builder
	text.WriteString("package claude.pretooluse.decision\n")
	for i := range count {
		fmt.Fprintf(&text, `
deny contains {"id": "acme.tool%[1]d", "reason": "Ask the owner of tool%[1]d before you purge it."} if {
	"tool%[1]d" in input.facts.programs
	some command in input.facts.commands
	"--purge" in command.flags
}
`, i)
	}
	return text.String()
}

// inventory is a JSON object of about that size, with many small members.
func inventory(size int) string {
	var text strings.Builder
	for i := 0; text.Len() < size; i++ {
		fmt.Fprintf(&text, `"host-%d":{"owner":"team-%d","tags":["web","eu"],"address":"10.0.%d.%d"},`, i, i%97, i/250%250, i%250)
	}
	return "{" + strings.TrimSuffix(text.String(), ",") + "}"
}
