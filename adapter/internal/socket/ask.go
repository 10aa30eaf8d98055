package socket

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// MaxPatience is the longest that a hook waits for the service.
const MaxPatience = 2 * time.Second

// HandedOver is the program name under which regohook-client starts regohook, which then knows
// that the service has been tried. A variable could be set by the user's settings; this cannot.
const HandedOver = "regohook-client"

// Ask has the service decide. After any error the hook must evaluate by itself, and at least
// half of its time is left for that.
func Ask(ctx context.Context, request guard.Request, env input.Env) (hook.Response, error) {
	if request.Config.Socket == "" {
		return hook.Response{}, errNoSocket
	}
	ctx, cancel := context.WithTimeout(ctx, min(time.Duration(request.Config.Timeout)/2, MaxPatience))
	defer cancel()
	return guard.Await(ctx, func() (hook.Response, error) {
		conn, err := open(ctx, request.Config, request.Arguments.Policies, Request{Headless: request.Headless})
		if err != nil {
			return hook.Response{}, err
		}
		defer conn.Close()
		return conn.converse(request, env)
	})
}

// Probe says why a hook with this config and these --policy paths would not use the service.
func Probe(ctx context.Context, settings config.Config, policies []string) (Status, error) {
	if settings.Socket == "" {
		return Status{}, errNoSocket
	}
	ctx, cancel := context.WithTimeout(ctx, MaxPatience)
	defer cancel()
	conn, err := open(ctx, settings, policies, Request{Probe: true})
	if err != nil {
		return Status{}, err
	}
	defer conn.Close()
	reply, err := conn.reply()
	if err != nil || reply.Status == nil {
		return Status{}, cmp.Or(err, errNoAnswer)
	}
	return *reply.Status, nil
}

var (
	errNoSocket = errors.New("the config names no regohook.socket")
	errNoAnswer = errors.New("the service's reply holds no answer")
)

// open sends nothing before it knows who listens. Its ctx has a deadline.
func open(ctx context.Context, settings config.Config, policies []string, request Request) (Conn, error) {
	unix, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: settings.Socket})
	if err != nil {
		return Conn{}, fmt.Errorf("the service is down: %w", err)
	}
	conn := Conn{UnixConn: unix}
	request.Deadline, _ = ctx.Deadline()
	if request.Setup, err = NewSetup(settings, policies); err == nil {
		err = errors.Join(conn.SetDeadline(request.Deadline), conn.checkPeer(settings.Account))
	}
	if err == nil {
		err = conn.Send(request)
	}
	if err != nil {
		return Conn{}, errors.Join(err, conn.Close())
	}
	return conn, nil
}

func (c Conn) converse(request guard.Request, env input.Env) (hook.Response, error) {
	for payload := request.Payload; ; {
		described, problem := input.Build(payload, env)
		if request.Config.ProjectPolicy {
			if path, present := config.RepositoryPolicy(described.Facts.ProjectDir); present {
				return hook.Response{}, fmt.Errorf("the service reads no caller's files, so it lacks %s", path)
			}
		}
		if err := c.sendDescription(Description{described, problem}); err != nil {
			return hook.Response{}, err
		}
		reply, err := c.reply()
		if err != nil {
			return hook.Response{}, err
		}
		if reply.Response != nil {
			return *reply.Response, nil
		}
		if payload, err = hook.ParsePayload(reply.Rewritten); err != nil {
			return hook.Response{}, errNoAnswer
		}
	}
}

func (c Conn) reply() (Reply, error) {
	var reply Reply
	if err := c.Receive(&reply); err != nil {
		return reply, fmt.Errorf("the service does not answer: %w", err)
	}
	if reply.Declined != "" {
		return reply, errors.New("the service declines: " + reply.Declined)
	}
	return reply, nil
}
