package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
)

const entryPoint = "data.claude.pretooluse.decision"

// lineup is the contenders, the no-op first, and what to make of their times.
type lineup struct {
	contenders []*contender
	verdicts   []func(*targets) error
}

func (l *lineup) enter(name string, argv ...string) *contender {
	entered := &contender{name: name, argv: argv, objects: hookObjects}
	l.contenders = append(l.contenders, entered)
	return entered
}

func (l *lineup) noop() *contender { return l.contenders[0] }

func measureLatency(w *workspace, goals *targets) error {
	l := lineup{contenders: []*contender{{name: "Go no-op", argv: []string{w.noop}}}}
	for _, enter := range []func(*workspace) error{l.enterHook, l.enterBundle, l.enterClients, l.enterSession, l.enterPeers} {
		if err := enter(w); err != nil {
			return err
		}
	}
	if err := w.race(l.contenders); err != nil {
		return err
	}
	for _, verdict := range l.verdicts {
		if err := verdict(goals); err != nil {
			return err
		}
	}
	return nil
}

func (l *lineup) enterHook(w *workspace) error {
	if !w.wants("hook") {
		return nil
	}
	config, err := w.config("hook", "")
	hook := l.enter("regohook hook", w.regohook, "hook", "--config", config)
	l.verdicts = append(l.verdicts, func(goals *targets) error {
		goals.add(
			target{name: "regohook hook, of the no-op", unit: "x", value: hook.over(l.noop()), must: 9.5, aim: 6},
			target{name: "regohook hook, peak memory", unit: " MB", value: megabytes(hook.peak), must: 50})
		return nil
	})
	return err
}

func (l *lineup) enterBundle(w *workspace) error {
	if !w.wants("bundle") {
		return nil
	}
	config, err := w.install("bundle", packAlone, "")
	if err != nil {
		return err
	}
	withData, err := w.install("bundle-data", contents{multiple: 1, unreadBytes: 10 << 20}, "")
	if err != nil {
		return err
	}
	inputs, err := w.readyInputs(config)
	hook := l.enter("regohook hook, signed bundle", w.regohook, "hook", "--config", config)
	heavy := l.enter("the same, with 10 MB of data", w.regohook, "hook", "--config", withData)
	opa := l.enter("opa eval, ready-made input", w.opa, "eval", "--bundle", w.bundles[packAlone].unsigned, "--stdin-input", entryPoint)
	opa.stdin, opa.objects = func(each call) string { return inputs[each] }, opaObjects
	l.verdicts = append(l.verdicts, func(goals *targets) error {
		goals.add(
			target{name: "with a signed bundle, of the no-op", unit: "x", value: hook.over(l.noop()), must: 12},
			target{name: "with 10 MB of data that is not read, of that", unit: "x", value: heavy.over(hook), must: 1.5, aim: 1.1},
			target{name: "with a signed bundle, of opa eval", unit: "x", value: hook.over(opa), must: 0.6, aim: 0.3})
		return nil
	})
	return err
}

func (l *lineup) enterClients(w *workspace) error {
	if !w.wants("client", "rules") {
		return nil
	}
	client, err := l.enterClient(w, 1)
	if err != nil {
		return err
	}
	l.verdicts = append(l.verdicts, func(goals *targets) error {
		goals.add(target{name: "regohook-client hook, of the no-op", unit: "x", value: client.over(l.noop()), must: 3, aim: 1.7})
		return nil
	})
	if !w.wants("rules") {
		return nil
	}
	larger, err := l.enterClient(w, 10)
	l.verdicts = append(l.verdicts, func(goals *targets) error {
		goals.add(target{name: "ten times the rules, of the latency", unit: "x", value: larger.over(client), must: 1.5, aim: 1.1})
		return nil
	})
	return err
}

func (l *lineup) enterClient(w *workspace, multiple int) (*contender, error) {
	service, config, err := w.serve(fmt.Sprint("service", multiple), multiple)
	if err != nil {
		return nil, err
	}
	l.verdicts = append(l.verdicts, func(*targets) error { return service.checkDecided((w.rounds+1)*len(w.ordinaryCalls()) + 1) })
	return l.enter(fmt.Sprintf("regohook-client hook, %d rules", w.bundles[contents{multiple: multiple}].rules), w.client, "hook", "--config", config), nil
}

func (l *lineup) enterPeers(w *workspace) error {
	if !w.wants("peers") {
		return nil
	}
	node, err := exec.LookPath("node")
	script := filepath.Join(w.checkout, ".tools/npm/node_modules/cc-safety-net/dist/bin/cc-safety-net.js")
	l.enter("cc-safety-net 2.4.5", node, script, "hook", "--claude-code")
	return err
}

// readyInputs are the documents that stock OPA needs, since it cannot state facts itself.
func (w *workspace) readyInputs(config string) (map[call]string, error) {
	inputs := map[call]string{}
	for _, each := range append(w.ordinaryCalls(), w.canary()) {
		text, err := w.output(each.event, w.regohook, "input", "--config", config, "--event", "-")
		if err != nil {
			return nil, err
		}
		var compact bytes.Buffer
		if err := json.Compact(&compact, []byte(text)); err != nil {
			return nil, err
		}
		inputs[each] = compact.String()
	}
	return inputs, nil
}
