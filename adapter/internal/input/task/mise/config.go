package mise

import (
	"encoding/json"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// config is one TOML file.
type config struct {
	file, text string
	Tasks      map[string]entry
	Env, Vars  map[string]texts
}

// entry is one task.
type entry struct {
	Run, Depends, Alias texts
	DependsPost         texts `json:"depends_post"`
	Dir, File           string
	Env                 map[string]texts
}

// texts is a value that may be given once or as a list. An item {task = "name"} becomes the command that runs it.
type texts []string

func readConfig(sh task.Shell, file string) config {
	c := config{file: file}
	var ok bool
	if c.text, ok = sh.ReadFile(file); !ok {
		return c
	}
	const workPerByte = 32
	if !sh.Spend(workPerByte*len(c.text)) || nestsDeeply(c.text) {
		sh.Unread(file + ", which is nested too deeply")
		return c
	}
	// JSON lets each type below take its several forms.
	var document map[string]any
	err := toml.Unmarshal([]byte(c.text), &document)
	encoded, _ := json.Marshal(document)
	if err != nil || json.Unmarshal(encoded, &c) != nil {
		sh.Unread(file + ", which is not valid")
	}
	return c
}

// nestsDeeply guards the decoder, whose cost grows with the square of how deep keys and brackets nest.
func nestsDeeply(text string) bool {
	open, dots := 0, 0
	for _, r := range text {
		switch r {
		case '[', '{':
			open++
		case ']', '}':
			open = max(0, open-1)
		case '.':
			dots++
		case '\n':
			dots = 0
		}
		if open+dots > 2*task.MaxDepth {
			return true
		}
	}
	return false
}

func (e *entry) UnmarshalJSON(text []byte) error {
	type table entry
	if text[0] == '{' {
		return json.Unmarshal(text, (*table)(e))
	}
	return json.Unmarshal(text, &e.Run)
}

func (t *texts) UnmarshalJSON(text []byte) error {
	var items []json.RawMessage
	if json.Unmarshal(text, &items) != nil {
		items = []json.RawMessage{text}
	}
	for _, item := range items {
		var line string
		var other struct {
			Task  string
			Tasks []string
		}
		if json.Unmarshal(item, &other) == nil {
			line = "mise run " + other.Task + strings.Join(other.Tasks, " ::: ")
		} else if json.Unmarshal(item, &line) != nil {
			line = string(item)
		}
		if line != "mise run " {
			*t = append(*t, line)
		}
	}
	return nil
}
