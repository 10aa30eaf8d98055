package shell

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// effects returns what the table says that an invocation does.
func (a *analyzer) effects(in *invocation) []string {
	if !in.Known && in.script != nil && a.functions[in.name] != nil {
		return []string{"run"} // what a script's function does is stated by its body
	}
	effects := in.Effects(a.render)
	if dir := path.Dir(in.argv[0]); strings.Contains(in.argv[0], "/") && !strings.HasSuffix(dir, "bin") && slices.Contains(effects, "read") &&
		!slices.Contains(effects, "reveal") {
		return []string{} // ./test has only the name of a program that reads
	}
	return effects
}

// addStatementEffects adds to the effects of a database client, or of osascript, those of the code stated since firstCode.
// Statements that could not be seen may change anything.
func (a *analyzer) addStatementEffects(in *invocation, firstCode int) {
	if !programs.HasStatements(in.Language) || a.err != nil {
		return
	}
	command := &a.out.Commands[in.owner]
	texts := len(in.Values(programs.Code)) + len(in.Values(programs.Script)) + min(len(in.Rest), 1)
	if texts == 0 && a.input(in.context).source != "" {
		texts = 1
	}
	if !a.isNew("queries " + strconv.Itoa(in.owner)) {
		return
	}
	for _, code := range a.out.Code[firstCode:] {
		if code.Command == in.owner && a.spend(16*len(code.Text)) {
			command.Effects = programs.WithStatements(command.Effects, code.Language, code.Text)
			texts--
		}
	}
	if texts > 0 {
		command.Effects = programs.WithChange(command.Effects)
	}
}

// secrets returns the arguments and the input of an invocation that are secret, and known.
func (a *analyzer) secrets(in *invocation) []string {
	values := in.Values(programs.Secret)
	// Many programs that the table does not know have copied Docker's flag.
	if in.Traits.Has(programs.SecretInput) || slices.Contains(in.Flags, "--password-stdin") {
		values = append(values, strings.TrimSpace(a.input(in.context).text))
	}
	var secrets []string
	for _, value := range values {
		if value != "" && !isAllHoles(value) {
			secrets = append(secrets, a.render(value))
		}
	}
	return secrets
}
