package report

import (
	"crypto/sha256"
	_ "embed" // for the page's files
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"strconv"
	"text/template"
	"time"

	"github.com/regohook/regohook/adapter/internal/display"
)

var (
	//go:embed page/page.html
	layout string
	//go:embed page/page.css
	style string
	//go:embed page/page.js
	script string
)

// maxRows keeps the page of a large fleet quick to open. The JSON form has every row.
const maxRows = 1000

// page is a report as the template takes it. Whatever came from a log is a markup by now.
type page struct {
	Period, Style, Script, ScriptHash string
	Selection                         markup
	Tiles                             []tile
	Chart                             chart
	Tables                            []table
}

// markup is HTML. Text becomes markup only through escaped. html/template would see to that, but would
// be initialised on every tool call.
type markup string

// escaped also spells out the characters that would hide or reorder text.
func escaped(text string) markup { return markup(html.EscapeString(display.Safe(text))) }

// tile is one headline figure, which links to its table.
type tile struct{ Label, Figure, Note, Tone, Link string }

// WriteHTML writes the report as one page that loads nothing.
func (r Report) WriteHTML(to io.Writer) error {
	parsed, err := template.New("page").Parse(layout)
	if err != nil {
		return err
	}
	hash := sha256.Sum256([]byte(script))
	made := page{
		Period: "No decisions", Style: style, Script: script, ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
		Selection: escaped(r.Selection), Tiles: r.tiles(), Chart: chartOf(r.Timeline),
		Tables: r.tables(),
	}
	if !r.First.IsZero() {
		made.Period = fmt.Sprintf("%s to %s UTC", stamp(r.First), stamp(r.Last))
	}
	for i, each := range made.Tables {
		made.Tables[i].Rows, made.Tables[i].More = each.Rows[:min(len(each.Rows), maxRows)], max(0, len(each.Rows)-maxRows)
	}
	return parsed.Execute(to, made)
}

func (r Report) tiles() []tile {
	totals, troubled, tone := r.Totals, 0, "good"
	for _, machine := range r.Machines {
		if len(machine.troubles()) > 0 {
			troubled, tone = troubled+1, "denied"
		}
	}
	share := func(count int) string {
		return percent(float64(count)/float64(max(totals.Decisions, 1))) + " of decisions"
	}
	return []tile{
		{"Decisions", figure(totals.Decisions), plural(totals.Users, "user") + ", " + plural(totals.Errors, "error"), "", "users"},
		{"Denied", figure(totals.Denied), share(totals.Denied), "denied", "stops"},
		{"Asked", figure(totals.Asked), figure(totals.Approved) + " approved, " + figure(totals.Refused) + " refused", "asked", "rules"},
		{"Would be stopped", figure(totals.Shadowed), "but for shadow mode", "shadowed", "shadow"},
		{"Waived", figure(totals.Waived), share(totals.Waived), "waived", "waivers"},
		{"Machines to look at", figure(troubled), "of " + plural(totals.Machines, "machine"), tone, "machines"},
	}
}

// figure groups the digits of a count.
func figure(count int) string {
	digits := strconv.Itoa(count)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return figure(count) + " " + noun
}

func percent(share float64) string {
	switch {
	case share > 0 && share < 0.001:
		return "under 0.1%"
	case share > 0 && share < 0.1:
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func stamp(when time.Time) string { return when.UTC().Format("2006-01-02 15:04") }
