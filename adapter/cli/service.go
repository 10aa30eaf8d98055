package cli

import (
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/service"
)

func serviceCommands() []*cli.Command {
	return []*cli.Command{{
		Name:  "serve",
		Usage: "Keep the policy compiled, and sync continuously",
		Description: "Answers hooks on the config's regohook.socket, and http hooks on --addr.\n\n" +
			"  regohook serve --config /etc/regohook/config.yaml\n" +
			"  regohook serve --addr 127.0.0.1:8787",
		Flags: []cli.Flag{
			configFlag(), policyFlag(),
			&cli.StringFlag{Name: "addr", Usage: "serve POST /hook, GET /health and GET /metrics on `HOST:PORT`"},
			&cli.StringFlag{Name: "token-file", Usage: "require a bearer token from `FILE`, one to a line; needed beyond loopback", TakesFile: true},
			&cli.StringFlag{Name: "tls-cert-file", Usage: "serve HTTPS with the PEM certificate in `FILE`", TakesFile: true},
			&cli.StringFlag{Name: "tls-private-key-file", Usage: "the certificate's PEM key, in `FILE`", TakesFile: true},
		},
		Action: serve,
	}}
}

func serve(c *cli.Context) error {
	web, err := webOptions(c)
	if err != nil {
		return err
	}
	settings, err := loadConfig(c)
	if err != nil {
		return err
	}
	if settings.Socket == "" && web.Addr == "" && !settings.HasBundles() && !settings.Reports() {
		return usagef("there is nothing to serve: give --addr, or set regohook.socket in the config")
	}
	ctx, stop := signal.NotifyContext(c.Context, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	defer stop()
	return service.Run(ctx, service.Options{
		Config: settings, Policies: c.StringSlice("policy"), Web: web, Logger: newLogger(),
		AfterInstall: warnOfUnregisteredEvents,
	})
}

func webOptions(c *cli.Context) (service.Web, error) {
	web := service.Web{
		Addr: c.String("addr"), TokenFile: c.String("token-file"),
		CertFile: c.String("tls-cert-file"), KeyFile: c.String("tls-private-key-file"),
	}
	for _, name := range []string{"token-file", "tls-cert-file", "tls-private-key-file"} {
		if c.IsSet(name) && web.Addr == "" {
			return web, usagef("--%s needs --addr", name)
		}
	}
	if err := web.Check(); err != nil {
		return web, usageError{err}
	}
	return web, nil
}
