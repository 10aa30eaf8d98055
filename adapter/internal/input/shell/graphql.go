package shell

import (
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

const graphQL = "graphql"

// useRequestBodies states as code the GraphQL mutations that a client sends from a file or from its input.
func (a *analyzer) useRequestBodies(in *invocation) {
	for _, data := range in.Values(programs.Data) {
		_, name := a.fileIn(programs.Use{Role: programs.Data, Value: data})
		if name == "" {
			continue
		}
		content, _ := a.content(in.context, name)
		if strings.Contains(content.text, "mutation") {
			a.addCode(in.context, graphQL, content.text)
			continue
		}
		files := a.filesIn(content.text)
		if content.source == "" {
			files = []string{a.onDisk(in.context, name)}
		}
		for _, file := range files {
			a.follow(in.context, name, func() { a.useStoredBody(in.context, file) })
		}
	}
}

func (a *analyzer) useStoredBody(c context, file string) {
	if text, _ := a.readText(c, file); strings.Contains(text, "mutation") {
		c.place = a.enter(c, facts.Origin{File: file, Line: 1}, text)
		a.addCode(c, graphQL, text)
	}
}
