package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/powershell"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// runTranslated reads PowerShell or cmd.exe as the bash that does the same.
func (a *analyzer) runTranslated(c context, text string) {
	if !a.spend(4 * len(text)) {
		return
	}
	var script powershell.Script
	if c.language == PowerShell {
		a.addCode(c, string(PowerShell), text)
		params, _ := a.visible(c, paramsName)
		script = powershell.Translate(text, params.values)
	} else {
		script = powershell.TranslateCmd(text)
	}
	if script.TooDeep {
		a.refuse("the PowerShell is nested past the limit of %d levels, or expands too far", powershell.MaxDepth)
	}
	for _, part := range script.Unread {
		a.gap(c, facts.GapUnsupported, part, nil)
	}
	c.translation = &script
	a.runBash(c, script.Bash)
}

// typedAt returns what was typed for the command or substitution at an offset of a translation.
func (c context) typedAt(offset uint) (powershell.Site, bool) {
	if c.translation == nil || c.translation.Bash != c.source {
		return powershell.Site{}, false
	}
	site, ok := c.translation.Sites[int(offset)]
	return site, ok
}

// compute prints the value of a PowerShell expression, if argv asks for one.
func (a *analyzer) compute(c context, argv []string) bool {
	if c.translation == nil || argv[0] != powershell.Operator || len(argv) < 2 {
		return false
	}
	from := a.producers(argv...)
	items, known := powershell.Compute(argv[1], argv[2:])
	if !known {
		items = []string{a.unknown("$(…)", from)}
	}
	a.emit(c, lines(items), from)
	return true
}

func lines(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return strings.Join(items, "\n") + "\n"
}

// cmdletOutput returns the items that a cmdlet sends down the pipeline, where they are paths or text.
func (a *analyzer) cmdletOutput(in *invocation) ([]string, bool) {
	subjects := slices.Concat(in.Options["-Path"], in.Options["-LiteralPath"], in.Operands)
	switch in.name {
	case "Write-Output":
		return in.argv[1:], true
	case "Get-Item", "Resolve-Path", "New-Item":
		return subjects, len(subjects) > 0
	case "Get-Command":
		return subjects, len(subjects) == 1
	case "Get-ChildItem":
		return a.children(in, subjects), true
	case "Where-Object", "Select-Object", "Sort-Object":
		return a.someItems(in)
	case "ForEach-Object":
		if len(subjects) == 1 && strings.EqualFold(subjects[0], "FullName") {
			return []string{strings.TrimSuffix(a.input(in.context).text, "\n")}, true
		}
	case "Get-Location":
		return []string{a.cwd()}, true
	case "Join-Path":
		return []string{strings.Join(subjects, "/")}, len(subjects) > 0
	case "Split-Path":
		if in.HasFlag("-Leaf") && len(subjects) == 1 && isExact(subjects[0]) {
			return []string{path.Base(subjects[0])}, true
		}
		if !slices.ContainsFunc(in.Flags, func(flag string) bool { return !among(flag, "-Path -LiteralPath -Parent") }) {
			return powershell.Compute("parent", subjects)
		}
	}
	return nil, false
}

// children returns what Get-ChildItem lists: a file itself, or a pattern for what is in a folder.
func (a *analyzer) children(in *invocation, names []string) []string {
	if len(names) == 0 {
		names = []string{"."}
	}
	below := "/" + globMark
	patterns := slices.Concat(in.Options["-Filter"], in.Options["-Include"])
	if in.Traits.Has(programs.Recursive) && len(patterns) > 0 {
		below += "**/"
	}
	var items []string
	for _, name := range names {
		dir, isAll := strings.CutSuffix(name, globMark+"*")
		switch {
		case len(patterns) > 0 && (isAll || !strings.Contains(name, globMark)) && a.spend(wordWork*len(patterns)):
			for _, pattern := range patterns {
				items = append(items, path.Clean(dir)+below+strings.ReplaceAll(pattern, globMark, ""))
			}
		case strings.Contains(name, globMark), !a.mayBeTree(in, name):
			items = append(items, name)
		case a.isDirectory(in.context, name) || !strings.HasPrefix(path.Base(name), "."):
			items = append(items, name+below+"*")
		default: // the disk does not say whether .env is a folder
			items = append(items, name, name+below+"*")
		}
	}
	return items
}

// someItems returns what a filter may leave of its input. Of all that is in a folder it leaves
// some, which are written as find's are.
func (a *analyzer) someItems(in *invocation) ([]string, bool) {
	text := a.input(in.context).text
	if text == "" || in.name == "Select-Object" && len(in.Operands) > 0 || startsWithHole(text) {
		return nil, false
	}
	if in.name != "Sort-Object" && !slices.Equal(in.Flags, []string{"-ExpandProperty"}) {
		text = strings.ReplaceAll(text, "/"+globMark+"*\n", "/"+a.unknown("{}", a.lineage(in))+"\n")
	}
	return []string{strings.TrimSuffix(text, "\n")}, true
}
