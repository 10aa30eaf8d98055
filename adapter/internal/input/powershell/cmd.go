package powershell

import "strings"

// TranslateCmd rewrites a cmd.exe command line: commands joined by & and |, with %NAME% variables.
func TranslateCmd(text string) (script string, unread []string) {
	if strings.ContainsAny(text, "()^!") {
		unread = []string{"cmd.exe: " + text}
	}
	var line strings.Builder
	for command := range strings.FieldsFuncSeq(strings.ReplaceAll(text, "^", ""), func(r rune) bool { return strings.ContainsRune("&|()\r\n", r) }) {
		for i, word := range cmdWords(command) {
			if i == 0 {
				word = strings.TrimPrefix(strings.ToLower(word), "@")
			}
			switch {
			case i == 0 && word == "rmdir":
				line.WriteString("rd ")
			case i == 0 && word == "type":
				line.WriteString("cat ")
			case word == ">" || word == ">>":
				line.WriteString(word)
			default:
				line.WriteString(cmdWord(word) + " ")
			}
		}
		line.WriteString("\n")
	}
	return line.String(), unread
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
			bash.WriteString((&translator{rest: "${env:" + part + "}"}).variable())
		}
	}
	return bash.String()
}
