// Command bench measures the binaries in bin/ beside their peers, and exits 1 if a target is missed.
//
// Run it from the checkout with `make bench`, or a part of it with
// `go run ./test/bench -only hook,client -rounds 5`.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

type options struct {
	parts  []string
	rounds int
	calls  int
	keep   bool
}

func (o options) wants(parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(o.parts, part) })
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func parseOptions() (options, error) {
	const allParts = "hook,bundle,client,rules,session,peers,http,loss,scripts,limits,replay,log,report"
	var o options
	only := flag.String("only", allParts, "the `parts` to run")
	flag.IntVar(&o.rounds, "rounds", 40, "how often each program is timed on each ordinary call")
	flag.IntVar(&o.calls, "calls", 100_000, "how many calls go to each HTTP server, and how many decisions are replayed")
	flag.BoolVar(&o.keep, "keep", false, "keep the scratch folder, with its configs, bundles and logs")
	flag.Parse()
	o.parts = strings.Split(*only, ",")
	for _, part := range append(flag.Args(), o.parts...) {
		if flag.NArg() > 0 || !slices.Contains(strings.Split(allParts, ","), part) {
			return o, fmt.Errorf("unexpected %q: use -only with some of %s", part, allParts)
		}
	}
	if o.rounds < 1 || o.calls < 1000 {
		return o, errors.New("-rounds must be at least 1, and -calls at least 1000")
	}
	return o, nil
}

func run() error {
	o, err := parseOptions()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	w, err := newWorkspace(ctx, o)
	if err != nil {
		return err
	}
	defer w.close()

	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	var goals targets
	var errs []error
	for _, section := range []struct {
		wanted  bool
		measure func(*workspace, *targets) error
	}{
		{o.wants("hook", "bundle", "client", "rules", "session", "peers"), measureLatency},
		{o.wants("http"), measureThroughput},
		{o.wants("loss"), measureLoss},
		{o.wants("scripts"), measureScripts},
		{o.wants("limits"), measureLimits},
		{o.wants("replay"), measureReplay},
		{o.wants("log", "report"), measureLog},
	} {
		if section.wanted {
			errs = append(errs, section.measure(w, &goals))
		}
	}
	return errors.Join(append(errs, goals.report())...)
}
