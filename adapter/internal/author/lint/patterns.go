package lint

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// badPatterns finds literal patterns that do not compile, or cannot match what they are given.
func (r rule) badPatterns() []Finding {
	regexAt := map[string]int{
		ast.RegexMatch.Name: 0, ast.RegexSplit.Name: 0, ast.RegexFind.Name: 0, ast.RegexFindAllStringSubmatch.Name: 0,
		ast.RegexReplace.Name: 1, ast.RegexMatchDeprecated.Name: 0,
	}
	var findings []Finding
	for _, used := range r.calls() {
		position, isRegex := regexAt[used.name]
		isGlob := used.name == ast.GlobMatch.Name && len(used.arguments) >= 3
		if !isRegex && !isGlob || position >= len(used.arguments) {
			continue
		}
		for _, literal := range r.literals(used.arguments[position]) {
			pattern, isText := literal.Value.(ast.String)
			var message, fix string
			if isText && isGlob {
				message, fix = r.globFault(string(pattern), used.arguments[1], used.arguments[2])
			} else if isText {
				message, fix = regexFault(string(pattern))
			}
			if message != "" {
				findings = append(findings, at(literal.Location, codePattern, message, fix))
			}
		}
	}
	return findings
}

func regexFault(pattern string) (message, fix string) {
	if _, err := regexp.Compile(pattern); err != nil {
		return err.Error(), "correct the pattern: the syntax is RE2, which has no lookaround or backreference"
	}
	if strings.Contains(pattern, "\b") {
		return `in double quotes \b is a backspace, not a word boundary`, "put the pattern in backticks"
	}
	return "", ""
}

func (r rule) globFault(pattern string, delimiters, subject *ast.Term) (message, fix string) {
	if tryBuiltin(ast.GlobMatch.Name, ast.StringTerm(pattern), ast.NullTerm(), ast.StringTerm("")) != nil {
		return fmt.Sprintf("the glob %q is malformed", pattern), `close each [ and {, or put \ before it`
	}

	field := r.field(subject)
	isAbsolute := strings.HasPrefix(field, "facts.files.") && strings.HasSuffix(field, "path")
	_, isLiteral := subject.Value.(ast.String)
	asTyped := strings.HasPrefix(field, "tool_input.") || strings.HasPrefix(field, "facts.commands.") && !strings.HasSuffix(field, "cwd")
	bySlash := delimiters.Equal(ast.ArrayTerm(ast.StringTerm("/")))
	switch {
	case delimiters.Equal(ast.ArrayTerm()) && (isAbsolute || strings.Contains(pattern, "/")):
		return "with [] the delimiter is a dot, so * stops at dots and runs over slashes", `write ["/"] for a path`
	case isAbsolute && bySlash && !regexp.MustCompile(`^(/|\*\*|\*/|[{\[?]|[A-Za-z]:)`).MatchString(pattern):
		return fmt.Sprintf("the glob %q can never match, since input.%s is absolute", pattern, bracketed(field)), "start it with **/"
	case strings.HasPrefix(pattern, "**/") && (asTyped || isLiteral && !strings.Contains(subject.String(), "/")):
		return fmt.Sprintf("the glob %q misses a relative path such as %q", pattern, strings.TrimPrefix(pattern, "**/")),
			"match the path of each entry of input.facts.files, which is absolute"
	}
	return "", ""
}
