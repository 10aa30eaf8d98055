package shell_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

func FuzzBash(f *testing.F) { fuzz(f, shell.Bash) }

func FuzzPowerShell(f *testing.F) { fuzz(f, shell.PowerShell) }

func fuzz(f *testing.F, language shell.Language) {
	for _, example := range examples(f) {
		if example.language == language {
			f.Add(example.command)
		}
	}
	if language == shell.Bash {
		for _, form := range listForms {
			f.Add(form)
		}
	}
	f.Fuzz(func(t *testing.T, command string) {
		found, err := tryAnalyze(language, command)
		if err != nil {
			return
		}
		checkWellFormed(t, found)
		if again, _ := tryAnalyze(language, command); !reflect.DeepEqual(found, again) {
			t.Errorf("the facts differ between runs: %s, then %s", summary(found), summary(again))
		}
	})
}

// checkWellFormed checks what the schema and the reference promise of any facts.
func checkWellFormed(t *testing.T, found facts.Facts) {
	encoded, err := json.Marshal(found)
	for decoder := json.NewDecoder(bytes.NewReader(encoded)); err == nil; {
		var token json.Token
		if token, err = decoder.Token(); err == nil && token == nil {
			t.Errorf("a fact is null: %s", encoded)
		}
	}
	if !errors.Is(err, io.EOF) {
		t.Error(err)
	}
	if strings.ContainsFunc(string(encoded), func(r rune) bool { return r >= 0x100000 }) {
		t.Errorf("a mark leaked: %q", encoded)
	}
	if found.Complete != (len(found.Gaps) == 0) {
		t.Errorf("complete is %v with %d gaps", found.Complete, len(found.Gaps))
	}
	for _, file := range found.Files {
		if system := paths.System(found.OS); !system.IsAbs(file.Path) || !system.IsAbs(file.RealPath) {
			t.Errorf("not absolute: %+v", file)
		}
		if file.Command < facts.NoCommand || file.Command >= len(found.Commands) || file.Glob != (file.Pattern != "") {
			t.Errorf("malformed: %+v", file)
		}
	}
}
