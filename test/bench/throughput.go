package main

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	connections = 16
	// turns is how many times the load passes from one server to the other.
	turns = 10
)

// endpoint is a server under load.
type endpoint struct {
	server

	name, path string
	body       func(call) string
	objects    func(answer string) bool
	client     *http.Client

	rates     []float64
	latencies []time.Duration
	memory    []int // after each turn
}

func (e *endpoint) post(each call, wantObjection bool) error {
	answer, err := body(e.client.Post(e.url+e.path, "application/json", strings.NewReader(e.body(each))))
	if err == nil && e.objects(answer) != wantObjection {
		err = fmt.Errorf("%s answered %q wrongly: %s", e.name, each.name, answer)
	}
	return err
}

// takeTurn sends count calls of the mix, as fast as they are answered.
func (w *workspace) takeTurn(e *endpoint, count int) error {
	calls, latencies := w.ordinaryCalls(), make([]time.Duration, count)
	var sent atomic.Int64
	var errs [connections]error
	var senders sync.WaitGroup
	started := time.Now()
	for sender := range connections {
		senders.Go(func() {
			for i := int(sent.Add(1)) - 1; i < count && errs[sender] == nil; i = int(sent.Add(1)) - 1 {
				asked := time.Now()
				errs[sender] = e.post(calls[i%len(calls)], false)
				latencies[i] = time.Since(asked)
			}
		})
	}
	senders.Wait()
	e.rates = append(e.rates, float64(count)/time.Since(started).Seconds())
	memory, err := w.memory(e.server)
	e.latencies, e.memory = append(e.latencies, latencies...), append(e.memory, memory)
	return errors.Join(append(errs[:], err)...)
}

func (w *workspace) startEndpoints() (ours, stock *endpoint, err error) {
	ours = &endpoint{name: "regohook serve, POST /hook", path: "/hook", body: func(each call) string { return each.event }}
	ours.objects = func(answer string) bool { return answer != "{}\n" }
	var config string
	if ours.server, config, err = w.serve("http", 1); err != nil {
		return nil, nil, err
	}
	inputs, err := w.readyInputs(config)
	if err != nil {
		return nil, nil, err
	}
	stock = &endpoint{name: "opa run --server, ready-made input", path: "/v1/" + strings.ReplaceAll(entryPoint, ".", "/"), objects: opaObjects}
	stock.body = func(each call) string { return `{"input":` + inputs[each] + "}" }
	stock.server, err = w.startServer(w.opa, "run", "--server", "--skip-version-check", "--log-level", "error", "--bundle", w.bundles[packAlone].unsigned)
	return ours, stock, err
}

func measureThroughput(w *workspace, goals *targets) error {
	ours, stock, err := w.startEndpoints()
	if err != nil {
		return err
	}
	both := []*endpoint{ours, stock}
	for _, e := range both {
		e.client = &http.Client{Transport: &http.Transport{MaxConnsPerHost: connections, MaxIdleConnsPerHost: connections}}
		if err := e.post(w.canary(), true); err != nil {
			return err
		}
	}
	for turn := range turns * len(both) {
		if err := w.takeTurn(both[turn%len(both)], w.calls/turns); err != nil {
			return err
		}
	}

	rows := newTable(fmt.Sprintf("%d calls on %d connections\tcalls/s\tp50 ms\tp99 ms\tMB after a fifth\tMB at the end", w.calls, connections))
	for _, e := range both {
		rows.add("%s\t%.0f\t%.2f\t%.2f\t%.0f\t%.0f", e.name, median(e.rates), milliseconds(median(e.latencies)),
			milliseconds(quantile(e.latencies, 0.99)), megabytes(e.memory[1]), megabytes(e.memory[turns-1]))
	}
	rows.print()
	goals.add(
		target{name: "POST /hook, of stock OPA's throughput", unit: "x", value: median(ours.rates) / median(stock.rates), must: 1, aim: 2, atLeast: true},
		target{name: "POST /hook, peak memory", unit: " MB", value: megabytes(ours.memory[turns-1]), must: 150},
		target{name: "POST /hook, memory at the end, of that after a fifth", unit: "x", value: float64(ours.memory[turns-1]) / float64(ours.memory[1]), must: flatMemory})
	return ours.checkDecided(w.calls/turns*turns + 1)
}
