package claude.userpromptsubmit.decision

import data.calendar

context contains notice if some notice in calendar.notices
