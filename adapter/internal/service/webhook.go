package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/transcript"
)

// answerHook always answers 200, since the client lets a call through on any other status.
func (s *service) answerHook(out http.ResponseWriter, request *http.Request, refusal error) {
	g := s.current.Load()
	ctx, cancel := guard.WithTimeout(request.Context(), time.Now(), time.Duration(g.settings.Timeout))
	defer cancel()
	ctx, stop := watchMemory(ctx)
	defer stop()
	deadline, _ := ctx.Deadline()
	controller := http.NewResponseController(out)
	// These fail only on a closed connection. The first comes later than ctx's, which names the cause.
	_ = controller.SetReadDeadline(deadline.Add(guard.Grace / 10))
	_ = controller.SetWriteDeadline(deadline.Add(headerTimeout))

	var body bytes.Buffer
	_, err := body.ReadFrom(io.LimitReader(request.Body, smallBytes))
	// A stranger, or a panic, is refused whatever on_error says, and is not worth a line of the audit log.
	strict := judge.Judge{Mode: g.settings.Mode, OnError: hook.FailDeny}
	head := body.Bytes()
	document := ""
	if refusal == nil {
		refusal = withoutPanic(func() error {
			document = webDocument(s.decideRequest(ctx, g, request, &body, err))
			return nil
		})
	}
	if refusal != nil {
		s.metrics.countRefused()
		s.warn("refuse an http hook", refusal)
		document = webDocument(strict.Fail(hook.Salvage(head), refusal))
	}
	// A client that is cut off as it sends never reads the answer.
	_, _ = io.Copy(io.Discard, request.Body)
	writeJSON(out, http.StatusOK, document)
}

// decideRequest reads the rest of a body whose start, or the error in reading it, is given.
func (s *service) decideRequest(ctx context.Context, g *generation, request *http.Request, body *bytes.Buffer, err error) judge.Outcome {
	if err == nil && body.Len() == smallBytes {
		if err = s.lanes.large.enter(ctx); err == nil {
			defer s.lanes.large.leave()
			body.Grow(int(min(max(request.ContentLength, 0), hook.MaxPayloadBytes)))
			_, err = body.ReadFrom(io.LimitReader(request.Body, hook.MaxPayloadBytes+1-smallBytes))
		}
	}
	var payload hook.Payload
	if err != nil {
		err = fmt.Errorf("the event could not be read whole: %w", err)
	} else {
		payload, err = hook.ParsePayload(body.Bytes())
	}

	var outcome judge.Outcome
	if err != nil {
		outcome = g.stack.Fail(hook.Salvage(body.Bytes()), err)
	} else {
		outcome = s.decide(ctx, g, judge.Call{Payload: payload, Describe: s.describer(ctx, callerEnv(request.Header, payload))})
	}
	return s.record(ctx, g, outcome, overHTTP, audit.Caller{Address: request.RemoteAddr})
}

// callerEnv is what an http hook tells of its machine. It has no Disk: no path is looked up on this one.
func callerEnv(header http.Header, payload hook.Payload) input.Env {
	path := payload.Text("transcript_path")
	return input.Env{
		Home: header.Get("Regohook-Home"), User: header.Get("Regohook-User"),
		AccountHome: transcript.Home(path), ProjectDir: transcript.ProjectDir(path, payload.Text("cwd")),
	}
}

// describer holds its place until the parser returns, even if the call has timed out by then.
func (s *service) describer(ctx context.Context, env input.Env) func(hook.Payload) (input.Input, error) {
	return func(payload hook.Payload) (input.Input, error) {
		if err := s.lanes.parsing.enter(ctx); err != nil {
			return input.Input{}, err
		}
		defer s.lanes.parsing.leave()
		return input.Build(payload, env)
	}
}

// webDocument is the response in JSON alone, where a command hook would use its exit status or bare text.
func webDocument(outcome judge.Outcome) string {
	if outcome.Event.Blocking == hook.ByExitStatus {
		outcome.Event.Blocking = hook.ByDecisionBlock
	}
	document := outcome.Response().Stdout
	if outcome.Event.Name == hook.WorktreeCreate && document != "" {
		path, _ := json.Marshal(document) // a string always encodes
		return fmt.Sprintf(`{"hookSpecificOutput":{"hookEventName":%q,"worktreePath":%s}}`, hook.WorktreeCreate, path)
	}
	return cmp.Or(document, "{}")
}
