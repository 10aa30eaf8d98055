package socket

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input/programs"
	"github.com/regohook/regohook/adapter/internal/input/transcript"
	"github.com/regohook/regohook/adapter/internal/session"
)

// Purpose is what a request asks for.
type Purpose string

// The purposes.
const (
	ForDecision Purpose = "decision"
	// ForHeadlessDecision is for an agent that honours defer.
	ForHeadlessDecision Purpose = "headless decision"
	ForStatus           Purpose = "status"
)

// The kinds of reply.
const (
	responded = "response"
	rewritten = "rewritten"
	inquiring = "inquiry"
	reported  = "status"
	declined  = "declined"
)

// Request opens a conversation.
type Request struct {
	Purpose Purpose
	Setup   Setup
	// Deadline is when the hook stops listening, and decides and logs by itself.
	Deadline time.Time
}

func (c Conn) sendRequest(request Request) error {
	setup := request.Setup
	return c.send(setup.Version, setup.ConfigPath, setup.ConfigText, setup.BundlesIn, setup.Policies,
		string(request.Purpose), strconv.FormatInt(request.Deadline.UnixMicro(), 10))
}

// ReceiveRequest reads the hook's first message.
func (c Conn) ReceiveRequest() (Request, error) {
	fields, err := c.receive(7)
	if err != nil {
		return Request{}, err
	}
	deadline, err := strconv.ParseInt(string(fields[6]), 10, 64)
	return Request{
		Setup:   Setup{string(fields[0]), string(fields[1]), string(fields[2]), string(fields[3]), string(fields[4])},
		Purpose: Purpose(fields[5]), Deadline: time.UnixMicro(deadline),
	}, err
}

// encodeSender is empty for Claude Code.
func encodeSender(sender *hook.Sender) string {
	if sender == nil {
		return ""
	}
	text, _ := json.Marshal(sender) // its JSON was decoded before
	return string(text)
}

func decodeSender(text []byte) (sender *hook.Sender, err error) {
	if len(text) > 0 {
		err = json.Unmarshal(text, &sender)
	}
	return sender, err
}

// sendPayload writes the sender, and then the name and the JSON of each member.
func (c Conn) sendPayload(payload hook.Payload) error {
	fields := append(make([]string, 0, 1+2*len(payload.Fields)), encodeSender(payload.Sender))
	for name, value := range payload.Fields {
		fields = append(fields, name, string(value))
	}
	return c.send(fields...)
}

// ReceivePayload reads the event that the hook is about to describe.
func (c Conn) ReceivePayload() (hook.Payload, error) {
	message, err := c.readMessage()
	payload := hook.Payload{Fields: map[string]json.RawMessage{}}
	var sender []byte
	if err == nil {
		sender, message, err = cutField(message)
	}
	if err == nil {
		payload.Sender, err = decodeSender(sender)
	}
	for err == nil && len(message) > 0 {
		var name, value []byte
		if name, value, message, err = cutPair(message); !json.Valid(value) {
			err = errMalformed
		}
		payload.Fields[string(name)] = value
	}
	return payload, err
}

// Description is a call's facts, and why they could not all be stated.
type Description struct {
	Facts facts.Facts
	Err   error
}

func (c Conn) sendDescription(described Description) error {
	problem := ""
	if described.Err != nil {
		problem = described.Err.Error()
	}
	return c.send(problem, string(encodeFacts(described.Facts)))
}

// ReceiveDescription reads the hook's description of its call.
func (c Conn) ReceiveDescription() (Description, error) {
	fields, err := c.receive(2)
	if err != nil {
		return Description{}, err
	}
	var described Description
	if problem := fields[0]; len(problem) > 0 {
		described.Err = errors.New(string(problem))
	}
	described.Facts, err = decodeFacts(fields[1])
	return described, err
}

// Redescribe has the hook describe a call, whose paths are on the hook's disk, by the service's table of programs.
func (c Conn) Redescribe(payload hook.Payload, table *programs.Table) (Description, error) {
	entries, _ := json.Marshal(table.Documents()) // Extend has read them
	text, err := payload.MarshalJSON()
	if err == nil {
		err = c.sendReply(reply{kind: rewritten, text: string(text), sender: encodeSender(payload.Sender), programs: string(entries)})
	}
	if err != nil {
		return Description{}, err
	}
	return c.ReceiveDescription()
}

// Inquire has the hook look earlier calls up in its transcript, which the service cannot read.
func (c Conn) Inquire(calls map[string]string) (ran map[string]bool, err error) {
	question, _ := json.Marshal(calls) // strings always encode
	if err := c.sendReply(reply{kind: inquiring, text: string(question)}); err != nil {
		return nil, err
	}
	fields, err := c.receive(1)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(fields[0], &ran)
	return ran, err
}

func (c Conn) answerInquiry(question, transcriptPath string) error {
	var calls map[string]string
	if err := json.Unmarshal([]byte(question), &calls); err != nil {
		return err
	}
	answer, _ := json.Marshal(transcript.Ran(transcriptPath, calls)) // strings and booleans always encode
	return c.send(string(answer))
}

// Respond ends a conversation with what the hook is to answer, and any call that it is to hold.
func (c Conn) Respond(response hook.Response, held *session.Held) (err error) {
	var heldText []byte
	if held != nil {
		heldText, err = json.Marshal(held)
	}
	return cmp.Or(err, c.sendReply(reply{kind: responded, text: response.Stdout, stderr: response.Stderr, held: string(heldText), number: int64(response.Exit)}))
}

// Status is what any user may know of the service.
type Status struct {
	// LastDecision is zero until the service has decided something.
	LastDecision time.Time
}

// Report answers a request for the status.
func (c Conn) Report(status Status) error {
	return c.sendReply(reply{kind: reported, number: status.LastDecision.Unix()})
}

// Decline leaves the hook to evaluate by itself.
func (c Conn) Decline(cause error) error {
	return c.sendReply(reply{kind: declined, text: cause.Error()})
}

type reply struct {
	kind, text, stderr, held, programs, sender string
	number                                     int64
}

func (c Conn) sendReply(r reply) error {
	return c.send(r.kind, r.text, r.stderr, r.held, strconv.FormatInt(r.number, 10), r.programs, r.sender)
}

func (c Conn) receiveReply() (reply, error) {
	fields, err := c.receive(7)
	if err != nil {
		return reply{}, fmt.Errorf("the service does not answer: %w", err)
	}
	received := reply{
		kind: string(fields[0]), text: string(fields[1]), stderr: string(fields[2]),
		held: string(fields[3]), programs: string(fields[5]), sender: string(fields[6]),
	}
	if received.kind == declined {
		return reply{}, errors.New("the service declines: " + received.text)
	}
	received.number, err = strconv.ParseInt(string(fields[4]), 10, 64)
	return received, err
}
