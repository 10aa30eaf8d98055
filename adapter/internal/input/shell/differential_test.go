package shell_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	scripts = flag.Int("scripts", 450, "how many scripts TestAgainstBash generates")
	seed    = flag.Uint64("seed", 1, "the seed of TestAgainstBash")
)

// stubCount is how many recording stubs there are: p0, p1, ...
const stubCount = 40

// Each form takes a word (W), a command (C), a list (L), a list as one quoted word (Q) or a variable (V).
var (
	wordForms = []string{
		`"W"`, `'W'`, `\W`, `W''`, `$'W'`, `{W,}`, `$(echo W)`, "`echo W`", `"$(printf %s W)"`, `${unset:-W}`, `${unset-W}`,
		`$(cat <<<W)`, `$(basename /x/W)`, `$(false || echo W)`, `$(echo W | cat)`, `$(echo W | tr a a)`, `$nothing'W'`,
	}
	commandForms = []string{
		`env C`, `env A=1 C`, `env -u A -- C`, `A=1 C`, `command C`, `nice -n 1 C`, `timeout 9 C`, `nohup C`, `stdbuf -o0 C`,
		`xargs C </dev/null`, `C >/dev/null`, `2>&1 C`, `C a 'b c'`, `find . -maxdepth 0 -exec C \;`,
	}
	listForms = []string{
		`L; L`, "L\nL", `{ L; } && { L; }`, `{ L; } || { L; }`, `{ L; } | { L; }`, `( L )`, `! { L; }`, `{ L; } & wait`, `time { L; }`,
		`if L; then L; else L; fi`, `if false; then L; elif L; then L; fi`, `case a in b) L;; a) L;& c) L;; esac`,
		`for V in 1 2; do L; done`, `while L; do L; break; done`, `until L; do break; done`, `for ((V=0; V<2; V++)); do C; done`,
		`: "$( L )"`, `: ${unset:-$( L )}`, `cat <( L )`, `echo a > >( L ); wait $!`, `[[ -n $( L ) ]]`, `: $(( $(C) + 1 ))`, `V=( $( L ) )`,
		`F() { L; }; F`, `F() { "$@"; }; F C`, `F() { shift; $1; }; F a W`, `F() { local V=W; }; V=W; F; $V`, `F() { V=W; return; V=W; }; F; $V`,
		`bash -c Q`, `sh -ec Q`, `eval Q`, `echo Q | bash`, `printf '%s\n' Q | cat | bash -s`, `bash <<< Q`, `source <(echo Q)`, `( trap Q EXIT )`,
		`echo Q > F.sh; bash F.sh`, `echo Q | tee F.sh >/dev/null; . ./F.sh`, `V=Q; eval "$V"`, `bash /dev/fd/3 3<<< Q`, `bash -c '"$@"' - C`, `bash -c '$0' W`,
		"bash <<'F'\nL\nF\n:", "cat <<F\n$( L )\nF\n:", "cat <<'F' >/dev/null\nL\nF\n:", `echo Q >/dev/null`,
		`V=W; $V`, `V=W; L; "$V"`, `V=W; false && V=W; $V`, `V=W; true || V=W; $V`, `V=W; ( V=W ); $V`, `V=W; V=W | :; $V`, `V=W; V=W :; $V`,
		`V=W; if C; then V=W; fi; $V`, `V=W; for i in 1 2; do $V; V=W; done`, `V=W; for i in $(echo 1 2 | tr a a); do $V; V=W; done`,
		`for V in W W; do $V; done`, `for V in W W; do break; done; $V`, `V=(W W); ${V[1]}`, `V=(W a); "${V[@]}"`, `V=(W); V[0]=W; $V`, `V=(W); V+=(W); ${V[1]}`,
		`V=W; V=${V}x; ${V%x}`, `V=x; V+=W; ${V#x}`, `V=W; V=x$V; ${V:1}`, `V=W; ${V/x/y}`, `V=W; n=V; ${!n}`, `V=W; declare -n F=V; $F`,
		`export V=W; bash -c '$V'`, `V=W bash -c '$V'`, `V=W; bash -c '$V 'W`, `export V=W; env -u V bash -c '$V 'W`, `V=W; unset V; $V W`, `V=; $V W`,
		`V=; false && V=W; $V W`, `V=W; : ${V:=W}; $V`, `V=W; ${V:+W}`, `read V <<< W; $V`, `printf -v V %s W; $V`, `set -- W W; shift; $1`,
		`( IFS=:; V=W:a; $V )`, `printf '%s\n' W W | while read V; do $V; done`, `printf '%s\n' W W | { read a; read V; $V; }`,
		`echo W W | xargs -n1 env`, `echo W | xargs -I{} env {}`, `V=W; eval V=W; $V`, `V=W; case a in b) V=W;; esac; $V`,
		"shopt -s expand_aliases; alias F=Q\nF", `( exec C )`, `$(false && echo W; echo W)`, `{ false && echo '#\c'; echo W; } | bash`,
		// Forms that parse cleanly yet hide a command.
		": a # b \\\nC", ": a\r#b; C", ": a\\\r\nC", `[[ a == @(a|$(W)) ]]`, `[[ -v 'a[$(p1)]' ]]`, `printf -v 'a[$(p2)]' x`, `V='a[$(p3)]'; : $((V))`,
		`V='$(p4)'; : ${V@P}`, `((C); C)`, `: "${unset:-'$(p5)'}"`, `: ${unset:-<(p6)}; wait $!`, `V=a; : ${V/a/<(p7)}; wait $!`, `( : $(( '$(p8)' )) )`,
		`( V['$(p9)']=1 )`, `( : ${V['$(p10)']} )`, `( let 'a[$(p11)]' )`, `[[ a =~ ($(p12)) ]]`, `[[ a =~ (<(p13)) ]]; wait $!`, `( [[ 'a[$(p14)]' -eq 1 ]] )`,
		`( V=(['$(p15)']=1) )`, `( declare 'a[$(p16)]=1' )`, `( read 'a[$(p17)]' <<< 1 )`, `( V='a[$(p18)]'; : ${!V} )`, `( PS4='$(p19)'; set -x; : )`,
		`( V='a[b[1]+$(p20)]'; : $((V)) )`, `( : >&'$(p21)' )`, `: $[ $(p22) ]`, `V=a; : "${V:+'$(p23)'}"`,
		": <<F\nF\\\n\nC\nF\n:", ": <<E\"O\"F\nEOF\nC", ": <<$'F'\nF\nC", ": <<F\n${unset:-'$(p24)'}\nF\n:", ": `: \\`p25\\``", ": \"$\\\n(p26)\"",
		`sh -c "echo ': \np27' | sh"`, `echo W > F; echo W > "$(echo F | tr a a)"; $(cat F)`, `sh -c ': &>/dev/null p28; wait'`, `sh -c ": \$'\\\\'; p29 #'"`,
		`sh -c '[[ a || p30 ]]'`, `sh -c '((p31))'`,
	}
)

