package memory

import (
	"context"
	"strings"

	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// atStake lists the paths that the call could change. A pattern stands for the folder above it.
func atStake(stated facts.Facts) (paths []string) {
	for _, file := range stated.Files {
		if file.Remote || file.Access != facts.Write && file.Access != facts.Delete && file.Access != facts.Mode {
			continue
		}
		path := file.RealPath
		if wildcard := strings.IndexAny(path, "*?[{("); file.Glob && wildcard >= 0 {
			path = path[:max(0, strings.LastIndexByte(path[:wildcard], '/'))]
		}
		paths = append(paths, path)
	}
	for _, discard := range stated.Discards {
		for _, unsaved := range discard.Unsaved {
			paths = append(paths, unsaved.Path)
		}
	}
	return paths
}

// noteFiles remembers what a call reads and makes. One that is asked about may not run, so it has read nothing.
func (v *Visit) noteFiles(ctx context.Context, outcome judge.Outcome) {
	verdict := outcome.Answer.Verdict
	if outcome.Event.Name != hook.PreToolUse || verdict == hook.Deny {
		return
	}
	var read, made []string
	for _, file := range outcome.Input.Facts.Files {
		// Whoever has edited a file with a file tool, or has filled it, knows what it holds.
		sees := !file.Recursive && (file.Access == facts.Read || file.Overwrites || file.Access == facts.Write && file.Command == facts.NoCommand)
		switch {
		case file.Remote || file.Glob || file.Unknown:
		case file.Access == facts.Write && file.Found.Kind == facts.FoundNothing:
			made = append(made, file.RealPath)
		case sees && (verdict == "" || verdict == hook.Allow):
			read = append(read, file.RealPath)
		}
	}
	v.folder.NoteFiles(ctx, read, made)
}
