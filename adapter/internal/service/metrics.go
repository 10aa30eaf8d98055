package service

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/version"
)

// metrics writes Prometheus' text format by itself, because its client library would be
// initialised in every hook process.
type metrics struct {
	mutex  sync.Mutex
	counts counts
}

// counts has no label that a caller chooses freely, so it stays small.
type counts struct {
	decisions map[decisionKind]int
	last      time.Time
	// within counts the decisions at or under each of durationBounds.
	within                                  [len(durationBounds)]int
	seconds                                 float64
	loads, failedLoads                      int
	declined, refused, unlogged, syncErrors int
}

type decisionKind struct {
	transport, event, verdict, mode string
	failed                          bool
}

var durationBounds = [...]float64{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5}

func newMetrics() *metrics {
	return &metrics{counts: counts{decisions: map[decisionKind]int{}}}
}

func (m *metrics) update(change func(*counts)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	change(&m.counts)
}

func (m *metrics) lastDecision() (last time.Time) {
	m.update(func(c *counts) { last = c.last })
	return last
}

func (m *metrics) countDeclined() { m.update(func(c *counts) { c.declined++ }) }

func (m *metrics) countRefused() { m.update(func(c *counts) { c.refused++ }) }

func (m *metrics) countUnlogged() { m.update(func(c *counts) { c.unlogged++ }) }

func (m *metrics) countSyncError() { m.update(func(c *counts) { c.syncErrors++ }) }

func (m *metrics) countLoad(err error) {
	m.update(func(c *counts) {
		if err != nil {
			c.failedLoads++
		} else {
			c.loads++
		}
	})
}

func (m *metrics) countDecision(transport string, outcome judge.Outcome) {
	kind := decisionKind{transport, "other", cmp.Or(string(outcome.Answer.Verdict), "none"), string(outcome.Mode), outcome.Err != nil}
	if outcome.Event.Known() {
		kind.event = outcome.Event.Name
	}
	m.update(func(c *counts) {
		c.decisions[kind]++
		c.last = outcome.Time
		c.seconds += outcome.Duration.Seconds()
		for i, bound := range durationBounds {
			if outcome.Duration.Seconds() <= bound {
				c.within[i]++
			}
		}
	})
}

func (s *service) answerMetrics(out http.ResponseWriter, request *http.Request) {
	var page strings.Builder
	s.metrics.update(func(c *counts) { c.write(&page) })
	s.writeGauges(request.Context(), &page)
	out.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	fmt.Fprint(out, page.String())
}

func (c *counts) write(page io.Writer) {
	decisions, total := samples{}, 0
	for kind, count := range c.decisions {
		decisions[fmt.Sprintf(`{transport=%q,event=%q,verdict=%q,mode=%q,error="%t"}`,
			kind.transport, kind.event, kind.verdict, kind.mode, kind.failed)] = count
		total += count
	}
	decisions.write(page, "decisions_total", "counter", "Decisions made.")

	const duration = "regohook_decision_duration_seconds"
	samples{}.write(page, "decision_duration_seconds", "histogram", "Time to judge a call.")
	for i, bound := range durationBounds {
		fmt.Fprintf(page, "%s_bucket{le=\"%g\"} %d\n", duration, bound, c.within[i])
	}
	fmt.Fprintf(page, "%[1]s_bucket{le=\"+Inf\"} %[2]d\n%[1]s_sum %[3]g\n%[1]s_count %[2]d\n", duration, total, c.seconds)

	samples{"": c.declined}.write(page, "socket_declined_total", "counter", "Hooks on the socket that were left to evaluate by themselves.")
	samples{"": c.refused}.write(page, "http_refused_total", "counter", "HTTP calls refused for their token, origin or URL.")
	samples{"": c.unlogged}.write(page, "log_errors_total", "counter", "Decisions that could not be logged.")
	samples{"": c.syncErrors}.write(page, "sync_errors_total", "counter", "Downloads and uploads that failed.")
	samples{`{error="false"}`: c.loads, `{error="true"}`: c.failedLoads}.write(page, "policy_loads_total", "counter", "Loads of the policy.")
}

func (s *service) writeGauges(ctx context.Context, page io.Writer) {
	ready, revisions := 0, samples{}
	if s.ready(ctx) {
		ready = 1
	}
	for name, revision := range s.current.Load().engine.Stack().Revisions() {
		revisions[fmt.Sprintf(`{name=%s,revision=%s}`, labelValue(name), labelValue(revision))] = 1
	}
	samples{"": ready}.write(page, "ready", "gauge", "Whether the policy is loaded and in force.")
	revisions.write(page, "bundle_info", "gauge", "The bundles in force.")
	samples{"{version=" + labelValue(version.Own()) + "}": 1}.write(page, "build_info", "gauge", "The version of the service.")
	samples{"": int(heapBytes(heapInUse))}.write(page, "heap_bytes", "gauge", "Memory in use, garbage included.")
	if last := s.metrics.lastDecision(); !last.IsZero() {
		samples{"": int(last.Unix())}.write(page, "last_decision_timestamp_seconds", "gauge", "When the last decision was made.")
	}
}

// samples maps a metric's labels, in braces, to its value.
type samples map[string]int

func (s samples) write(page io.Writer, name, kind, help string) {
	fmt.Fprintf(page, "# HELP regohook_%[1]s %[2]s\n# TYPE regohook_%[1]s %[3]s\n", name, help, kind)
	for _, labels := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(page, "regohook_%s%s %d\n", name, labels, s[labels])
	}
}

func labelValue(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(text) + `"`
}
