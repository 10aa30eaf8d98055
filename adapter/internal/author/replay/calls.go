package replay

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"path/filepath"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/audit/records"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/transcript"
)

// The reasons for which a record is skipped.
var (
	errDamaged  = errors.New("damaged or too long")
	errUnknown  = errors.New("not a decision, a transcript entry or a hook payload")
	errNoInput  = errors.New("logged without its input")
	errMetadata = errors.New("logged with regohook.log.detail: metadata, which keeps no call")
	errOmitted  = errors.New("a rule that fired may have read text that the log omits, so there is nothing to compare")
	errTooLarge = errors.New("over the limit for one call")
)

// call is one event to judge again.
type call struct {
	judge.Call

	// logged is the decision that was made, if the call comes from a log.
	logged *audit.Event
	pass   history.Pass
	use    toolUse
}

// toolUse stands for a transcript's call, which a resumed or forked session copies into its own file.
// It is zero for any other call.
type toolUse [16]byte

// anyRecord holds what tells the kinds of record apart, and all that is needed of a transcript's.
type anyRecord struct {
	audit.Event

	HookEvent string `json:"hook_event_name"`

	Type      string `json:"type"`
	Session   string `json:"sessionId"`
	Cwd       string `json:"cwd"`
	GitBranch string `json:"gitBranch"`
	AgentID   string `json:"agentId"`
	Message   struct {
		Content []struct {
			Type  string          `json:"type"`
			ID    string          `json:"id"`
			Name  string          `json:"name"`
			Input json.RawMessage `json:"input"`
		} `json:"content"`
	} `json:"message"`
}

// callsIn returns the calls of one records.Record. Most entries of a transcript have none.
func callsIn(source records.Record, env input.Env) ([]call, error) {
	if !json.Valid(source.Text) {
		return nil, errDamaged
	}
	var read anyRecord
	_ = json.Unmarshal(source.Text, &read) // a member of another type is none that is needed
	switch {
	case read.HookEvent != "":
		payload, err := hook.ParsePayload(source.Text)
		if len(source.Text) > hook.MaxPayloadBytes {
			err = errTooLarge
		} else if err != nil {
			err = errUnknown
		}
		return []call{{Call: judge.Call{Payload: payload, Env: &env}}}, err
	case read.DecisionID != "":
		logged, err := loggedCall(read.Event)
		return []call{logged}, err
	case read.Type == "":
		return nil, errUnknown
	}
	return read.transcriptCalls(source.File, env), nil
}

// loggedCall uses the facts as they were: the disk has changed since, or is another machine's.
func loggedCall(event audit.Event) (call, error) {
	if event.Check() != nil {
		return call{}, errUnknown
	}
	if event.Custom.Detail == config.DetailMetadata {
		return call{}, errMetadata
	}
	recorded := event.Outcome().Input
	if recorded.Payload.EventName() == "" {
		return call{}, errNoInput
	}
	known := recorded.Facts
	env := input.Env{
		OS: known.OS, Home: known.Home, User: known.User, Host: known.Host,
		ProjectDir: known.ProjectDir, OwnPaths: known.OwnPaths, Branch: known.Git.Branch,
		UID: &known.UID, Groups: known.Groups, Labels: known.Labels,
	}
	// Facts that a mask removed, or that an error kept from being built, are built anew.
	usable := known.OS != "" && !event.Custom.Failed
	build := func(payload hook.Payload, env input.Env) (input.Input, error) {
		if usable && payload.EventName() == recorded.Payload.EventName() &&
			string(payload.Fields["tool_input"]) == string(recorded.Payload.Fields["tool_input"]) {
			return recorded, nil
		}
		return input.Build(payload, env)
	}
	return call{
		Call:   judge.Call{Payload: recorded.Payload, Env: &env, Build: build, Headless: event.Custom.Verdict == string(hook.Defer)},
		logged: &event, pass: history.PassOf(event.Custom, history.Subject(event.Input)),
	}, nil
}

func (r anyRecord) transcriptCalls(file string, env input.Env) []call {
	absolute, _ := filepath.Abs(file) // without it, cwd stands in
	env.Disk, env.Branch, env.ProjectDir = nil, r.GitBranch, cmp.Or(transcript.ProjectDir(absolute, r.Cwd), r.Cwd)
	var calls []call
	for _, block := range r.Message.Content {
		if r.Type != "assistant" || block.Type != "tool_use" || block.Input == nil {
			continue
		}
		payload := hook.ToolCall(block.Name, block.Input, r.Cwd)
		for field, text := range map[string]string{"session_id": r.Session, "tool_use_id": block.ID, "agent_id": r.AgentID, "transcript_path": file} {
			if text != "" {
				payload.Fields[field], _ = json.Marshal(text) // a string always encodes
			}
		}
		one := call{Call: judge.Call{Payload: payload, Env: &env}}
		if block.ID != "" {
			// Some gateways number the calls of each session from one, so the id is not enough.
			sum := sha256.Sum256(append([]byte(block.ID+" "+block.Name+" "+r.Cwd), block.Input...))
			one.use = toolUse(sum[:])
		}
		calls = append(calls, one)
	}
	return calls
}
