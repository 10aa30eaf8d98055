package cli

import (
	"io"
	"strings"

	"github.com/urfave/cli/v2"
)

// The scripts ask the program for its commands and flags, and leave file names to the shell.
// They send only the names of commands: the library would run a line that holds "--".
const (
	bashCompletion = `_regohook() {
  local current=${COMP_WORDS[COMP_CWORD]} words=() word
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == [a-z]* ]] || break
    words+=("$word")
  done
  [[ $current == -* ]] && words+=(-)
  COMPREPLY=($(compgen -W "$("$1" "${words[@]}" --generate-bash-completion 2>/dev/null)" -- "$current"))
}
complete -o default -F _regohook regohook
`
	zshCompletion = `#compdef regohook
_regohook() {
  local -a asked found
  local word
  for word in "${(@)words[2,CURRENT-1]}"; do
    [[ $word == [a-z]* ]] || break
    asked+=("$word")
  done
  [[ $PREFIX == -* ]] && asked+=(-)
  found=(${(f)"$("$words[1]" "${(@)asked}" --generate-bash-completion 2>/dev/null)"})
  compadd -a found || _files
}
if [[ $funcstack[1] == _regohook ]]; then _regohook "$@"; else compdef _regohook regohook; fi
`
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "Print the completion script for a shell, or the manual page",
		ArgsUsage: "bash|zsh|fish|man",
		Description: "  source <(regohook completion bash)\n" +
			"  regohook completion fish > ~/.config/fish/completions/regohook.fish\n" +
			"  regohook completion man | man -l -",
		Action: printCompletion,
	}
}

func printCompletion(c *cli.Context) error {
	word, err := oneArgument(c)
	if err != nil {
		return err
	}
	shell, err := pick("shell", word, "bash", "zsh", "fish", "man")
	text := map[string]string{"bash": bashCompletion, "zsh": zshCompletion}[shell]
	switch shell {
	case "fish":
		text, err = c.App.ToFishCompletion()
	case "man":
		text, err = c.App.ToManWithSection(1)
	}
	if err != nil {
		return err
	}
	_, err = io.WriteString(c.App.Writer, strings.TrimLeft(text, "\n"))
	return err
}
