package report

import (
	"strconv"
	"strings"
	"time"
)

type table struct {
	ID, Title, Note string
	// Empty is shown in the place of no rows.
	Empty    string
	Headings []string
	Rows     [][]cell
	// More counts the rows that were left out.
	More int
}

// Class is that of a column, which is its cells'.
func (t table) Class(column int) string { return t.Rows[0][column].Class }

type cell struct {
	Class string
	Text  markup
	// Order is the number by which the cell is sorted. Without one, its text is.
	Order  string
	Bar    []part
	Badges []badge
}

type badge struct {
	Tone string
	Text markup
}

func text(class, content string) cell { return cell{Class: class, Text: escaped(content)} }

func list(class string, items []string) cell {
	const shown = 5
	if len(items) > shown {
		items = append(items[:shown:shown], "and "+figure(len(items)-shown)+" more")
	}
	return text(class, strings.Join(items, ", "))
}

// number leaves a zero blank, which the style sheet marks.
func number(count int) cell {
	made := cell{Class: "number", Order: strconv.Itoa(count)}
	if count != 0 {
		made.Text = markup(figure(count))
	}
	return made
}

func bar(count int, parts ...part) cell {
	made := number(count)
	made.Class, made.Bar = "bar", parts
	return made
}

func stopsBar(c Counts, most int) cell {
	return bar(c.stopped(), partOf("denied", c.Denied, most), partOf("asked", c.Asked, most))
}

func rate(c Counts) cell {
	if c.Asked+c.Lifted == 0 {
		return cell{Class: "bar", Order: "-1"}
	}
	share := c.approvalRate()
	return cell{Class: "bar", Text: markup(percent(share)), Order: strconv.FormatFloat(share, 'f', 4, 64), Bar: []part{{"waived", 100 * share}}}
}

func moment(when time.Time) cell {
	if when.IsZero() {
		return cell{Class: "time", Text: "never", Order: "0"}
	}
	return cell{Class: "time", Text: markup(stamp(when)), Order: strconv.FormatInt(when.Unix(), 10)}
}
