package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"
)

// measureLog times `log -n 10` over as many events as -calls says, and `report` over ten times as many.
func measureLog(w *workspace, goals *targets) error {
	config, decisions, err := w.loggedDecisions()
	if err != nil {
		return err
	}
	rows := newTable("Reading the log\tseconds\tCPU seconds\tpeak MB")
	defer rows.print()
	measure := func(path string, events int, args ...string) (result, int, error) {
		if err := writeFleetLog(path, decisions, events); err != nil {
			return result{}, 0, err
		}
		got, peak, err := w.peak("", append([]string{w.regohook}, args...)...)
		rows.add("%s, %d events\t%.2f\t%.2f\t%.0f", args[0], events, got.wall.Seconds(), got.cpu.Seconds(), megabytes(peak))
		return got, peak, errors.Join(err, os.Remove(path))
	}

	if w.wants("log") {
		got, _, err := measure(w.path("replay-state/log/0000000002-events.jsonl"), w.calls, "log", "-n", "10", "--config", config)
		if err != nil || strings.Count(got.stdout, "\n") != 10 {
			return errors.Join(err, fmt.Errorf("log -n 10: %s%s", got.stdout, got.stderr))
		}
		goals.add(target{name: "log -n 10", unit: " s", value: got.wall.Seconds(), must: 0.2})
	}
	if w.wants("report") {
		events, path := 10*w.calls, w.path("collected.jsonl")
		got, peak, err := measure(path, events, "report", path, "--output", w.path("report.html"))
		if err != nil || !strings.Contains(got.stdout, fmt.Sprint(events, " decisions")) || got.stderr != "" {
			return errors.Join(err, fmt.Errorf("report: %s%s", got.stdout, got.stderr))
		}
		goals.add(target{name: "report, time", unit: " s", value: got.wall.Seconds(), must: 60},
			target{name: "report, peak memory", unit: " MB", value: megabytes(peak), must: 500})
	}
	return nil
}

// writeFleetLog repeats the decisions, as other calls on 500 machines over a month.
func writeFleetLog(path string, decisions []string, count int) error {
	const machines, month = 500, 30 * 24 * time.Hour
	varied := regexp.MustCompile(`"(decision_id|timestamp|id|sequence|user|host|tool_use_id)":("[^"]*"|\d+)`)
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	// Each decision becomes a format. Only the part before its input changes, which keeps the findings' ids.
	formats := make([]string, len(decisions))
	for i, decision := range decisions {
		head, rest, _ := strings.Cut(strings.ReplaceAll(decision, "%", "%%"), `"input":`)
		formats[i] = varied.ReplaceAllStringFunc(head, func(member string) string {
			name := varied.FindStringSubmatch(member)[1]
			value := map[string]string{"decision_id": `"%036[1]d"`, "tool_use_id": `"toolu_%[1]d"`, "timestamp": "%[2]s", "sequence": "%[3]d"}[name]
			return `"` + name + `":` + cmp.Or(value, `"`+name+`-%[4]d"`)
		}) + `"input":` + rest + "\n"
	}
	log, start := bufio.NewWriter(file), time.Now().Add(-month)
	for i := range count {
		when, _ := json.Marshal(start.Add(month / time.Duration(count) * time.Duration(i))) // a recent time always encodes
		fmt.Fprintf(log, formats[i%len(formats)], i, when, 1+i/machines, i%machines)
	}
	return errors.Join(log.Flush(), file.Close())
}
