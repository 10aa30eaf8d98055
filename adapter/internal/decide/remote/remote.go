// Package remote evaluates the policy on an OPA server, through its Data API.
package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// LayerName is the remote's name as a layer.
const LayerName = "remote"

const (
	maxResponseBytes = 64 << 20
	maxIdleConns     = 64
)

// Layer is a remote OPA. It is safe for concurrent use.
type Layer struct {
	url    string
	events []string
	client *http.Client
}

// New prepares the layer without connecting.
func New(settings config.Config, services opaconfig.Config) (*Layer, error) {
	service, err := services.Client(settings.Remote.Service)
	if err != nil {
		return nil, err
	}
	transport, err := opaconfig.NewTransport(service)
	if err != nil {
		return nil, err
	}
	// An answer carries no signature, so no variable may put a proxy in the server's place.
	transport.Base.Proxy, transport.Base.MaxIdleConnsPerHost = nil, maxIdleConns
	address := service.Config().URL
	if socket, local := strings.CutPrefix(address, "unix://"); local {
		address = "http://localhost"
		transport.Base.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", settings.Resolve(socket))
		}
	}
	return &Layer{url: address, events: settings.Remote.Events, client: &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Name identifies the layer.
func (*Layer) Name() string { return LayerName }

// Covers reports whether the config says that the server answers the event.
func (l *Layer) Covers(event hook.Event) bool {
	fallback, has := event.Fallback()
	return slices.Contains(l.events, event.Name) || has && l.Covers(fallback)
}

// Evaluate asks about every event. Undefined is an error for one that the layer covers, since it is
// also what a server says when its policy has failed to load.
func (l *Layer) Evaluate(ctx context.Context, query policy.Query) (decision.Decision, error) {
	decided, err := l.evaluate(ctx, query.Event, query.Input, l.Covers(query.Event))
	if err != nil {
		return decided, fmt.Errorf("the remote OPA: %w", err)
	}
	return decided, nil
}

func (l *Layer) evaluate(ctx context.Context, event hook.Event, input ast.Value, required bool) (decision.Decision, error) {
	result, err := l.ask(ctx, event, input)
	switch fallback, has := event.Fallback(); {
	case err != nil:
		return decision.Decision{}, err
	case result != nil:
		return decision.Decode(event, result, decision.Unseen)
	case has:
		return l.evaluate(ctx, fallback, input, required)
	case required:
		return decision.Decision{}, fmt.Errorf("%s is undefined: load the policy on the server, "+
			"and give a rule named decision a `default decision := {}`", event.EntryPoint())
	default:
		return decision.Decision{}, nil
	}
}

// ask returns the entry point's value as compact JSON, or nil when it is undefined.
func (l *Layer) ask(ctx context.Context, event hook.Event, input ast.Value) (json.RawMessage, error) {
	document, err := ast.JSON(input)
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(map[string]any{"input": document})
	if err != nil {
		return nil, err
	}
	address := l.url + "/v1/data/claude/" + url.PathEscape(event.Package()) + "/decision?strict-builtin-errors=true"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	// A query changes nothing, so it may be sent again when an idle connection turns out closed.
	request.Header["Idempotency-Key"] = nil
	response, err := l.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return readResult(response)
}

func readResult(response *http.Response) (json.RawMessage, error) {
	var answer struct {
		Result  json.RawMessage
		Message string
		Errors  []struct{ Message string }
	}
	text, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &answer)
	if response.StatusCode != http.StatusOK {
		causes := []string{"the server answered " + response.Status, answer.Message}
		for _, cause := range answer.Errors {
			causes = append(causes, cause.Message)
		}
		return nil, errors.New(strings.TrimSuffix(strings.Join(causes, ": "), ": "))
	}
	if err != nil {
		return nil, fmt.Errorf("the answer is not from OPA's Data API: check the service's url: %w", err)
	}
	if answer.Result == nil {
		return nil, nil
	}
	return json.Marshal(answer.Result)
}
