package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// contender is a program that is started once per call.
type contender struct {
	name string
	argv []string
	// stdin makes what the program reads from a call. Nil means the event itself.
	stdin func(call) string
	// objects tells from its output whether it would stop the call. It is nil for the no-op.
	objects func(stdout string) bool

	wall, cpu [][]time.Duration // by call, then by round
	peak      int
}

func (c *contender) read(each call) string {
	if c.stdin == nil {
		return each.event
	}
	return c.stdin(each)
}

// typical is the mean over the mix of each call's median, so that every call counts and no outlier does.
func typical(samples [][]time.Duration) float64 {
	sum := 0.0
	for _, rounds := range samples {
		sum += milliseconds(median(rounds))
	}
	return sum / float64(len(samples))
}

func (c *contender) over(other *contender) float64 { return typical(c.wall) / typical(other.wall) }

// check keeps a program that fails fast, or has no rules, from being timed.
func (c *contender) check(each call, got result, wantObjection bool) error {
	if got.exit != 0 || c.objects != nil && c.objects(got.stdout) != wantObjection {
		return fmt.Errorf("%s answered %q wrongly, with status %d: %s%s", c.name, each.name, got.exit, got.stdout, got.stderr)
	}
	return nil
}

func hookObjects(stdout string) bool { return strings.Contains(stdout, `"permissionDecision"`) }

func opaObjects(stdout string) bool { return strings.Contains(stdout, `"reason"`) }

// race times the contenders in turn, in an order that changes, so that drift falls on all alike.
func (w *workspace) race(contenders []*contender) error {
	calls := w.ordinaryCalls()
	for _, c := range contenders {
		if err := w.warmUp(c, calls); err != nil {
			return err
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range w.rounds {
		for i, each := range calls {
			for _, at := range random.Perm(len(contenders)) {
				c := contenders[at]
				got, err := w.time(c.read(each), c.argv...)
				if err == nil {
					err = c.check(each, got, false)
				}
				if err != nil {
					return err
				}
				c.wall[i], c.cpu[i] = append(c.wall[i], got.wall), append(c.cpu[i], got.cpu)
			}
		}
	}
	printLatency(calls, contenders)
	return nil
}

// warmUp fills the page cache, and takes the peak memory.
func (w *workspace) warmUp(c *contender, calls []call) error {
	c.wall, c.cpu = make([][]time.Duration, len(calls)), make([][]time.Duration, len(calls))
	for _, each := range append([]call{w.canary()}, calls...) {
		got, peak, err := w.peak(c.read(each), c.argv...)
		if err == nil {
			err = c.check(each, got, each == w.canary())
		}
		if err != nil {
			return err
		}
		c.peak = max(c.peak, peak)
	}
	return nil
}

func printLatency(calls []call, contenders []*contender) {
	noop := contenders[0]
	rows := newTable("One ordinary call\twall ms\tx no-op\tp95 ms\tCPU ms\tx no-op\tpeak MB\tslowest call")
	for _, c := range contenders {
		slowest := 0
		for i := range calls {
			if median(c.wall[i]) > median(c.wall[slowest]) {
				slowest = i
			}
		}
		rows.add("%s\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%.0f\t%s, %.2f ms", c.name,
			typical(c.wall), c.over(noop), milliseconds(quantile(slices.Concat(c.wall...), 0.95)),
			typical(c.cpu), typical(c.cpu)/typical(noop.cpu), megabytes(c.peak),
			calls[slowest].name, milliseconds(median(c.wall[slowest])))
	}
	rows.print()
}
