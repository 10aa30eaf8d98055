package service

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/deadline"
)

const (
	headerTimeout = 10 * time.Second
	// idleTimeout outlasts a client's or a load balancer's, so that no call meets a connection as it closes.
	idleTimeout = 15 * time.Minute
)

// Web says where and how http hooks are served. With no Addr they are not.
type Web struct {
	Addr, TokenFile   string
	CertFile, KeyFile string
}

// Check refuses flags that do not go together, or would let a network in without a token.
func (w Web) Check() error {
	if w.Addr == "" {
		return nil
	}
	host, _, err := net.SplitHostPort(w.Addr)
	switch {
	case err != nil:
		return fmt.Errorf("--addr is %q: give HOST:PORT, such as 127.0.0.1:8787", w.Addr)
	case (w.CertFile == "") != (w.KeyFile == ""):
		return errors.New("--tls-cert-file and --tls-private-key-file go together")
	case w.TokenFile == "" && !isLoopback(host):
		return fmt.Errorf("other machines can reach %s: give --token-file, or listen on 127.0.0.1", w.Addr)
	default:
		return nil
	}
}

func isLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

func (s *service) listenOnWeb(secrets secrets) (server, error) {
	listener, err := net.Listen("tcp", s.Web.Addr)
	if err != nil {
		return nil, err
	}
	scheme := "http"
	if secrets.tls != nil {
		scheme, listener = "https", tls.NewListener(listener, secrets.tls)
	} else if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		s.Logger.Warn("calls and the token cross the network in the clear, unless a proxy adds TLS: see --tls-cert-file")
	}
	s.Logger.Infof("listening on %s://%s", scheme, listener.Addr())

	web := &http.Server{
		Handler: s.routes(secrets), ErrorLog: log.New(connectionFaults{s}, "", 0),
		ReadHeaderTimeout: headerTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: smallBytes,
		ReadTimeout: headerTimeout, WriteTimeout: 2 * headerTimeout, // a hook's call sets its own
	}
	return func(ctx context.Context) error {
		failed := make(chan error, 1)
		go func() { failed <- web.Serve(listener) }()
		select {
		case err := <-failed:
			return err
		case <-ctx.Done():
		}
		longest := time.Duration(s.current.Load().settings.Timeout) + 2*deadline.Grace
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), longest)
		defer cancel()
		if web.Shutdown(ctx) != nil {
			return web.Close() // what is left has sent no call
		}
		return nil
	}, nil
}

func (s *service) routes(secrets secrets) http.Handler {
	return http.HandlerFunc(func(out http.ResponseWriter, request *http.Request) {
		refusal := secrets.check(request)
		switch path := request.URL.Path; {
		case path == "/hook" || request.Method == http.MethodPost:
			// Also for a mistyped URL, since Claude Code would let the call through on a 404.
			if refusal == nil && (path != "/hook" || request.Method != http.MethodPost) {
				refusal = errors.New("hooks are answered at POST /hook: correct the hook's url")
			}
			s.answerHook(out, request, refusal)
		case path == "/health":
			s.answerHealth(out, request)
		case path != "/metrics":
			http.NotFound(out, request)
		case refusal != nil:
			out.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(out, refusal.Error(), http.StatusUnauthorized)
		default:
			s.answerMetrics(out, request)
		}
	})
}

func writeJSON(out http.ResponseWriter, status int, document string) {
	out.Header().Set("Content-Type", "application/json")
	out.WriteHeader(status)
	fmt.Fprintln(out, document)
}

// connectionFaults takes what net/http has to say, such as failed handshakes.
type connectionFaults struct{ service *service }

func (c connectionFaults) Write(line []byte) (int, error) {
	c.service.warn("serve HTTP", errors.New(strings.TrimSpace(string(line))))
	return len(line), nil
}
