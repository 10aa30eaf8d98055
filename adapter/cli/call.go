package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/author/vocabulary"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

const (
	callUsage   = "['COMMAND']"
	nameOneCall = "name one call: a command in quotes, --tool with --input, --event, --last or --id"
)

// callFlags name a call other than a shell command.
func callFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "tool", Usage: "a call of the tool `NAME`, with --input"},
		&cli.StringFlag{Name: "input", Usage: "the tool's input, as `JSON`"},
		&cli.StringFlag{Name: "event", Usage: "a hook payload in `FILE`, or - for stdin", TakesFile: true},
		agentFlag("take the call as one of"),
	}
}

// readCall builds the payload that the command line names.
func readCall(c *cli.Context) (hook.Payload, error) {
	ways := min(c.NArg(), 1)
	for _, flag := range []string{"tool", "event"} {
		if c.IsSet(flag) {
			ways++
		}
	}
	sender, err := readAgent(c)
	switch {
	case err != nil:
		return hook.Payload{}, err
	case c.NArg() > 1:
		return hook.Payload{}, usagef("put the whole command in quotes, as in `%s 'git push --force'`", c.Command.HelpName)
	case c.IsSet("tool") != c.IsSet("input"):
		return hook.Payload{}, usagef(`--tool and --input go together, as in --tool Read --input '{"file_path": ".env"}'`)
	case ways != 1:
		return hook.Payload{}, usagef(nameOneCall)
	case c.IsSet("event"):
		return readEvent(sender, c.String("event"), c.App.Reader)
	}

	cwd, err := os.Getwd()
	if err != nil {
		return hook.Payload{}, fmt.Errorf("find the working directory: %w", err)
	}
	if c.NArg() == 1 {
		return agent.ShellCall(sender, c.Args().First(), cwd)
	}
	// No rule would match a misspelt tool, which would read as "no objection".
	if meant, near := suggest.Nearest(c.String("tool"), vocabulary.Tools()); near && sender == "" {
		newLogger().Warnf("Claude Code has no tool named %q: did you mean %q?", c.String("tool"), meant)
	}
	var toolInput json.RawMessage
	if err := json.Unmarshal([]byte(c.String("input")), &toolInput); err != nil {
		return hook.Payload{}, usagef("--input is not JSON: %w", err)
	}
	return agent.ToolCall(sender, c.String("tool"), toolInput, cwd)
}

func readEvent(sender, path string, stdin io.Reader) (hook.Payload, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return hook.Payload{}, fmt.Errorf("--event takes a file that holds a hook's JSON: %w", err)
		}
		defer file.Close()
		stdin = file
	}
	text, err := io.ReadAll(io.LimitReader(stdin, hook.MaxPayloadBytes+1))
	if err != nil {
		return hook.Payload{}, err
	}
	return agent.Read(sender, text, nil)
}
