package report

import "fmt"

// chart is the timeline as stacked columns, above a strip of all decisions.
type chart struct {
	Step string
	// Top and Middle label the scale of the columns, and Busiest that of the strip.
	Top, Middle, Busiest string
	Columns              []column
}

type column struct {
	Label, Title string
	Parts        []part
	Decisions    part
}

// part is a piece of a bar, with its length in percent.
type part struct {
	Tone   string
	Length float64
}

func partOf(tone string, count, whole int) part {
	return part{tone, 100 * float64(count) / float64(max(whole, 1))}
}

func chartOf(timeline Timeline) chart {
	const labels = 7
	most, busiest := 0, 0
	for _, period := range timeline.Periods {
		most, busiest = max(most, period.stopped()+period.Shadowed), max(busiest, period.Decisions)
	}
	top := roundUp(most)
	made := chart{Step: timeline.Step, Top: figure(top), Middle: figure(top / 2), Busiest: figure(busiest)}
	format := map[string]string{"hour": "2 Jan 15:04", "day": "2 Jan", "week": "2 Jan", "30 days": "Jan 2006", "year": "2006"}[timeline.Step]
	for i, p := range timeline.Periods {
		next := column{
			Title: fmt.Sprintf("From %s: %s denied, %s asked, %s would be stopped, of %s",
				stamp(p.Start), figure(p.Denied), figure(p.Asked), figure(p.Shadowed), plural(p.Decisions, "decision")),
			Parts:     []part{partOf("denied", p.Denied, top), partOf("asked", p.Asked, top), partOf("shadowed", p.Shadowed, top)},
			Decisions: partOf("all", p.Decisions, busiest),
		}
		if i%((len(timeline.Periods)+labels-1)/labels) == 0 {
			next.Label = p.Start.Format(format)
		}
		made.Columns = append(made.Columns, next)
	}
	return made
}

// roundUp gives a round number, no less than count, whose half is whole.
func roundUp(count int) int {
	for unit := 1; ; unit *= 10 {
		for _, times := range []int{2, 4, 6, 8, 10} {
			if times*unit >= count {
				return times * unit
			}
		}
	}
}
