package service

import (
	"cmp"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"

	"github.com/regohook/regohook/adapter/internal/usertext"
)

// secrets guard the HTTP listener.
type secrets struct {
	// tokens is nil when none is required. It holds digests, so that a look-up's time tells nothing.
	tokens map[[sha256.Size]byte]bool
	tls    *tls.Config
}

func (w Web) readSecrets() (read secrets, err error) {
	if w.TokenFile != "" {
		if read.tokens, err = readTokens(w.TokenFile); err != nil {
			return read, fmt.Errorf("--token-file: %w", err)
		}
	}
	if w.CertFile != "" {
		public, publicErr := usertext.ReadFile(w.CertFile)
		private, privateErr := usertext.ReadFile(w.KeyFile)
		certificate, err := tls.X509KeyPair(public, private)
		if err := cmp.Or(publicErr, privateErr, err); err != nil {
			return read, fmt.Errorf("load the TLS certificate: %w", err)
		}
		read.tls = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	}
	return read, nil
}

func readTokens(path string) (map[[sha256.Size]byte]bool, error) {
	text, err := usertext.ReadFile(path)
	if err != nil {
		return nil, err
	}
	tokens := map[[sha256.Size]byte]bool{}
	for i, line := range strings.Split(string(text), "\n") {
		switch token := strings.TrimSpace(line); {
		case token == "" || token[0] == '#':
		case strings.ContainsFunc(token, func(char rune) bool { return char <= ' ' || char >= unicode.MaxASCII }):
			return nil, fmt.Errorf("%s:%d: a token is one word of ASCII: put each alone on a line", path, i+1)
		default:
			tokens[sha256.Sum256([]byte(token))] = true
		}
	}
	if len(tokens) == 0 {
		return nil, fmt.Errorf("%s holds no token: write one with `openssl rand -hex 32`", path)
	}
	return tokens, nil
}

// check says why a request is not to be served.
func (s secrets) check(request *http.Request) error {
	if request.Header["Origin"] != nil {
		return errors.New("the service answers no web page")
	}
	scheme, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	if s.tokens == nil || strings.EqualFold(scheme, "Bearer") && s.tokens[sha256.Sum256([]byte(strings.TrimSpace(token)))] {
		return nil
	}
	return errors.New("the bearer token is missing or wrong: check the hook's headers and allowedEnvVars")
}
