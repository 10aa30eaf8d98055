package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/decide/review"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/pipeline"
)

const serverPatience = 3 * time.Second

type loadedPolicy struct {
	settings config.Config
	engine   *pipeline.Engine
}

// checkPolicy loads the config and the layers as a hook would, and reports whether they load.
func (e *examination) checkPolicy(ctx context.Context, configPath string, paths []string) (loadedPolicy, bool) {
	settings, err := e.loadConfig(configPath)
	if err != nil {
		e.fail("config", "correct it: until then every call is blocked", "%v", err)
		return loadedPolicy{}, false
	}
	e.ok("config", "%s", cmp.Or(settings.Path, "none, so the defaults apply"))
	if settings.Mode == config.Shadow {
		e.warn("mode", "when the log looks right, set regohook.mode to enforce", "the mode is shadow, so the policy blocks nothing")
	}
	if settings.OnError == hook.FailPass {
		e.warn("mode", "set regohook.on_error to deny or ask", "on_error is pass, so an error lets the call through")
	}
	if !e.checkBundles(ctx, settings) {
		return loadedPolicy{}, false
	}
	engine := pipeline.Load(ctx, layers.Options{Use: layers.Trial, Config: settings, Policies: paths})
	if err := engine.Stack().LoadErr(); err != nil {
		e.fail("policy", "correct it: `regohook check DIR` finds the faults in a policy", "%v", err)
		return loadedPolicy{}, false
	}
	var names []string
	for _, layer := range engine.Stack().Layers {
		names = append(names, layer.Name())
	}
	e.ok("policy", "layers: %s", strings.Join(names, ", "))
	if notice := review.PackNotice(engine.Stack()); notice != "" {
		e.note("policy", "%s", notice)
	}
	e.checkRuleSettings(ctx, engine.Stack())
	return loadedPolicy{settings, engine}, true
}

func (e *examination) loadConfig(path string) (config.Config, error) {
	if e.Machine.Live() {
		return config.Load(path)
	}
	if path == "" {
		return config.Default(), nil
	}
	settings, err := config.Load(e.Machine.At(path))
	settings.StateDir = e.Machine.At(settings.StateDir)
	return settings, err
}

// checkBundles reports whether every bundle is in force.
func (e *examination) checkBundles(ctx context.Context, settings config.Config) bool {
	report := store.Inspect(ctx, settings)
	sync := "run `regohook sync --config " + settings.Path + "`"
	if settings.Managed() {
		sync = "run `sudo regohook sync`"
	}
	for _, notice := range report.Notices {
		e.note("config", "%s", notice)
	}
	if report.Err != nil {
		e.fail("bundle", "mend the cause, then "+sync, "%v", report.Err)
	}
	inForce, statuses := report.Err == nil, report.Bundles
	if report.Discovery != nil {
		statuses = append(statuses, *report.Discovery)
	}
	for _, status := range statuses {
		switch {
		case status.Problem != "":
			inForce = false
			e.fail("bundle", sync, "%s", status.Problem)
		case status.Warning != "":
			e.warn("bundle", sync, "%s", strings.TrimPrefix(status.Warning, "regohook: "))
		case status.Key == "":
			e.warn("bundle", "sign it, and remove regohook.allow_unsigned", "%s, unsigned", describe(status))
		default:
			e.ok("bundle", "%s, signature verified with the key %q", describe(status), status.Key)
		}
		if status.LastError != "" {
			e.warn("server", "mend the cause, then "+sync, "the last download of %q failed: %s", status.Name, status.LastError)
		} else if err := e.reach(ctx, status.Source); err != nil {
			e.warn("server", "check the server and the network: until then no new bundle arrives", "the server of %q is unreachable: %v", status.Name, err)
		}
	}
	return inForce
}

func describe(status store.Status) string {
	text := fmt.Sprintf("%q, revision %q", status.Name, status.Revision)
	if status.Serial != nil {
		text += fmt.Sprintf(", serial %d", *status.Serial)
	}
	return text + ", last confirmed " + ago(status.LastContact)
}

// reach fails only when no connection can be made. It sends no credentials, so any answer will do.
func (e *examination) reach(ctx context.Context, source string) error {
	ctx, cancel := context.WithTimeout(ctx, serverPatience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, source, nil)
	if err != nil || !e.Machine.Live() {
		return nil
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil {
		return response.Body.Close()
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op != "remote error" || ctx.Err() != nil {
		return err
	}
	return nil
}
