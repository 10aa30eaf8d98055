package main

import (
	"fmt"
	"strings"
	"time"
)

const (
	maxSeconds   = 2
	maxMegabytes = 200
	// maxGrowth is linear cost at ten times the size, with room for noise. Quadratic would be 100.
	maxGrowth = 15
	// flatMemory is how far a peak may drift over many times the work, and still count as flat.
	flatMemory = 1.25
)

// shape is a kind of call that comes in any size.
type shape struct {
	name string
	// least is the smallest size that reaches the same rules as large.
	least, large int
	make         func(size int) call
}

func (w *workspace) shapes() []shape {
	return []shape{
		{"5 MB Write", 1, 5_000_000, func(size int) call {
			return w.call("Write", "Write", fields{"file_path": w.project() + "/src/big.go", "content": sourceText(size)})
		}},
		{"300 KB heredoc", 1, 300_000, func(size int) call {
			return w.bash("heredoc", "cat > src/big.go <<'END'\n"+sourceText(size)+"END")
		}},
		{"1,000-command script", 5, 1000, func(size int) call {
			steps := []string{"mkdir -p out/%d", "cp src/cart.go out/%d.go", "git add out/%d.go", "echo step %d", "rm -f out/%d.tmp"}
			var script strings.Builder
			for i := range size {
				fmt.Fprintf(&script, steps[i%len(steps)]+"\n", i)
			}
			return w.bash("script", script.String())
		}},
	}
}

func (w *workspace) pastLimits() []call {
	return []call{
		w.bash("300,000 (", strings.Repeat("(", 300_000)),
		w.bash("50,000 nested $(", "echo "+strings.Repeat("$(", 50_000)+strings.Repeat(")", 50_000)),
		w.bash("40 brace pairs", "echo "+strings.Repeat("{a,b}", 40)),
		w.bash("a million [", "echo "+strings.Repeat("[", 1_000_000)),
	}
}

// cost is the median time of a call, and its peak memory.
type cost struct {
	result

	peak int
}

func (w *workspace) cost(config string, each call) (cost, error) {
	argv := []string{w.regohook, "hook", "--config", config}
	got, peak, err := w.peak(each.event, argv...)
	var wall, cpu []time.Duration
	for i := 0; err == nil && i < w.rounds; i++ {
		got, err = w.time(each.event, argv...)
		wall, cpu = append(wall, got.wall), append(cpu, got.cpu)
	}
	if err != nil {
		return cost{}, err
	}
	got.wall, got.cpu = median(wall), median(cpu)
	return cost{got, peak}, nil
}

func measureLimits(w *workspace, goals *targets) error {
	config, err := w.config("limits", "")
	if err != nil {
		return err
	}
	rows := newTable("Large input\twall ms\tCPU ms\tpeak MB\tms at a tenth\tanswer")
	defer rows.print()
	add := func(name string, got cost, tenth, answer string) {
		rows.add("%s\t%.0f\t%.0f\t%.0f\t%s\t%s", name, milliseconds(got.wall), milliseconds(got.cpu), megabytes(got.peak), tenth, answer)
		goals.add(
			target{name: name + ", time", unit: " s", value: got.wall.Seconds(), must: maxSeconds},
			target{name: name + ", peak memory", unit: " MB", value: megabytes(got.peak), must: maxMegabytes})
	}

	for _, each := range w.shapes() {
		var costs [3]cost
		for i, size := range []int{each.least, each.large / 10, each.large} {
			if costs[i], err = w.cost(config, each.make(size)); err != nil {
				return err
			} else if got := costs[i]; got.exit != 0 || got.stdout != "" {
				return fmt.Errorf("%s did not pass at size %d: %s", each.name, size, got.stdout)
			}
		}
		least, tenth, large := costs[0].wall, costs[1].wall, costs[2].wall
		add(each.name, costs[2], fmt.Sprintf("%.0f", milliseconds(tenth)), "passes")
		// Start-up would hide growth, so it is taken off; what is left is never taken for less than noise.
		growth := float64(large-least) / float64(max(tenth-least, least/4))
		goals.add(target{name: each.name + ", of a tenth of it", unit: "x", value: growth, must: maxGrowth})
	}
	for _, each := range w.pastLimits() {
		got, err := w.cost(config, each)
		if err != nil {
			return err
		}
		if !hookObjects(got.stdout) || strings.Contains(got.stdout, "timed out") || strings.Contains(got.stderr, "goroutine ") {
			return fmt.Errorf("%s got no clear refusal: %.300s%.300s", each.name, got.stdout, got.stderr)
		}
		add(each.name, got, "", "refused")
	}
	return nil
}
