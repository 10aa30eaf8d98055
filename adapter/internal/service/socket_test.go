//go:build linux || darwin

package service

import (
	"context"
	"fmt"
	"io"
	"os"
	"testing"

	"github.com/sirupsen/logrus"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
	"github.com/regohook/regohook/adapter/internal/transport/stdio"
)

func TestStuckConversationHoldsUpNeitherItsHookNorTheStop(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"config.yaml": fmt.Sprintf("persistence_directory: state\nregohook: {policy: [p.rego], timeout: 3s, service_account: %d}", os.Getuid()),
		"p.rego":      "package claude.pretooluse.decision\ndeny contains \"No.\" if print(\"judging\")",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	settings, err := config.Load("config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	settings.Socket = "s.sock" // relative, since a socket's path must be short
	logger := logrus.New()
	logger.SetLevel(logrus.PanicLevel)
	// A stderr that nobody drains stops print(), and no deadline ends that.
	stderr, undrained := io.Pipe()
	logger.Out = undrained
	defer stderr.Close()
	s := &service{Options: Options{Config: settings, Logger: logger}, lanes: newLanes(), metrics: newMetrics()}
	if err := s.reload(t.Context(), nil).err(); err != nil {
		t.Fatal(err)
	}
	serve, err := s.listenOnSocket(settings.Socket)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- serve(ctx) }()

	if response, err := socket.Ask(ctx, stdio.Request{Config: settings, Payload: hook.BashCall("ls", "/")}); err == nil {
		t.Errorf("the stuck service answered %+v", response)
	}
	stop()
	if err := <-stopped; err != nil {
		t.Error(err)
	}
	if printed, err := io.ReadAll(io.LimitReader(stderr, 3)); err != nil || string(printed) != "jud" {
		t.Errorf("the policy was not stuck in print(): %q, %v", printed, err)
	}
}
