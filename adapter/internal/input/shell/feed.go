package shell

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// feed reads xargs and its kind, which add input items to a command. It reports whether one runs.
func (a *analyzer) feed(in *invocation) bool {
	command, placeholder := in.Rest, ""
	for _, given := range in.Values(programs.Placeholder) {
		if placeholder = given; given == "" {
			placeholder = "{}"
		}
	}
	if in.RestRole == programs.Words {
		a.feedLines(in, placeholder)
		return true
	}
	if len(command) == 0 {
		return false
	}
	if len(in.Values(programs.Placeholder)) == 0 && in.Traits.Has(programs.Recursive) { // fd -x
		command = slices.DeleteFunc(slices.Clone(command), func(word string) bool { return word == "{}" })
	}
	items := a.items(in, placeholder != "")
	run := func(argv []string) {
		a.subshell(func() {
			c := a.inner(in)
			c.stdin = stream{}
			a.eachChoice(argv, func(argv []string) {
				if len(argv) > 0 {
					a.run(c, in.site, argv)
				}
			})
		})
	}
	if placeholder == "" || len(items) == 0 || !strings.Contains(strings.Join(command, " "), placeholder) {
		run(slices.Concat(command, items))
	}
	for _, item := range items {
		if placeholder != "" {
			run(a.replaceAll(command, placeholder, item))
		} else if len(items) > 1 && in.HasFlag("-n", "-L", "-l", "--max-args", "--max-lines") {
			run(slices.Concat(command, []string{item}))
		}
	}
	return true
}

// items splits an invocation's input as xargs does. Too many become one unknown item.
func (a *analyzer) items(in *invocation, byLine bool) []string {
	content := a.input(in.context)
	for _, name := range in.Values(programs.Read) {
		content = a.readStream(in.context, name)
	}
	if in.Traits.Has(programs.Recursive) { // it finds its own
		found := slices.Clone(in.Values(programs.List))
		if len(found) == 0 {
			found = []string{"."}
		}
		for i, root := range found {
			found[i] = strings.TrimSuffix(root, "/") + "/" + a.unknown("{}", a.lineage(in))
		}
		return found
	}
	separators, text := " \t\n", content.text
	delimiters := slices.Concat(in.Options["-d"], in.Options["--delimiter"])
	switch {
	case len(delimiters) > 0:
		separators = unescape(delimiters[0], false) + "\n"
	case byLine || in.HasFlag("-0", "--null"):
		separators = "\n\x00"
	}
	if strings.ContainsAny(text, `'"\`) && len(delimiters) == 0 && !in.HasFlag("-0", "--null") {
		a.gap(in.context, facts.GapUnsupported, "quotes in the input of "+in.name, nil)
		text = strings.NewReplacer(`'`, "", `"`, "", `\`, "").Replace(text)
	}
	a.spend(len(text))
	items := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	if len(items) > maxRounds {
		return []string{a.unknown("{}", content.from)}
	}
	return items
}

// feedLines reads GNU parallel, which joins its words into a command line for each item.
func (a *analyzer) feedLines(in *invocation, placeholder string) {
	if placeholder == "" {
		placeholder = "{}"
	}
	isList := func(word string) bool { return strings.HasPrefix(word, ":::") }
	command, items := in.Rest, a.items(in, true)
	if start := slices.IndexFunc(command, isList); start >= 0 {
		command, items = command[:start], slices.DeleteFunc(slices.Clone(command[start:]), isList)
		if slices.Contains(in.Rest, "::::") {
			items = append(items, a.unknown("{}", nil))
		}
	}
	if len(command) > 0 && !strings.Contains(strings.Join(command, " "), placeholder) {
		command = slices.Concat(command, []string{placeholder})
	}
	if len(items) == 0 && len(command) > 0 {
		items = []string{a.unknown("{}", nil)}
	}
	for _, item := range items {
		if len(command) == 0 {
			a.runCode(in, string(Bash), item)
			continue
		}
		a.runCode(in, string(Bash), strings.Join(a.replaceAll(command, placeholder, quote(item)), " "))
		// With --quote each word stays one, which is also what most who write it without mean.
		if !strings.Contains(command[0], " ") && strings.Contains(strings.Join(command, ""), " ") {
			a.subshell(func() { a.run(a.inner(in), in.site, a.replaceAll(command, placeholder, item)) })
		}
	}
}

func (a *analyzer) replaceAll(words []string, placeholder, item string) []string {
	replaced := make([]string, len(words))
	for i, word := range words {
		if a.spend(16 + len(word) + strings.Count(word, placeholder)*len(item)) {
			replaced[i] = strings.ReplaceAll(word, placeholder, item)
		}
	}
	return replaced
}
