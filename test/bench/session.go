package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/regohook/regohook/adapter"
)

const longSession = 10_000

// enterSession times calls in a session that has had 10,000 beside those in a new one.
func (l *lineup) enterSession(w *workspace) error {
	if !w.wants("session") {
		return nil
	}
	var hooks []*contender
	for _, earlier := range []int{0, longSession} {
		config, err := w.config(fmt.Sprint("session", earlier), "")
		if err == nil {
			err = w.playSession(config, earlier)
		}
		if err != nil {
			return err
		}
		hooks = append(hooks, l.enter(fmt.Sprintf("regohook hook, after %d calls", earlier), w.regohook, "hook", "--config", config))
	}
	l.verdicts = append(l.verdicts, func(goals *targets) error {
		goals.add(target{name: "the 10,000th call of a session, of the first", unit: "x", value: hooks[1].over(hooks[0]), must: 1.1})
		return nil
	})
	return nil
}

// playSession has each call read or write a file that is new to the session, which is the most that it could remember.
func (w *workspace) playSession(config string, calls int) error {
	engine, err := adapter.Open(context.Background(), adapter.Options{Config: config})
	if err != nil {
		return err
	}
	defer engine.Close()
	for i := 0; i < calls && err == nil; i++ {
		tool := []string{"Read", "Write"}[i%2]
		event := w.call(tool, tool, fields{"file_path": fmt.Sprintf("%s/src/part%d/file%d.go", w.project(), i%50, i), "content": ""}).event
		if result := engine.Decide(w.ctx, []byte(strings.Replace(event, toolUseID, fmt.Sprint("toolu_", i), 1))); result.Verdict != "" {
			err = fmt.Errorf("an earlier call of the session was stopped: %s", result.Reason)
		}
	}
	return err
}
