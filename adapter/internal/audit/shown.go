package audit

import (
	"context"
	"encoding/json"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
)

// Shown returns a call's tool_input and the reason for its verdict, as a person may see them later:
// without secrets, and with large values cut as in the log, whatever log.detail says.
func Shown(outcome judge.Outcome) (toolInput, reason string) {
	made, err := prepare(context.Background(), masks{}, newEvent(outcome, config.DetailFull), outcome)
	var call struct {
		ToolInput json.RawMessage `json:"tool_input"`
	}
	var result Result
	if err != nil || json.Unmarshal(made.Input, &call) != nil || json.Unmarshal(made.Result, &result) != nil {
		return "", ""
	}
	return string(call.ToolInput), result.Reason
}
