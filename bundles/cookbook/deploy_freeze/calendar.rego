package calendar

import data.freeze

notices contains $"Policy freezes deployments until {freeze.until}: {freeze.reason}." if {
	time.now_ns() < time.parse_rfc3339_ns(freeze.until)
}
