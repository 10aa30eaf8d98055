package makefile

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// function calls one of make's functions. These first ones choose which arguments to expand.
func (r *run) function(name, text string) string {
	switch name {
	case "if":
		arguments := append(splitArguments(text, 3), "", "")
		switch condition := strings.TrimSpace(r.expand(arguments[0])); {
		case !r.IsKnown(condition):
			return r.OneOf("$(if …)", []string{r.expand(arguments[1]), r.expand(arguments[2])})
		case condition != "":
			return r.expand(arguments[1])
		}
		return r.expand(arguments[2])
	case "or", "and":
		value := ""
		for _, argument := range splitArguments(text, 0) {
			if value = strings.TrimSpace(r.expand(argument)); (value != "") == (name == "or") {
				break
			}
		}
		return value
	case "foreach":
		arguments := append(splitArguments(text, 3), "", "")
		loop := strings.TrimSpace(r.expand(arguments[0]))
		return eachWord(r.expand(arguments[1]), func(word string) (value string) {
			r.with(map[string]variable{loop: plain(word)}, func() { value = r.expand(arguments[2]) })
			return value
		})
	case "call":
		return r.call(splitArguments(text, 0))
	case "subst", "patsubst", "wordlist":
		return r.onWords(name, r.expandAll(splitArguments(text, 3)))
	case "findstring", "filter", "filter-out", "word", "addprefix", "addsuffix":
		return r.onWords(name, r.expandAll(splitArguments(text, 2)))
	}
	return r.onText(name, r.expand(text))
}

func (r *run) expandAll(texts []string) []string {
	for i, text := range texts {
		texts[i] = r.expand(text)
	}
	return texts
}

func (r *run) call(arguments []string) (value string) {
	const hidden = 9 // an outer call's arguments must not show through
	arguments = r.expandAll(arguments)
	numbered := map[string]variable{}
	for i := range max(len(arguments), hidden+1) {
		if numbered[strconv.Itoa(i)] = plain(""); i < len(arguments) {
			numbered[strconv.Itoa(i)] = plain(arguments[i])
		}
	}
	r.Spend(64 * len(numbered))
	r.with(numbered, func() { value = r.reference(strings.TrimSpace(arguments[0]), false) })
	return value
}

// onText holds the functions of one argument.
func (r *run) onText(name, text string) string {
	words := strings.Fields(text)
	r.Spend(16 * len(words))
	switch name {
	case "shell":
		return r.shell(text)
	case "eval":
		r.deeper(func() { r.read(text, false) })
		return ""
	case "info", "warning", "error":
		return ""
	case "strip":
		return strings.Join(words, " ")
	case "sort":
		return strings.Join(slices.Compact(slices.Sorted(slices.Values(words))), " ")
	case "firstword":
		return strings.Join(words[:min(1, len(words))], "")
	case "lastword":
		return strings.Join(words[max(0, len(words)-1):], "")
	case "wildcard":
		return strings.Join(r.wildcards(words, false), " ")
	case "notdir":
		return eachWord(text, fileOf)
	case "suffix":
		return eachWord(text, path.Ext)
	case "basename":
		return eachWord(text, func(word string) string { return strings.TrimSuffix(word, path.Ext(word)) })
	case "file", "guile":
		r.Unread("$(" + name + " …)")
	}
	switch {
	case !r.IsKnown(text):
	case name == "words":
		return strconv.Itoa(len(words))
	case name == "dir":
		return eachWord(text, dirOf)
	case name == "abspath", name == "realpath":
		return eachWord(text, func(word string) string { return task.Join(r.dir, word) })
	}
	return r.Unknown("$(" + name + " …)")
}

// onWords holds the functions whose last argument is a list of words.
func (r *run) onWords(name string, arguments []string) string {
	arguments = append(arguments, "", "")
	first, second := arguments[0], arguments[1]
	switch name {
	case "subst":
		if first == "" || !r.Spend(strings.Count(arguments[2], first)*len(second)) {
			return arguments[2]
		}
		return strings.ReplaceAll(arguments[2], first, second)
	case "patsubst":
		return r.substitute(first, second, arguments[2])
	case "addprefix":
		return r.substitute("%", first+"%", second)
	case "addsuffix":
		return r.substitute("%", "%"+first, second)
	case "filter-out":
		return r.filter(first, second, false)
	}
	switch {
	case !r.IsKnown(first + second):
	case name == "filter":
		return r.filter(first, second, true)
	case name == "findstring" && strings.Contains(second, first):
		return first
	case name == "findstring":
		return ""
	case name == "word":
		return wordRange(first, first, second)
	default:
		return wordRange(first, second, arguments[2])
	}
	return r.Unknown("$(" + name + " …)")
}

func wordRange(first, last, text string) string {
	words := strings.Fields(text)
	start, _ := strconv.Atoi(strings.TrimSpace(first))
	end, _ := strconv.Atoi(strings.TrimSpace(last))
	if end = min(end, len(words)); start < 1 || start > end {
		return ""
	}
	return strings.Join(words[start-1:end], " ")
}

func (r *run) substitute(from, to, text string) string {
	return eachWord(text, func(word string) string {
		if stem, matches := stemOf(from, word); r.Spend(16+len(to)) && matches {
			return strings.Replace(to, "%", stem, 1)
		}
		return word
	})
}

func (r *run) filter(patterns, text string, keeps bool) string {
	wanted := strings.Fields(patterns)
	return eachWord(text, func(word string) string {
		matches := func(pattern string) bool { _, ok := stemOf(pattern, word); return ok }
		if r.Spend(16+len(wanted)) && slices.ContainsFunc(wanted, matches) == keeps {
			return word
		}
		return ""
	})
}

// wildcards returns the files that patterns match. With keepsNames, a plain name need not exist.
func (r *run) wildcards(patterns []string, keepsNames bool) []string {
	var names []string
	for _, pattern := range patterns {
		if !r.IsKnown(pattern) || keepsNames && !strings.ContainsAny(pattern, "*?[") {
			names = append(names, pattern)
			continue
		}
		for _, name := range r.Glob(task.Join(r.dir, pattern)) {
			if !strings.HasPrefix(pattern, "/") {
				name = strings.TrimPrefix(name, r.dir+"/")
			}
			names = append(names, name)
		}
	}
	return names
}

func (r *run) shell(command string) string {
	return strings.ReplaceAll(r.Output(r.step(command)), "\n", " ")
}

// eachWord changes each word of text, and drops those that become empty.
func eachWord(text string, change func(string) string) string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		if word = change(word); word != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

func dirOf(word string) string {
	if dir, _ := path.Split(word); dir != "" {
		return dir
	}
	return "./"
}

func fileOf(word string) string {
	_, file := path.Split(word)
	return file
}
