package folder

import (
	"encoding/json"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// Programs returns the table of programs as it would be if the folder were an installed bundle.
func (f Folder) Programs() (*programs.Table, error) {
	claude, _ := f.Source.Data["claude"].(map[string]any)
	if claude["programs"] == nil {
		return nil, nil
	}
	entries, err := json.Marshal(claude["programs"])
	if err != nil {
		return nil, err
	}
	return programs.Extend(entries)
}
