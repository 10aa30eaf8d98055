package lint

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// Severity says whether a finding is a fault, or only looks like one.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one fault, and how to mend it.
type Finding struct {
	File string `json:"file"`
	// Line is 1 for a finding about a whole file or folder.
	Line     int      `json:"line"`
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`
	Message  string   `json:"message"`
	Fix      string   `json:"fix"`
}

// The codes, which users write in `# regohook:ignore`.
const (
	codeLoad        = "load"
	codeSyntax      = "syntax"
	codeCompile     = "compile"
	codeType        = "type"
	codeBuiltin     = "builtin"
	codeContract    = "contract"
	codeConflict    = "conflict"
	codeName        = "name"
	codeAbsentField = "absent-field"
	codePattern     = "pattern"
	codeDataPath    = "data-path"
	codeData        = "data"
	codeOldPack     = "old-pack"
	codeStrayFile   = "stray-file"
	codeSettings    = "settings"
	codeRoute       = "route"
	codeNoTests     = "no-tests"
	codeConfig      = "config"
)

func at(location *ast.Location, code, message, fix string) Finding {
	return inFile(location.File, location.Row, code, message, fix)
}

func inFile(file string, line int, code, message, fix string) Finding {
	return Finding{File: file, Line: max(line, 1), Severity: Error, Code: code, Message: message, Fix: fix}
}

func (f Finding) warning() Finding {
	f.Severity = Warning
	return f
}

func sorted(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return append([]Finding{}, slices.Compact(findings)...)
}

type joinedError interface {
	error
	Unwrap() []error
}

// fromError turns an error of OPA's or of the adapter's into findings. One without a location is put in file.
func fromError(err error, file, code, fix string) []Finding {
	var (
		findings []Finding
		several  ast.Errors
		single   *ast.Error
	)
	if joined, ok := errors.AsType[joinedError](err); ok {
		for _, each := range joined.Unwrap() {
			findings = append(findings, fromError(each, file, code, fix)...)
		}
		return findings
	}
	switch {
	case err == nil:
	case errors.As(err, &several):
		for _, each := range several {
			findings = append(findings, fromOPA(each, file, code))
		}
	case errors.As(err, &single):
		findings = append(findings, fromOPA(single, file, code))
	default:
		message, ownFix := splitFix(err.Error())
		findings = append(findings, inFile(file, lineIn(message), code, message, cmp.Or(ownFix, fix)))
	}
	return findings
}

func lineIn(message string) int {
	line := 0
	if match := regexp.MustCompile(`\bline (\d+):`).FindStringSubmatch(message); match != nil {
		line, _ = strconv.Atoi(match[1])
	}
	return line
}

// splitFix parts a message of the form "cause: what to do".
func splitFix(text string) (message, fix string) {
	starts := regexp.MustCompile(`: (did you mean|use|write|put|add|remove|make|keep|give|correct|create|indent|in Claude Code) `)
	if match := starts.FindStringIndex(text); match != nil {
		return text[:match[0]], text[match[0]+len(": "):]
	}
	return text, ""
}

func fromOPA(err *ast.Error, file, code string) Finding {
	message, fix := splitFix(err.Message)
	switch {
	case err.Code == ast.ParseErr && strings.Contains(message, "keyword is required"):
		code, fix = codeSyntax, "this is Rego v0: "+policy.V0Fix
	case err.Code == ast.ParseErr:
		code, fix = codeSyntax, "correct the syntax on this line, or close what an earlier one opened"
	case strings.Contains(message, "conflict"):
		code, fix = codeCompile, "give each path to one package, one kind of rule or data: rename or move one of the two"
	case err.Code == ast.TypeErr:
		code = codeType
		message, fix = typeFault(err)
	case err.Code == ast.UnsafeVarErr:
		fix = "give the variable a value with := or `some ... in`, or correct its name"
	case fix == "":
		fix = "correct the rule: it does not compile"
	}
	return at(cmp.Or(err.Location, &ast.Location{File: file}), code, message, fix)
}

func typeFault(err *ast.Error) (message, fix string) {
	switch details := err.Details.(type) {
	case *ast.RefErrInvalidDetail:
		key, isName := details.Ref[details.Pos].Value.(ast.String)
		var names []string
		for _, value := range details.OneOf {
			names = append(names, strings.Trim(value.String(), `"`))
		}
		if isName && len(names) > 0 {
			fix = suggest.Hint(string(key), names)
			if _, near := suggest.Nearest(string(key), names); !near && details.Ref[:details.Pos].Equal(ast.InputRootRef) {
				fix = "look under input.tool_input or input.facts: `regohook input` prints the document"
			}
			return fmt.Sprintf("%s has no field %v", holder(details.Ref[:details.Pos]), key), fix
		}
		return fmt.Sprintf("%s cannot be indexed by %v", holder(details.Ref[:details.Pos]), details.Ref[details.Pos]),
			"take the items of a list with `some item in ...`; `regohook input` prints the document"
	case nil:
		return err.Message, "correct the name or the arguments, or import the package that defines it"
	default:
		return err.Message + ": " + strings.Join(strings.Fields(strings.Join(details.Lines(), ", ")), " "),
			"use values of the wanted types; `regohook input` prints the document"
	}
}

// holder names a reference without the variables that the compiler made up.
func holder(ref ast.Ref) string {
	return regexp.MustCompile(`__local\d+__`).ReplaceAllString(ref.String(), "_")
}
