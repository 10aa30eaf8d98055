package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

func measureReplay(w *workspace, goals *targets) error {
	config, decisions, err := w.loggedDecisions()
	if err != nil {
		return err
	}
	rows := newTable("Replay\tseconds\tµs a decision\tpeak MB")
	defer rows.print()
	var costs []cost
	for _, count := range []int{w.calls / 10, w.calls} {
		log := w.path("past.jsonl")
		if err := writeLog(log, decisions, count); err != nil {
			return err
		}
		got, peak, err := w.peak("", w.regohook, "replay", log, "--config", config, "--json", "--fail-on-change")
		var report struct{ Calls int }
		if err := errors.Join(err, json.Unmarshal([]byte(got.stdout), &report)); err != nil || got.exit != 0 || report.Calls != count {
			return errors.Join(err, fmt.Errorf("replay of %d decisions: %s%s", count, got.stdout, got.stderr))
		}
		rows.add("%d decisions\t%.1f\t%.0f\t%.0f", count, got.wall.Seconds(), 1000*milliseconds(got.wall)/float64(count), megabytes(peak))
		costs = append(costs, cost{got, peak})
	}
	goals.add(
		target{name: "replay, time, of a tenth of it", unit: "x", value: float64(costs[1].wall) / float64(costs[0].wall), must: maxGrowth},
		target{name: "replay, peak memory, of a tenth of it", unit: "x", value: float64(costs[1].peak) / float64(costs[0].peak), must: flatMemory})
	return nil
}

// loggedDecisions has the hook judge the mix, and returns the lines of its log.
func (w *workspace) loggedDecisions() (config string, lines []string, err error) {
	config, err = w.config("replay", "")
	for _, each := range append(w.ordinaryCalls(), w.canary()) {
		if err == nil {
			_, err = w.output(each.event, w.regohook, "hook", "--config", config)
		}
	}
	files, _ := filepath.Glob(w.path("replay-state/log/*.jsonl"))
	if err != nil || len(files) != 1 {
		return "", nil, errors.Join(err, fmt.Errorf("expected one log file, and found %q", files))
	}
	text, err := os.ReadFile(files[0])
	return config, strings.Split(strings.TrimSpace(string(text)), "\n"), err
}

// writeLog repeats the decisions, each time as another call.
func writeLog(path string, decisions []string, count int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	log := bufio.NewWriter(file)
	for i := range count {
		fmt.Fprintln(log, strings.ReplaceAll(decisions[i%len(decisions)], toolUseID, toolUseID+strconv.Itoa(i)))
	}
	return errors.Join(log.Flush(), file.Close())
}
