package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
	"time"
)

// target is a figure and the bound that it must keep.
type target struct {
	name, unit  string
	value, must float64
	// aim is zero where there is none.
	aim float64
	// atLeast is true when more is better.
	atLeast bool
}

type targets []target

func (t *targets) add(more ...target) { *t = append(*t, more...) }

func (t target) within(bound float64) bool {
	return t.atLeast && t.value >= bound || !t.atLeast && t.value <= bound
}

func (t targets) report() error {
	rows := newTable("Target\tmeasured\tmust reach\taim\t")
	missed := 0
	for _, target := range t {
		aim, verdict := "", "reached"
		if target.aim != 0 {
			aim = fmt.Sprintf("%g%s", target.aim, target.unit)
		}
		switch {
		case !target.within(target.must):
			verdict = "MISSED"
			missed++
		case aim != "" && target.within(target.aim):
			verdict = "aim reached"
		}
		rows.add("%s\t%.2f%s\t%g%s\t%s\t%s", target.name, target.value, target.unit, target.must, target.unit, aim, verdict)
	}
	rows.print()
	if missed > 0 {
		return fmt.Errorf("%d of %d targets missed", missed, len(t))
	}
	return nil
}

type table struct{ writer *tabwriter.Writer }

func newTable(heading string) table {
	rows := table{tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)}
	rows.add("\n%s", heading)
	return rows
}

func (t table) add(format string, values ...any) { fmt.Fprintf(t.writer, format+"\n", values...) }

func (t table) print() { _ = t.writer.Flush() }

func quantile[T cmp.Ordered](samples []T, q float64) T {
	return slices.Sorted(slices.Values(samples))[int(q*float64(len(samples)))]
}

func median[T cmp.Ordered](samples []T) T { return quantile(samples, 0.5) }

func milliseconds(duration time.Duration) float64 { return duration.Seconds() * 1000 }

func megabytes(bytes int) float64 { return float64(bytes) / 1e6 }
