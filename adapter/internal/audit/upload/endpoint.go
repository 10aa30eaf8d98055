package upload

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/open-policy-agent/opa/v1/plugins/rest"
	"github.com/open-policy-agent/opa/v1/util"
)

const (
	attempts       = 4
	firstPause     = 100 * time.Millisecond
	requestTimeout = time.Minute
	maxReplyBytes  = 1 << 20
)

// endpoint is a path on a service that takes POSTs.
type endpoint struct {
	client rest.Client
	path   string
}

// statusError is a reply that is not a success.
type statusError int

func (e statusError) Error() string {
	return fmt.Sprintf("the server replied with HTTP %d %s", int(e), http.StatusText(int(e)))
}

var errRedirected = errors.New("the server redirected the request, which loses its body: give the final URL")

// post tries again after a failure that may pass at once. Longer ones are for the next round.
func (e endpoint) post(ctx context.Context, body []byte) error {
	for attempt := 1; ; attempt++ {
		err := e.postOnce(ctx, body)
		status, replied := errors.AsType[statusError](err)
		lasting := errors.Is(err, errRedirected) || errors.Is(err, context.DeadlineExceeded) ||
			replied && status < http.StatusInternalServerError && status != http.StatusTooManyRequests && status != http.StatusRequestTimeout
		if err == nil || lasting || attempt == attempts || !pause(ctx, backoff(firstPause, time.Second, attempt)) {
			return err
		}
	}
}

func (e endpoint) postOnce(ctx context.Context, body []byte) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	response, err := e.client.WithHeader("Content-Type", "application/json").WithBytes(body).Do(ctx, http.MethodPost, e.path)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxReplyBytes) // only so that the connection is reused
	switch {
	case response.Request.Method != http.MethodPost:
		// A sign-in page answers 200 to the GET that follows its redirect.
		return errRedirected
	case response.StatusCode < http.StatusOK || response.StatusCode >= http.StatusMultipleChoices:
		return statusError(response.StatusCode)
	}
	return nil
}

func backoff(first, longest time.Duration, failures int) time.Duration {
	return util.DefaultBackoff(float64(first), float64(longest), failures)
}

// pause returns false if ctx ended first.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
