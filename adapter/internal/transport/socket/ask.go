package socket

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/programs"
	"github.com/regohook/regohook/adapter/internal/session"
	"github.com/regohook/regohook/adapter/internal/transport/stdio"
)

// MaxPatience is the longest that a hook waits for the service.
const MaxPatience = 2 * time.Second

// HandedOver is the program name under which regohook-client starts regohook, which then knows
// that the service has been tried. A variable could be set by the user's settings; this cannot.
const HandedOver = "regohook-client"

// Ask has the service decide. After any error the hook must evaluate by itself, and at least
// half of its time is left for that.
func Ask(ctx context.Context, request stdio.Request) (hook.Response, error) {
	if request.Config.Socket == "" {
		return hook.Response{}, errNoSocket
	}
	own := session.Own(request.Config, request.Payload.Text("session_id")).Read()
	if own.Lost || session.DeskOf(request.Config).MayHaveGrant(request.Payload) {
		return hook.Response{}, errors.New("the call depends on this account's own state, which the service cannot read")
	}
	purpose := ForDecision
	if request.Headless {
		purpose = ForHeadlessDecision
	}
	return talk(ctx, request.Config, request.Arguments.Policies, purpose, func(conn Conn) (hook.Response, error) {
		return conn.converse(request, own)
	})
}

// Probe says why a hook with this config and these --policy paths would not use the service.
func Probe(ctx context.Context, settings config.Config, policies []string) (Status, error) {
	if settings.Socket == "" {
		return Status{}, errNoSocket
	}
	return talk(ctx, settings, policies, ForStatus, func(conn Conn) (Status, error) {
		received, err := conn.receiveReply()
		if err != nil || received.kind != reported {
			return Status{}, cmp.Or(err, errMalformed)
		}
		return Status{LastDecision: time.Unix(received.number, 0)}, nil
	})
}

var (
	errNoSocket = errors.New("the config names no regohook.socket")
	errTooSlow  = errors.New("the service does not answer in time")
)

// talk opens a conversation, and sends nothing before it knows who listens.
func talk[T any](ctx context.Context, settings config.Config, policies []string, purpose Purpose, carryOn func(Conn) (T, error)) (T, error) {
	deadline := time.Now().Add(min(time.Duration(settings.Timeout)/2, MaxPatience))
	ctx, cancel := context.WithDeadlineCause(ctx, deadline, errTooSlow)
	defer cancel()

	var none T
	stream, err := dial(ctx, settings.Socket)
	if err != nil {
		return none, fmt.Errorf("the service is down: connect to %s: %w", settings.Socket, err)
	}
	defer stream.Close()
	conn := Conn{Stream: stream}
	setup, err := NewSetup(settings, policies)
	if err := cmp.Or(err, conn.checkPeer(settings.Account)); err != nil {
		return none, err
	}
	if err := conn.sendRequest(Request{purpose, setup, deadline}); err != nil {
		return none, err
	}
	answer, err := carryOn(conn)
	if err != nil {
		return none, cmp.Or(context.Cause(ctx), err)
	}
	return answer, nil
}

// converse adds to the facts what the account has remembered of the session while the service was away.
func (c Conn) converse(request stdio.Request, own session.State) (hook.Response, error) {
	// The service wakes and reads the payload while the facts are stated.
	if err := c.sendPayload(request.Payload); err != nil {
		return hook.Response{}, err
	}
	env := input.LocalEnv(request.Config, request.Arguments.Policies)
	for payload := request.Payload; ; {
		described, problem := input.Build(payload, env)
		if request.Config.ProjectPolicy {
			if path, present := config.RepositoryPolicy(described.Facts.ProjectDir); present {
				return hook.Response{}, fmt.Errorf("the service reads no caller's files, so it lacks %s", path)
			}
		}
		described.Facts.Session.Marks, described.Facts.Session.Started = own.MarksBefore(session.CallOf(payload)), int(own.Started)
		if err := c.sendDescription(Description{described.Facts, problem}); err != nil {
			return hook.Response{}, err
		}
		received, err := c.receiveReply()
		if received.kind == inquiring {
			if err = c.answerInquiry(received.text, payload.Text("transcript_path")); err != nil {
				return hook.Response{}, err
			}
			received, err = c.receiveReply()
		}
		switch {
		case received.kind == responded:
			var held session.Held
			if received.held != "" && json.Unmarshal([]byte(received.held), &held) == nil {
				_ = session.DeskOf(request.Config).Hold(held) // the verdict stands without it
			}
			return hook.Response{Stdout: received.text, Stderr: received.stderr, Exit: int(received.number)}, err
		case received.kind != rewritten:
			return hook.Response{}, cmp.Or(err, errMalformed)
		}
		var entries []json.RawMessage
		payload, err = hook.ParsePayload([]byte(received.text))
		if err = cmp.Or(err, json.Unmarshal([]byte(received.programs), &entries)); err != nil {
			return hook.Response{}, err
		}
		if payload.Sender, err = decodeSender([]byte(received.sender)); err != nil {
			return hook.Response{}, err
		}
		env.Programs = func() (*programs.Table, error) { return programs.Extend(entries...) }
	}
}
