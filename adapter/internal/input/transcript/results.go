package transcript

import (
	"bytes"
	"encoding/json"
	"io"
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// maxTailBytes is how much of a transcript's end is read. The result that is sought is seldom far from it.
const maxTailBytes = 2 << 20

// ExitCodePrefix starts the error of a command that ran and failed.
const ExitCodePrefix = "Exit code "

// AnyCall stands, among the calls asked about, for any that ran.
const AnyCall = ""

// Ran looks up calls, given as tool use id to subagent id, in the transcripts of a session. For each
// that has a result it says whether the tool ran, which after an ask means that a person said yes.
func Ran(sessionPath string, calls map[string]string) map[string]bool {
	ran, tails := map[string]bool{}, map[string][]byte{}
	for id, agent := range calls {
		if _, read := tails[agent]; !read {
			tails[agent] = tail(pathOf(sessionPath, agent))
		}
		for line := range bytes.Lines(tails[agent]) {
			if bytes.Contains(line, []byte(`"tool_result"`)) && bytes.Contains(line, []byte(id)) && noteResult(ran, id, line) {
				break
			}
		}
	}
	return ran
}

func pathOf(sessionPath, agent string) string {
	if agent == "" {
		return sessionPath
	}
	return strings.TrimSuffix(sessionPath, ".jsonl") + "/subagents/agent-" + path.Base(agent) + ".jsonl"
}

func tail(name string) []byte {
	file, err := paths.LocalDisk{}.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	if seeker, ok := file.(io.Seeker); ok {
		_, _ = seeker.Seek(-maxTailBytes, io.SeekEnd) // a shorter file is read from its start
	}
	text, _ := io.ReadAll(io.LimitReader(file, 2*maxTailBytes))
	return text
}

func noteResult(ran map[string]bool, id string, line []byte) bool {
	var entry struct {
		Type    string
		Message struct {
			Content []struct {
				Type    string
				ID      string `json:"tool_use_id"`
				Failed  bool   `json:"is_error"`
				Content json.RawMessage
			}
		}
	}
	if json.Unmarshal(line, &entry) != nil || entry.Type != "user" {
		return false
	}
	for _, block := range entry.Message.Content {
		if block.Type == "tool_result" && (block.ID == id || id == AnyCall) {
			// A refusal is an error too, and only a command that ran has an exit code.
			ran[id] = !block.Failed || bytes.HasPrefix(block.Content, []byte(`"`+ExitCodePrefix))
			if ran[id] || id != AnyCall {
				return true
			}
		}
	}
	return false
}
