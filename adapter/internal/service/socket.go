package service

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
)

const (
	// maxConversations bounds the descriptors that local users can tie up. Further hooks queue.
	maxConversations = 256
	acceptPause      = 100 * time.Millisecond
)

func (s *service) listenOnSocket(path string) (server, error) {
	listener, err := openSocket(path)
	if err != nil {
		return nil, fmt.Errorf("listen on %s: %w", path, err)
	}
	if err := socket.CheckAccount(os.Geteuid(), s.Config.Account); err != nil {
		s.Logger.Warnf("no hook will use the socket: %v", err)
	}
	s.Logger.Infof("listening on %s", path)
	return func(ctx context.Context) error {
		s.accept(ctx, listener)
		return nil
	}, nil
}

func openSocket(path string) (*net.UnixListener, error) {
	if limit := len(syscall.RawSockaddrUnix{}.Path) - 1; len(path) > limit {
		return nil, fmt.Errorf("a socket's path can have %d bytes: choose a shorter regohook.socket", limit)
	}
	if runtime.GOOS == "windows" {
		return nil, errors.New("a hook cannot tell who listens on Windows: remove regohook.socket, and use --addr")
	}
	if dir := filepath.Dir(path); stateOf(dir) == (fileState{}) {
		// Chmod, because the umask would keep other users out.
		if err := errors.Join(os.MkdirAll(dir, 0o755), os.Chmod(dir, 0o755)); err != nil {
			return nil, err
		}
	}
	if err := removeStale(path); err != nil {
		return nil, err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: path})
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(path, 0o666); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// removeStale removes the socket of a service that was killed, and nothing else.
func removeStale(path string) error {
	info, err := os.Lstat(path)
	if err != nil {
		return nil // listening will succeed, or name the cause
	}
	if info.Mode().Type() != fs.ModeSocket {
		return errors.New("a file that is no socket stands there: correct regohook.socket")
	}
	conn, err := net.Dial("unix", path)
	if errors.Is(err, syscall.ECONNREFUSED) {
		return os.Remove(path)
	}
	if err == nil {
		err = errors.Join(errors.New("another service is listening there: stop it first"), conn.Close())
	}
	return err
}

func (s *service) accept(ctx context.Context, listener *net.UnixListener) {
	defer listener.Close()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	var conversations sync.WaitGroup
	defer awaitLast(&conversations)

	for open := make(lane, maxConversations); open.enter(ctx) == nil; {
		conn, err := listener.AcceptUnix()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			open.leave()
			s.warn("accept a hook", err)
			time.Sleep(acceptPause)
			continue
		}
		conversations.Add(1)
		deadline.Go(func() {
			defer conversations.Done()
			defer open.leave()
			s.answer(ctx, conn)
		})
	}
}

func (s *service) answer(ctx context.Context, conn *net.UnixConn) {
	defer conn.Close()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), socket.MaxPatience)
	defer cancel()
	// A hook that gets no answer evaluates by itself, so an error or a panic only ends the conversation.
	if _, err := deadline.Protect(func() (struct{}, error) { return struct{}{}, s.converse(ctx, conn) }); err != nil {
		s.metrics.countDeclined()
		s.warn("a hook evaluates by itself", err)
	}
}

// awaitLast gives up on a conversation that is stuck, once its hook has.
func awaitLast(conversations *sync.WaitGroup) {
	ctx, ended := context.WithTimeout(context.Background(), socket.MaxPatience+deadline.Grace)
	go func() {
		conversations.Wait()
		ended()
	}()
	<-ctx.Done()
}
