// Package fetch gets a bundle's archive from a web server, an OCI registry or a file, within
// limits of size and time. OPA's downloader has neither, and unpacks what it has not verified.
package fetch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"
	"time"

	"github.com/open-policy-agent/opa/v1/plugins/rest"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
)

const (
	// maxDuration ends a download that trickles for ever.
	maxDuration     = 10 * time.Minute
	defaultPatience = 10 * time.Second
)

// Progress returns where to count the bytes of one download. The size is -1 when unknown.
type Progress func(name string, size int64) io.WriteCloser

// Request asks for one bundle.
type Request struct {
	Bundle opaconfig.Bundle
	// ETag is that of the archive already in hand, if any.
	ETag string
	// Wait lets the server hold the request until the bundle changes.
	Wait     time.Duration
	Progress Progress
}

// Response is an archive that nobody has verified yet.
type Response struct {
	// Archive is nil when the one in hand is still current.
	Archive []byte
	ETag    string
}

// StatusError is a server's refusal.
type StatusError struct{ Code int }

func (e StatusError) Error() string {
	text := fmt.Sprintf("the server answered %d %s", e.Code, http.StatusText(e.Code))
	switch e.Code {
	case http.StatusUnauthorized, http.StatusForbidden:
		return text + ": check the service's credentials"
	case http.StatusNotFound:
		return text + ": check the service's url and the bundle's resource"
	default:
		return text
	}
}

// Get fetches the bundle, unless it still has the request's ETag.
func Get(ctx context.Context, services opaconfig.Config, request Request) (Response, error) {
	if request.Bundle.File != "" {
		archive, err := readLocal(request.Bundle.File, request.Bundle.MaxBytes)
		return Response{Archive: archive}, err
	}
	client, err := services.Client(request.Bundle.Service)
	if err != nil {
		return Response{}, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, request.Wait+maxDuration, fmt.Errorf("the download took over %s", maxDuration))
	defer cancel()
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)

	transfer := transfer{Request: request, client: client, abort: abort, patience: defaultPatience}
	if seconds := *client.Config().ResponseHeaderTimeoutSeconds; seconds > 0 {
		transfer.patience = time.Duration(seconds) * time.Second
	}
	get := transfer.fromServer
	if strings.EqualFold(client.Config().Type, "oci") {
		get = transfer.fromRegistry
	}
	response, err := get(ctx)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return response, err
}

type transfer struct {
	Request

	client rest.Client
	abort  context.CancelCauseFunc
	// patience is how long a server may stay silent.
	patience time.Duration
}

func (t transfer) fromServer(ctx context.Context) (Response, error) {
	client, prefer := t.client.WithHeader("If-None-Match", t.ETag), "modes=snapshot"
	if t.Wait > 0 {
		seconds := int64((t.Wait + t.patience).Seconds())
		client, prefer = client.SetResponseHeaderTimeout(&seconds), fmt.Sprintf("%s;wait=%d", prefer, int64(t.Wait.Seconds()))
	}
	// Each fetch has a client of its own, whose idle connection would otherwise linger. A
	// `Connection: close` header will not do: S3's signature would cover it, and a proxy drops it.
	var used atomic.Pointer[net.Conn]
	defer func() {
		if connection := used.Load(); connection != nil {
			_ = (*connection).Close()
		}
	}()
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { used.Store(&got.Conn) }})
	response, err := client.WithHeader("Prefer", prefer).Do(ctx, http.MethodGet, t.Bundle.Resource)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusNotModified && t.ETag != "":
		return Response{ETag: t.ETag}, nil
	case response.StatusCode != http.StatusOK:
		return Response{}, StatusError{response.StatusCode}
	}
	archive, err := t.read(response.Body, response.ContentLength)
	return Response{Archive: archive, ETag: response.Header.Get("ETag")}, err
}

// read takes in an archive of the announced size, which is -1 when unknown.
func (t transfer) read(body io.Reader, size int64) ([]byte, error) {
	if size > t.Bundle.MaxBytes {
		return nil, tooLarge(t.Bundle.MaxBytes)
	}
	if t.Progress != nil {
		bar := t.Progress(t.Bundle.Name, size)
		defer bar.Close()
		body = io.TeeReader(body, bar)
	}
	stalled := time.AfterFunc(t.patience, func() { t.abort(fmt.Errorf("the download stalled: nothing arrived for %s", t.patience)) })
	defer stalled.Stop()
	archive, err := readAtMost(io.TeeReader(body, heartbeat{stalled, t.patience}), t.Bundle.MaxBytes)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the download was truncated: the server closed the connection early")
	}
	return archive, err
}

// heartbeat puts a timer off whenever bytes arrive.
type heartbeat struct {
	timer *time.Timer
	delay time.Duration
}

func (h heartbeat) Write(p []byte) (int, error) {
	h.timer.Reset(h.delay)
	return len(p), nil
}

func readAtMost(from io.Reader, maxBytes int64) ([]byte, error) {
	content := bytes.NewBuffer([]byte{})
	size, err := content.ReadFrom(io.LimitReader(from, maxBytes+1))
	if size > maxBytes {
		return nil, tooLarge(maxBytes)
	}
	return content.Bytes(), err
}

func tooLarge(maxBytes int64) error {
	return fmt.Errorf("the bundle is over the size limit of %d bytes: shrink it, or raise its size_limit_bytes", maxBytes)
}
