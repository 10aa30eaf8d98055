package hook

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

func TestContextIsCutOnlyPastTheClientsLimit(t *testing.T) {
	for _, char := range []string{"a", "é", "😀"} {
		fits := maxContextUnits / len(utf16.Encode([]rune(char)))
		if text := strings.Repeat(char, fits); cutContext(text) != text {
			t.Errorf("%d of %q were cut", fits, char)
		}
		cut := cutContext(strings.Repeat(char, fits+1))
		units := len(utf16.Encode([]rune(cut)))
		if units > maxContextUnits || units < maxContextUnits-1 || !utf8.ValidString(cut) || !strings.HasSuffix(cut, contextCutNotice) {
			t.Errorf("%d of %q became %d units, ending %q", fits+1, char, units, cut[len(cut)-60:])
		}
	}
}

// A null or an empty verdict makes the client discard the whole response, deny and all.
func TestDenyWithNothingElseIsWellFormed(t *testing.T) {
	for _, event := range Events() {
		if !event.Carries(Deny) {
			continue
		}
		stdout := event.Respond(Answer{Verdict: Deny}).Stdout
		if !json.Valid([]byte(stdout)) || strings.Contains(stdout, "null") || strings.Contains(stdout, `""`) ||
			!strings.Contains(stdout, "Denied by policy.") {
			t.Errorf("%s: %s", event.Name, stdout)
		}
	}
}

func TestNoOpinionIsSilence(t *testing.T) {
	for _, event := range append([]Event{Lookup("NotYetInvented")}, Events()...) {
		if response := event.Respond(Answer{}); response != (Response{}) {
			t.Errorf("%s: %+v", event.Name, response)
		}
	}
}

func TestUnknownEventPassesDirectFields(t *testing.T) {
	fields := map[string]json.RawMessage{"decision": []byte(`"block"`), "reason": []byte(`"No."`), "colour": []byte(`"red"`)}
	got := Lookup("NotYetInvented").Respond(Answer{Fields: fields}).Stdout
	want := `{"decision":"block","hookSpecificOutput":{"colour":"red","hookEventName":"NotYetInvented"},"reason":"No."}`
	if got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestOnErrorSoftensOnlyWhatTheEventCanCarry(t *testing.T) {
	for _, test := range []struct {
		event   string
		onError OnError
		want    Verdict
	}{
		{PreToolUse, "", Deny},
		{PreToolUse, FailAsk, Ask},
		{PreToolUse, FailPass, ""},
		{PermissionRequest, FailAsk, Ask},
		{"ConfigChange", FailAsk, Deny},
		{"Stop", FailDeny, ""},
		{"UserPromptSubmit", FailDeny, ""},
	} {
		answer := Lookup(test.event).Failed(errors.New("the disk is full"), test.onError)
		if answer.Verdict != test.want || !strings.Contains(answer.Reason+answer.Message, "the disk is full") {
			t.Errorf("%s with on_error %q: %+v", test.event, test.onError, answer)
		}
	}
}
