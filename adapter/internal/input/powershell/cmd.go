package powershell

import "strings"

// TranslateCmd rewrites a cmd.exe command line: commands joined by & and |, with %NAME% variables.
func TranslateCmd(text string) Script {
	text = strings.ToValidUTF8(text, "\ufffd")
	t := &translator{source: text, rest: text}
	if strings.ContainsAny(text, "^!") || strings.Contains(strings.ToLower(text), " in (") {
		t.Unread = []string{"cmd.exe: " + text}
	}
	var script strings.Builder
	script.WriteString(prologue)
	for t.rest != "" {
		from, end, quoted := t.rest, len(t.rest), false
		for i := range len(from) {
			quoted = quoted != (from[i] == '"')
			if from[i] == '\n' || !quoted && strings.IndexByte("&|()\r", from[i]) >= 0 {
				end = i
				break
			}
		}
		t.rest = from[end:]
		if command := cmdCommand(cmdWords(strings.ReplaceAll(from[:end], "^", ""))); command != "" {
			script.WriteString(t.site(from) + command + "\n")
		}
		t.rest = t.rest[min(1, len(t.rest)):]
	}
	t.finish(script.String())
	return t.Script
}

func cmdCommand(words []string) string {
	words = withoutKeywords(words)
	if len(words) == 0 {
		return ""
	}
	name := strings.TrimPrefix(strings.ToLower(words[0]), "@")
	switch name {
	case "rem":
		return ""
	case "set":
		if variable, value, ok := strings.Cut(strings.ReplaceAll(strings.Join(words[1:], " "), `"`, ""), "="); ok && !strings.HasPrefix(variable, "/") {
			return "export " + bashName(strings.ToUpper(variable)) + "=" + cmdWord(value)
		}
	case "rmdir":
		name = "rd"
	case "type":
		name = "cat"
	}
	bash := []string{cmdWord(name)}
	for _, word := range words[1:] {
		target := strings.TrimLeft(strings.TrimLeft(word, "12"), ">")
		switch {
		case name == "cd" && strings.EqualFold(word, "/d"):
		case !strings.HasSuffix(word[:len(word)-len(target)], ">"):
			bash = append(bash, cmdWord(word))
		case strings.EqualFold(target, "nul"):
		case target == "":
			bash = append(bash, ">")
		default:
			bash = append(bash, ">"+cmdWord(target))
		}
	}
	return strings.TrimSuffix(strings.Join(bash, " "), " >")
}

// withoutKeywords drops what stands before a command, such as "if not exist x" or "call".
func withoutKeywords(words []string) []string {
	for len(words) > 0 {
		switch first := strings.TrimPrefix(strings.ToLower(words[0]), "@"); {
		case among(first, "if not else do call /i"), strings.Contains(first, "=="):
			words = words[1:]
		case among(first, "exist defined errorlevel"):
			words = words[min(2, len(words)):]
		default:
			return words
		}
	}
	return nil
}

func cmdWords(command string) []string {
	quoted := false
	return strings.FieldsFunc(command, func(r rune) bool {
		quoted = quoted != (r == '"')
		return !quoted && (r == ' ' || r == '\t')
	})
}

func cmdWord(word string) string {
	var bash strings.Builder
	for i, part := range strings.Split(strings.ReplaceAll(word, `"`, ""), "%") {
		if i%2 == 0 {
			bash.WriteString(literal(part))
		} else {
			bash.WriteString(environment(strings.ToUpper(part)).text)
		}
	}
	return bash.String()
}
