package audit

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/audit/redact"
	"github.com/regohook/regohook/adapter/internal/facts"
)

// secretsOf starts with what the facts show to be secret, whatever it looks like: an argument or an
// input that the table of programs names, and text that is printed into a file for a secret.
func secretsOf(stated facts.Facts) (secrets redact.Secrets) {
	for _, command := range stated.Commands {
		for _, secret := range command.Secrets {
			secrets.Know(secret)
		}
	}
	for _, file := range stated.Files {
		if file.Access != facts.Write || file.Command < 0 || file.Command >= len(stated.Commands) {
			continue
		}
		command := stated.Commands[file.Command]
		if slices.Contains([]string{"echo", "printf"}, command.Program) && len(command.Args) > 0 && holdsOneSecret(file.Path) {
			secrets.Know(command.Args[len(command.Args)-1])
		}
	}
	return secrets
}

// holdsOneSecret is true for .pgpass or token.txt, and not for token.go.
func holdsOneSecret(file string) bool {
	name := strings.TrimPrefix(strings.TrimSuffix(path.Base(file), ".txt"), ".")
	return name == "pgpass" || redact.HoldsSecrets(name) && !strings.Contains(name, ".")
}
