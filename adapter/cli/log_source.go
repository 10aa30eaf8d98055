package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/audit/records"
	"github.com/regohook/regohook/adapter/internal/config"
)

// whoAndWhenFlags are the filters that log and report share.
func whoAndWhenFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "since", Usage: "from `TIME` on: 12h, 7d, 2027-03-01 or an RFC 3339 time"},
		&cli.StringFlag{Name: "until", Usage: "before `TIME`"},
		&cli.StringSliceFlag{Name: "user", KeepSpace: true, Usage: "for the account `NAME`"},
		&cli.StringSliceFlag{Name: "host", Usage: "on the machine `NAME`"},
		&cli.StringSliceFlag{Name: "agent", Usage: "for the coding agent `NAME`, such as claude or codex"},
	}
}

func verdictFilters() []string {
	return []string{"deny", "defer", "ask", "allow", audit.NoVerdict, history.Failed, "warn", "shadow", "waived"}
}

func logFilter(c *cli.Context) (filter history.Filter, err error) {
	filter.Rules, filter.Tools, filter.Sessions = wordsOf(c, "rule"), wordsOf(c, "tool"), wordsOf(c, "session")
	filter.Hosts, filter.Agents = wordsOf(c, "host"), wordsOf(c, "agent")
	for _, names := range c.StringSlice("user") {
		for name := range strings.SplitSeq(names, ",") {
			filter.Users = append(filter.Users, strings.TrimSpace(name)) // on Windows a name may hold a space
		}
	}
	if filter.Verdicts, err = pickEach(c, "verdict", verdictFilters()); err != nil {
		return filter, err
	}
	for flag, into := range map[string]*time.Time{"since": &filter.Since, "until": &filter.Until} {
		if *into, err = history.ParseTime(c.String(flag), time.Now()); err != nil && c.IsSet(flag) {
			return filter, usagef("--%s is %q: %w", flag, c.String(flag), err)
		}
	}
	return filter, nil
}

// eventSource is where log and report read: the paths that were given, or else the local log.
type eventSource struct {
	history.Reader

	paths []string
	files records.Files
	// settings are loaded only for the local log.
	settings config.Config
}

func openEvents(c *cli.Context, filter history.Filter) (*eventSource, error) {
	source := &eventSource{Reader: history.Reader{Filter: filter, EveryPass: c.Bool("every-pass")}, paths: c.Args().Slice()}
	var err error
	if source.collected() {
		source.files, err = history.Collected(source.paths)
		source.files.Stdin = c.App.Reader
	} else if source.settings, err = loadConfig(c); err == nil {
		source.Dir, err = logToRead(source.settings)
	}
	return source, err
}

func (s *eventSource) collected() bool { return len(s.paths) > 0 }

func (s *eventSource) readAll(visit func(history.Entry), hear func(audit.Status)) error {
	if s.collected() {
		return s.ReadFiles(s.files, visit, hear)
	}
	return s.Read(visit)
}

// showProgress draws a bar on a terminal while the source is read.
func (s *eventSource) showProgress(terminal io.Writer) (erase func()) {
	progress, size := downloadProgress(terminal), s.files.Size
	if progress == nil {
		return func() {}
	}
	if !s.collected() {
		size = s.Dir.Beyond(nil)
	} else if slices.Contains(s.paths, records.Stdin) {
		size = 0 // not known
	}
	bar := progress("reading", size)
	s.Progress = func(bytes []byte) { _, _ = bar.Write(bytes) } // it fails when a file has grown
	return func() { _ = bar.Close() }
}

// warn says what the reading has shown to be lost.
func (s *eventSource) warn() {
	if s.Damaged > 0 {
		newLogger().Warnf("skipped %s, damaged or from a newer regohook", counted(s.Damaged, "line"))
	}
	if missing := s.Sequences.Missing().Sum(); missing > 0 {
		newLogger().Warnf("the sequence numbers show %s missing", counted(missing, "event"))
	}
}

// nothingFound says why the filter gave no decision. It ends a sentence that begins with "no".
func (s *eventSource) nothingFound(filter history.Filter) string {
	place, why := strings.Join(s.paths, ", "), ""
	if !s.collected() {
		place, why = string(s.Dir), whyNotLogged(s.settings)
	}
	if filter.IsEmpty() {
		return fmt.Sprintf("decision is logged in %s%s", place, why)
	}
	return fmt.Sprintf("decision in %s matches%s", place, why)
}
