package hook

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"
	"unicode/utf16"
)

// ExitBlock is the exit status that blocks a gate event whatever became of stdout.
const ExitBlock = 2

// maxContextUnits is how much additionalContext Claude Code passes on, in UTF-16 units.
const maxContextUnits = 10_000

const contextCutNotice = "\n[regohook cut this context at 10,000 characters]"

// Answer is what the hook has to say, before it takes an event's shape.
type Answer struct {
	Verdict Verdict
	Reason  string
	// Context is for the model, and Message for the user.
	Context string
	Message string
	// Fields holds outputs that pass through, by name.
	Fields map[string]json.RawMessage
	// Failed marks a verdict that stands for an error, not for a rule.
	Failed bool
}

// Response is what the hook process gives back.
type Response struct {
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
	Exit   int    `json:"exit"`
}

// members is a JSON object that never holds a null or an empty string, since either voids a deny.
type members map[string]any

func (m members) setText(key, text string) {
	if text != "" {
		m[key] = text
	}
}

func (m members) take(from map[string]json.RawMessage, keys ...string) {
	for _, key := range keys {
		if value, ok := from[key]; ok {
			m[key] = value
			delete(from, key)
		}
	}
}

// Respond puts an answer in the shape that the event obeys.
func (e Event) Respond(answer Answer) Response {
	if e.Name == WorktreeCreate {
		// Claude Code takes all of stdout for a path.
		return Response{Stdout: Payload{Fields: answer.Fields}.Text("worktreePath"), Stderr: answer.Message}
	}
	if e.Name == PreSkillShellCommand && answer.Fields[UpdatedInput] != nil && answer.Verdict != Deny {
		// Claude Code would refuse the command too, but give no reason.
		answer.Verdict, answer.Reason = Deny, "The policy rewrites this command, and a skill's command cannot be rewritten."
	}
	if answer.Verdict == Deny {
		answer.Reason = cmp.Or(answer.Reason, "Denied by policy.")
		if e.Blocking == ByPermissionDecision {
			// A managed hook's deny loses its additionalContext.
			answer.Reason = Lines(answer.Reason, answer.Context)
		}
	}

	var response Response
	if document := e.document(answer); len(document) > 0 {
		text, err := json.Marshal(document)
		if err != nil {
			return e.Respond(e.Unanswered(err))
		}
		response.Stdout = string(text)
	}
	if answer.Failed {
		response.Stderr = cmp.Or(answer.Reason, answer.Message)
	}
	if answer.Verdict == Deny && (e.Blocking == ByExitStatus || answer.Failed && e.Failure == Refuse) {
		response.Stderr, response.Exit = answer.Reason, ExitBlock
	}
	return response
}

func (e Event) document(answer Answer) members {
	top, specific, fields := members{}, members{}, maps.Clone(answer.Fields)
	top.setText("systemMessage", answer.Message)
	for _, field := range topLevelFields() {
		top.take(fields, field.Name)
	}
	if e.unknown {
		top.take(fields, "decision", "reason")
	}
	if e.Context {
		specific.setText("additionalContext", cutContext(answer.Context))
	}

	switch {
	case e.Blocking == ByBehavior:
		behave(specific, answer, fields)
		clear(fields)
	case answer.Verdict == "":
	case e.Blocking == ByPermissionDecision:
		specific["permissionDecision"] = answer.Verdict
		specific.setText("permissionDecisionReason", answer.Reason)
	case e.Blocking == ByDecisionBlock, e.Blocking == ByExitStatus:
		top["decision"], top["reason"] = "block", answer.Reason
	case e.Blocking == ByAction:
		specific["action"], top["reason"] = "decline", answer.Reason
		if (Payload{Fields: fields}).Text("action") == "cancel" {
			specific["action"] = "cancel"
		}
		clear(fields)
	}

	if answer.Verdict == Deny {
		delete(fields, UpdatedInput)
	}
	for name, value := range fields {
		specific[name] = value
	}
	if len(specific) > 0 {
		specific["hookEventName"] = e.Name
		top["hookSpecificOutput"] = specific
	}
	return top
}

// behave answers a permission request. Ask is silence: Claude Code then prompts, as it was about to.
func behave(specific members, answer Answer, fields map[string]json.RawMessage) {
	decision := members{"behavior": answer.Verdict}
	switch answer.Verdict {
	case Deny:
		decision.setText("message", answer.Reason)
		decision.take(fields, "interrupt")
	case Allow:
		decision.take(fields, UpdatedInput, "updatedPermissions")
	default:
		return
	}
	specific["decision"] = decision
}

// cutContext keeps context inline: past the limit, the model would get only a short preview.
func cutContext(text string) string {
	units, fits := 0, 0
	for offset, char := range text {
		if units <= maxContextUnits-len(contextCutNotice) {
			fits = offset
		}
		if units += utf16.RuneLen(char); units > maxContextUnits {
			return text[:fits] + contextCutNotice
		}
	}
	return text
}

// Lines joins the texts that are not empty, one to a line.
func Lines(texts ...string) string {
	var lines []string
	for _, text := range texts {
		if text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}
