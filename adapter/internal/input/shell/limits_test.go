package shell_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/input/shell"
)

// numbered joins count copies of a format, each with its own number.
func numbered(format, separator string, count int) string {
	items := make([]string, count)
	for i := range items {
		items[i] = strings.ReplaceAll(format, "#", fmt.Sprint(i))
	}
	return strings.Join(items, separator)
}

func heredoc(bytes int) string {
	const line = "if (a[i] && b) { say(\"don't $x\" ((( \n"
	return "cat > notes.txt <<'EOF'\n" + strings.Repeat(line, bytes/len(line)) + "EOF\n"
}

func script(commands int) string {
	return numbered("V#=dir# && mkdir -p $V# && grep -n x src/f#.go | head -3 > $V#/out", "\n", commands/3)
}

func TestLargeCommandsPass(t *testing.T) {
	t.Parallel()
	for name, command := range map[string]string{
		"300 KB heredoc":        heredoc(300 << 10),
		"300 KB commit message": "git commit -m \"$(cat <<'EOF'\n" + strings.Repeat("a line of text\n", 20_000) + "EOF\n)\"",
		"300 KB of Python":      "python3 - <<'EOF'\n" + numbered("x# = print(f(g(#), 'a'))", "\n", 10_000) + "\nEOF",
		"1,000 commands":        script(1002),
		"5,000 commands":        script(5001),
		"1,000 joined by &&":    numbered("export V=#; touch f#", " && ", 1000),
		"1,000 in a pipeline":   numbered("sed s/#//", " | ", 1000),
		"1,000 appends":         numbered("echo line # >> f", "\n", 1000),
		"5,000 operands":        "rm " + numbered("build/f#.o", " ", 5000),
		"nested loops":          "for a in {1..100}; do for b in {1..100}; do for c in {1..100000}; do echo $a $b $c; done; done; done",
		"30 levels":             strings.Repeat("echo $(", 30) + "ls" + strings.Repeat(")", 30),
		"200 elif":              "if a; then b; " + numbered("elif c#; then d; ", "", 200) + "fi",
	} {
		if _, err := tryAnalyze(shell.Bash, command); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

type refusal struct{ name, command, message string }

func refusals() []refusal {
	return []refusal{
		{"300,000 (", strings.Repeat("(", 300_000), "nested past"},
		{"300,000 ( apart", strings.Repeat("( ", 150_000), "nested past"},
		{"50,000 $(", strings.Repeat("$(", 50_000) + strings.Repeat(")", 50_000), "nested past"},
		{"closers in quotes", strings.Repeat("( ')'; ", 50_000), "nested past"},
		{"50,000 if", strings.Repeat("if ", 50_000), "nested past"},
		{"50,000 ${", "echo " + strings.Repeat("${a:-", 50_000), "nested past"},
		{"50,000 sudo", strings.Repeat("sudo ", 50_000) + "ls", "limit"},
		{"200 eval", strings.Repeat("eval ", 200) + "ls", "nested past"},
		{"40 brace pairs", "echo " + strings.Repeat("{a,b}", 40), "braces expand past"},
		{"100,000 {", "echo " + strings.Repeat("{", 100_000), "braces"},
		{"a million [", strings.Repeat("[", 1_000_000), "over the limit of 512 KiB"},
		{"400,000 [", "ls " + strings.Repeat("[", 400_000), "pattern is over the limit"},
		{"a doubling variable", "x=aaaaaaaa" + strings.Repeat("; x=$x$x", 60), "expands past"},
		{"a doubling array", "x=('')" + strings.Repeat(`; x=("${x[@]}" "${x[@]}")`, 60), "expands past"},
		{"a doubling file", "echo aaaaaaaa > f" + strings.Repeat("; cat f f > g; cat g g > f", 30), "expands past"},
		{"doubling functions", "f() { :; }; a() { f; f; f; f; }; b() { a; a; a; a; }; c() { b; b; b; b; }; d() { c; c; c; c; }; " +
			"e() { d; d; d; d; }; g() { e; e; e; e; }; h() { g; g; g; g; }; i() { h; h; h; h; }; j() { i; i; i; i; }; j; j", "expands past"},
		{"200,000 terms", "echo $((" + strings.Repeat("1+", 200_000) + "1))", "more than 10000 parts"},
		{"10,000 targets", "cp " + strings.Repeat("-t d a ", 10_000), "expands past"},
		{"20,000 commands", strings.Repeat("a;", 20_000), "more than 10000 commands"},
		{"50,000 files", "rm " + numbered("f#", " ", 50_000), "more than 20000 files"},
	}
}

func TestCommandsPastALimitAreRefused(t *testing.T) {
	t.Parallel()
	for _, test := range refusals() {
		if _, err := tryAnalyze(shell.Bash, test.command); err == nil || !strings.Contains(err.Error(), test.message) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.message)
		}
	}
}

func BenchmarkAnalyze(b *testing.B) {
	cases := []refusal{
		{name: "short", command: "git status --short"},
		{name: "usual", command: `cd src && go test ./... 2>&1 | grep -v "^ok" | tail -20 > /tmp/out.txt`},
		{name: "30 KB heredoc", command: heredoc(30 << 10)},
		{name: "300 KB heredoc", command: heredoc(300 << 10)},
		{name: "100 commands", command: script(102)},
		{name: "1,000 commands", command: script(1002)},
	}
	for _, test := range append(cases, refusals()...) {
		b.Run(test.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = tryAnalyze(shell.Bash, test.command)
			}
		})
	}
}
