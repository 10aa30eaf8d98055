package layers

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

const denyAll = "package claude.pretooluse.decision\ndeny contains \"No.\"\n"

// openIn writes the files and a config with this regohook section, and opens what it names.
func openIn(t *testing.T, section string, files map[string]string) Stack {
	t.Helper()
	dir := t.TempDir()
	settings, err := config.Parse(filepath.Join(dir, "config.yaml"), []byte("regohook: {"+section+"}"))
	for name, text := range files {
		path := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	return Open(t.Context(), Options{Use: Trial, Config: settings})
}

func decide(ctx context.Context, stack Stack, command string) judge.Outcome {
	project := filepath.Dir(stack.Config.Path)
	call := judge.Call{Payload: hook.BashCall(command, project), Env: &input.Env{Home: "/home/dev"}}
	described, err := call.Describe(ctx, call.Payload)
	if err != nil {
		return stack.Refuse(call, described, err)
	}
	return stack.Decide(ctx, call, described)
}

func TestThePackIsInForceUnlessAPolicyReplacesIt(t *testing.T) {
	for section, want := range map[string][]string{
		"":                                {packName},
		"policy: [p.rego]":                {"p.rego"},
		"policy: [p.rego], builtin: true": {packName, "p.rego"},
	} {
		stack := openIn(t, section, map[string]string{"p.rego": denyAll})
		var names []string
		for _, compiled := range stack.Compiled() {
			names = append(names, filepath.Base(compiled.Name()))
		}
		if err := stack.LoadErr(); err != nil || !slices.Equal(names, want) {
			t.Errorf("%q: got %q, %v", section, names, err)
		}
	}
}

func TestABrokenLayerFailsEveryCallAndTellsWhatItCan(t *testing.T) {
	stack := openIn(t, "policy: [p.rego]", map[string]string{"p.rego": "package claude.stop.decision\nmask {{"})
	if got := decide(t.Context(), stack, "ls"); stack.LoadErr() == nil || got.Answer.Verdict != hook.Deny {
		t.Errorf("got %+v", got.Answer)
	}
	if !stack.Covers(hook.Lookup("Stop")) || stack.Covers(hook.Lookup("ConfigChange")) || !stack.MayLack("mask") || stack.MayLack("drop") {
		t.Error("it does not go by the text of its files")
	}
	if unread := openIn(t, "policy: [missing]", nil); !unread.Covers(hook.Lookup("ConfigChange")) || !unread.MayLack("drop") {
		t.Error("a layer that cannot be read may hold anything")
	}
}

func TestBundlesThatNeverLoadLeaveThePackTimeToSpeak(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
	defer cancel()
	options := Options{Use: OneCall, Config: config.Default()}
	bundles := options.startEarly(ctx, store.LayerName, func(context.Context) (loaded, error) {
		<-t.Context().Done()
		return loaded{}, nil
	})
	pack, err := options.loadPack(ctx, []layer{bundles}, policy.Options{})
	if _, late := bundles.now(); err != nil || pack.evaluator == nil || late == nil || ctx.Err() != nil {
		t.Errorf("the pack gave %v and the bundles %v, at %v", err, late, ctx.Err())
	}
}

func TestTheRepositoryLayerNeedsItsSetting(t *testing.T) {
	files := map[string]string{config.RepositoryPolicyDir + "/p.rego": denyAll}
	for section, want := range map[string]hook.Verdict{"": "", "project_policy: true": hook.Deny} {
		if got := decide(t.Context(), openIn(t, section, files), "ls"); got.Err != nil || got.Answer.Verdict != want {
			t.Errorf("%q: got %+v, %v", section, got.Answer, got.Err)
		}
	}
}
