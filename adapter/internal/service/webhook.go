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

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/transcript"
)

// answerHook always answers 200, since Claude Code lets a call through on any other status.
func (s *service) answerHook(out http.ResponseWriter, request *http.Request, refusal error) {
	g := s.current.Load()
	ctx, cancel := deadline.WithTimeout(request.Context(), time.Now(), time.Duration(g.settings.Timeout))
	defer cancel()
	ctx, stop := watchMemory(ctx)
	defer stop()
	end, _ := ctx.Deadline()
	controller := http.NewResponseController(out)
	// These fail only on a closed connection. The first comes later than ctx's, which names the cause.
	_ = controller.SetReadDeadline(end.Add(deadline.Grace / 10))
	_ = controller.SetWriteDeadline(end.Add(headerTimeout))

	var body bytes.Buffer
	_, err := body.ReadFrom(io.LimitReader(request.Body, smallBytes))
	head, event, answer := body.Bytes(), hook.Event{}, hook.Answer{}
	if refusal == nil {
		var outcome judge.Outcome
		outcome, refusal = deadline.Protect(func() (judge.Outcome, error) { return s.decideRequest(ctx, g, request, &body, err), nil })
		event, answer = outcome.Event, outcome.Answer
	}
	if refusal != nil { // a stranger, or a panic: not worth a line of the audit log
		s.metrics.countRefused()
		s.warn("refuse an http hook", refusal)
		event = hook.Salvage(head).Event()
		answer = event.Unanswered(refusal)
	}
	// A client that is cut off as it sends never reads the answer.
	_, _ = io.Copy(io.Discard, request.Body)
	writeJSON(out, http.StatusOK, webDocument(g.settings.Mode, event, answer))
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
	if err != nil {
		err = fmt.Errorf("the event could not be read whole: %w", err)
	}
	payload, err := agent.ReadClaude(body.Bytes(), err)
	env := callerEnv(request.Header, payload)
	env.Labels = g.settings.Labels()
	return s.decide(ctx, g, judge.Call{
		Payload: payload, Err: err, Env: &env, Build: s.describer(ctx),
		Caller: judge.Caller{Address: request.RemoteAddr, Served: true},
	}, overHTTP)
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
func (s *service) describer(ctx context.Context) func(hook.Payload, input.Env) (input.Input, error) {
	return func(payload hook.Payload, env input.Env) (input.Input, error) {
		if err := s.lanes.parsing.enter(ctx); err != nil {
			return input.Input{}, err
		}
		defer s.lanes.parsing.leave()
		return input.Build(payload, env)
	}
}

// webDocument is the response in JSON alone, where a command hook would use its exit status or bare text.
func webDocument(mode config.Mode, event hook.Event, answer hook.Answer) string {
	if event.Blocking == hook.ByExitStatus {
		event.Blocking = hook.ByDecisionBlock
	}
	document := mode.Respond(nil, event, answer).Stdout
	if event.Name == hook.WorktreeCreate && document != "" {
		path, _ := json.Marshal(document) // a string always encodes
		return fmt.Sprintf(`{"hookSpecificOutput":{"hookEventName":%q,"worktreePath":%s}}`, hook.WorktreeCreate, path)
	}
	return cmp.Or(document, "{}")
}