type generator struct {
	*rand.Rand
	names int
}

func (g *generator) pick(forms []string) string { return forms[g.IntN(len(forms))] }

func (g *generator) word() string {
	name := fmt.Sprint("p", g.IntN(stubCount))
	if g.IntN(3) > 0 {
		return name
	}
	return strings.Replace(g.pick(wordForms), "W", name, 1)
}

func (g *generator) command() string {
	if g.IntN(3) > 0 {
		return g.word()
	}
	return g.fill(g.pick(commandForms), 0)
}

func (g *generator) list(depth int) string {
	if depth == 0 {
		return g.command()
	}
	return g.fill(g.pick(listForms), depth-1)
}

// fill replaces each capital letter of a form that stands alone.
func (g *generator) fill(form string, depth int) string {
	g.names++
	id := g.names
	var text strings.Builder
	for i := range len(form) {
		isCapital := func(at int) bool { return at >= 0 && at < len(form) && 'A' <= form[at] && form[at] <= 'Z' }
		switch letter := form[i]; {
		case isCapital(i-1) || isCapital(i+1) || strings.IndexByte("WCLQVF", letter) < 0:
			text.WriteByte(letter)
		case letter == 'W':
			text.WriteString(g.word())
		case letter == 'C':
			text.WriteString(g.command())
		case letter == 'L':
			text.WriteString(g.list(g.IntN(depth + 1)))
		case letter == 'Q':
			text.WriteString("'" + strings.ReplaceAll(g.list(g.IntN(depth+1)), "'", `'\''`) + "'")
		default:
			fmt.Fprintf(&text, "%c%d", letter, id)
		}
	}
	return text.String()
}

// stubPath returns a directory of recording stubs, and of the harmless programs that the forms use.
func stubPath(t *testing.T) string {
	dir := t.TempDir()
	for _, name := range strings.Fields("bash sh env nice timeout nohup stdbuf xargs find cat tee tr basename") {
		installed, err := exec.LookPath(name)
		if err != nil {
			t.Skipf("needs %s", name)
		}
		if err := os.Symlink(installed, filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	for i := range stubCount {
		stub := fmt.Sprintf("#!/bin/sh\necho p%d >> \"$RAN\"\nexit %d\n", i, i%2)
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint("p", i)), []byte(stub), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func runInBash(t *testing.T, path, script string) (ran []string) {
	dir := t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	bash := exec.CommandContext(ctx, filepath.Join(path, "bash"), "--norc", "-c", script)
	bash.Dir, bash.Env = dir, []string{"PATH=" + path, "RAN=" + filepath.Join(dir, "ran")}
	_, _ = bash.CombinedOutput() // stubs fail on purpose; the pipe waits for background jobs
	if ctx.Err() != nil {
		t.Fatalf("bash did not finish %q", script)
	}
	log, _ := os.ReadFile(filepath.Join(dir, "ran"))
	return strings.Fields(string(log))
}

// TestAgainstBash checks the promise that policies rest on: each program that bash runs is in
// programs, or complete is false.
func TestAgainstBash(t *testing.T) {
	t.Parallel()
	path, g := stubPath(t), &generator{Rand: rand.New(rand.NewPCG(*seed, 0))}
	var complete, runs, listed int
	for i := range *scripts {
		script := g.fill(listForms[i%len(listForms)], min(3, i/len(listForms)))
		found := analyze(t, script)
		if found.Complete {
			complete++
		}
		for _, program := range runInBash(t, path, script) {
			if runs++; slices.Contains(found.Programs, program) {
				listed++
			} else if found.Complete {
				t.Errorf("bash ran %s, but the facts are complete with %v:\n%s", program, found.Programs, script)
			}
		}
	}
	t.Logf("%d scripts, %d complete; %d programs ran, %d listed", *scripts, complete, runs, listed)
	// Calling everything incomplete would keep the promise and be useless.
	if complete < *scripts/3 || runs < *scripts/2 || listed < runs*4/5 {
		t.Error("too little was understood")
	}
}
