package secrets

import (
	"regexp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// This file finds the plainest ways in which inline Python or JavaScript prints a file or a variable.

// printsFileByCode is true of inline code that prints all of a file that it opens, at once or by a variable.
func printsFileByCode(c *ambient.Command) bool {
	const (
		opens  = `(?:(?:json\.load|yaml\.safe_load|JSON\.parse)\()?(?:open|(?:fs|require\(.fs.\))\.readFileSync)\([^()]*\)(?:\.read\(\))?\)?`
		prints = `(?:print|log)\((?:json\.dumps\(|JSON\.stringify\()?`
	)
	return slices.ContainsFunc(c.Code, func(code facts.Code) bool {
		if code.Origin.File != "" || !strings.Contains(code.Text, "print(") && !strings.Contains(code.Text, "log(") {
			return false
		}
		whole := opens
		if assigned := regexp.MustCompile(`(\w+)\s*=\s*` + opens + `\s*(?:;|\n)`).FindStringSubmatch(code.Text); assigned != nil {
			whole += "|" + assigned[1]
		}
		return regexp.MustCompile(prints + `(?:` + whole + `)[,)]`).MatchString(code.Text)
	})
}

// printedByCode returns the variables that a command's inline code prints as they are.
func printedByCode(c *ambient.Command) (names []string) {
	for _, code := range c.Code {
		if code.Origin.File != "" || !strings.Contains(code.Text, "process.env") && !strings.Contains(code.Text, "os.environ") && !strings.Contains(code.Text, "os.getenv") {
			continue
		}
		if loop := regexp.MustCompile(`for \w+, ?(\w+) in os\.environ\.items\(\):\s*print\([^()]*[, {](\w+)[)}]`).FindStringSubmatch(code.Text); loop != nil && loop[1] == loop[2] {
			return c.VariableNames()
		}
		const printer, environment = `(?:^|(?:print|log)\((?:[^()\n]*[,{+]\s*)?)(?:dict\(|JSON\.stringify\()?`, `(?:process\.env|os\.environ(?:\.get)?|os\.getenv)`
		for _, match := range regexp.MustCompile(printer+environment+`(?:\.(\w+)|[\[(]['"](\w+)['"][\])])?(?:[,)}]|$)`).FindAllStringSubmatch(code.Text, maxHeld) {
			if match[1]+match[2] == "" {
				return c.VariableNames()
			}
			names = append(names, match[1]+match[2])
		}
	}
	return names
}
