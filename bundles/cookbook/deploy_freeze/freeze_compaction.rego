package claude.sessionstart.decision

import data.calendar

context contains notice if {
	input.source == "compact"
	some notice in calendar.notices
}
