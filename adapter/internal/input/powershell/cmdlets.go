package powershell

import (
	"path"
	"slices"
	"strings"
)

// cmdlet is a call whose arguments are bound.
type cmdlet struct {
	name string
	// main is the parameter whose values are the command's operands.
	main parameter
	binding
}

// subject returns what the cmdlet acts on, and the parameter that it was given as.
func (c *cmdlet) subject() (argument, bool) {
	for _, name := range []string{c.main.names[0], "LiteralPath"} {
		if v, ok := c.get(name); ok {
			return argument{name, v, true}, true
		}
	}
	return argument{name: c.main.names[0], value: list()}, false
}

// takeInput binds what the pipeline brings, and returns what the cmdlet sends on.
func (c *cmdlet) takeInput(fed feed) feed {
	subject, given := c.subject()
	switch {
	case given || !fed.piped:
	case c.name == "Stop-Process" && fed.processes != nil:
		c.args = append(c.args, argument{"Name", *fed.processes, true})
	case c.main.piped && (fed.files || c.name != "Select-String"):
		c.args = append(c.args, argument{subject.name, value{words: pipedItems, text: `"` + pipedItems + `"`}, true})
		c.positional = append(c.positional, subject.name)
	}
	sent := feed{piped: true, files: among(c.name, "Get-ChildItem Get-Item") || fed.files && among(c.name, "Where-Object Sort-Object Select-Object")}
	if c.name == "Get-Process" && given {
		sent.processes = &subject.value
	}
	return sent
}

// cmdlet returns a call in the one spelling that the table of programs needs to know: full names,
// each value attached to its name, and the subject last.
func (t *translator) cmdlet(from string, c cmdlet) string {
	subject, given := c.subject()
	c.remove(subject.name)
	named := given && !slices.Contains(c.positional, subject.name) && among(subject.name, "Path LiteralPath FilePath Uri Command")
	also := t.adjust(from, &c, &subject)
	if named && strings.HasSuffix(c.name, "-Location") {
		subject.name = "Path"
	}
	words := []string{t.site(from) + c.name}
	for _, arg := range c.args {
		switch {
		case !arg.attached:
			words = append(words, switchWord(arg))
		case among(arg.name, "Include Name"):
			for _, item := range arg.each() {
				words = append(words, "-"+arg.name+":"+item.text)
			}
		default:
			words = append(words, "-"+arg.name+":"+arg.text)
		}
	}
	if named {
		words = append(words, "-"+subject.name)
	} else if slices.ContainsFunc(subject.each(), func(v value) bool { return strings.HasPrefix(v.literal, "-") }) {
		words = append(words, "--")
	}
	script := strings.Join(append(words, subject.words, asTyped(c.surplus, true)), " ")
	if also != "" {
		return "{ " + script + "\n" + also + "\n}"
	}
	return script
}

// adjust folds into a cmdlet's subject the parameters that change what it is. It returns a
// further command, if the call does what that would.
func (t *translator) adjust(from string, c *cmdlet, subject *argument) string {
	switch c.name {
	case "Start-Process":
		if args, ok := c.remove("ArgumentList"); ok {
			subject.words += " " + t.compute(from, "fields", args).words
		}
	case "Join-Path":
		child, _ := c.remove("ChildPath")
		more, _ := c.remove("AdditionalChildPath")
		subject.words += " " + child.words + " " + more.words
	case "New-Item":
		if name, ok := c.remove("Name"); ok && subject.words == "" {
			subject.value = name
		} else if ok {
			subject.value = joined([]value{subject.value, name}, "/")
		}
	case "Remove-Item":
		t.narrow(c, subject)
	case "New-Object":
		if args, ok := c.remove("ArgumentList"); ok {
			subject.words += " " + args.words
			if same := t.equivalent(from, lastName(subject.literal), "new", args.each()); same != "" {
				return t.site(from) + same
			}
		}
	case "Set-Alias", "New-Alias":
		if target, _ := c.get("Value"); target.constant {
			t.aliases[strings.ToLower(subject.literal)] = target.literal
		}
	case "Set-Variable", "New-Variable":
		if to, ok := c.get("Value"); ok && subject.constant {
			return t.assign(from, t.named(strings.ToLower(subject.literal)), to)
		}
	}
	if program := onDrive(c, subject.literal); program != "" {
		return t.site(from) + program
	}
	return ""
}

// narrow turns Remove-Item dir -Recurse -Include *.tmp into the pattern that it deletes.
func (t *translator) narrow(c *cmdlet, subject *argument) {
	patterns, ok := c.get("Include")
	if !ok {
		patterns, ok = c.get("Filter")
	}
	if _, recursive := c.get("Recurse"); !ok || !recursive && !strings.HasSuffix(subject.literal, "*") ||
		!t.spend(len(subject.each())*len(patterns.words)+len(patterns.each())*len(subject.words)) {
		return
	}
	var paths []value
	for _, dir := range subject.each() {
		for _, pattern := range patterns.each() {
			if dir.constant {
				dir = constant(path.Clean(strings.TrimSuffix(dir.literal, "*")))
			}
			paths = append(paths, word(dir.words+"/**/"+pattern.text))
		}
	}
	subject.value = list(paths...)
}

func isRegistry(name string) bool {
	return slices.ContainsFunc([]string{"HKLM", "HKCU", "HKCR", "HKEY_", "Registry::"}, func(root string) bool { return hasPrefixFold(name, root) })
}

// onDrive returns the program that does to the registry or the environment what a cmdlet does
// through the drives HKLM: and Env:, or "".
func onDrive(c *cmdlet, name string) string {
	verb, _, _ := strings.Cut(c.name, "-")
	rehearsal, _ := c.get("WhatIf")
	key := quote(strings.NewReplacer("registry::", "", ":", "", "/", `\`).Replace(strings.ToLower(name)))
	switch {
	case rehearsal.isTrue(), strings.HasSuffix(c.name, "-Location"):
	case hasPrefixFold(name, "env:") && verb == "Get":
		return strings.TrimSuffix("printenv "+quote(strings.Trim(name[len("env:"):], `\/*`)), " ''")
	case isRegistry(name) && among(verb, "Remove Clear"):
		return "reg delete " + key
	case isRegistry(name) && among(verb, "Set New"):
		return "reg add " + key
	}
	return ""
}
