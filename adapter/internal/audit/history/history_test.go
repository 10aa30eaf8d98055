package history

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
)

// passes plays events written as call:tool:verdict[:command], and flushes at each "|".
func passes(script string) string {
	var held Passes[string]
	var kept []string
	emit := func(word string) { kept = append(kept, word) }
	for word := range strings.FieldsSeq(script + " |") {
		if word == "|" {
			held.Flush(emit)
			continue
		}
		parts := strings.Split(word+":", ":")
		custom := audit.Custom{Event: "PreToolUse", ToolUse: parts[0], Tool: parts[1], Verdict: parts[2], Enforced: parts[2]}
		held.Add(PassOf(custom, parts[3]), word, emit)
	}
	return strings.Join(kept, " ")
}

func TestTwoPassesCountOnce(t *testing.T) {
	for script, want := range map[string]string{
		"1:Read:ask 1:Read:none":              "1:Read:none",
		"1:Read:none 2:Read:none 1:Read:deny": "2:Read:none 1:Read:deny",
		"1:Read:deny 1:Read:none":             "1:Read:deny 1:Read:none",
		":Read:none :Read:none":               ":Read:none :Read:none",
		"1:Bash:none:ls 1:Bash:none:pwd":      "1:Bash:none:ls 1:Bash:none:pwd",
		"1:Read:none 1:Read:none 1:Read:ask":  "1:Read:none 1:Read:ask",
		"1:Read:none | 1:Read:none":           "1:Read:none",
		"1:Read:none | 1:Read:deny":           "1:Read:none 1:Read:deny",
	} {
		if got := passes(script); got != want {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
	}
}

func TestParseTime(t *testing.T) {
	now := time.Date(2027, 3, 15, 12, 0, 0, 0, time.FixedZone("", 3600))
	for text, want := range map[string]string{
		"90m": "2027-03-15T09:30:00Z", " 7D ": "2027-03-08T11:00:00Z", "2w": "2027-03-01T11:00:00Z",
		"2027-03-01": "2027-02-28T23:00:00Z", "2027-03-01 08:30:15": "2027-03-01T07:30:15Z", "2027-03-01T08:30:00-05:00": "2027-03-01T13:30:00Z",
		"7": "", "-1h": "", "01/02/2027": "", "": "",
	} {
		got, err := ParseTime(text, now)
		if (err != nil) != (want == "") || err == nil && got.UTC().Format(time.RFC3339) != want {
			t.Errorf("%q: got %s, %v", text, got.UTC(), err)
		}
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var latencies Latencies
	for i := 200; i > 0; i-- {
		latencies = append(latencies, time.Duration(i)*time.Millisecond)
	}
	if got, _ := json.Marshal(latencies); string(got) != `{"max":200,"p50":100,"p90":180,"p99":198}` {
		t.Errorf("got %s", got)
	}
}
